//! The mission file. People type it, so nothing in it is ignored, and every error has its line.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::graph::MissionFault;
use super::{Link, Mission, MissionRoom};
use crate::Error;
use crate::format::parsing::{line_each, object, one_line, parse};
use crate::format::{BYTE_ORDER_MARK, bad, is_default, read_gate};

const FORMAT: f64 = 1.0;
const SUBJECT: &str = "a mission";

/// Read first and alone: the rest of a newer file may look like anything.
#[derive(Deserialize)]
#[serde(expecting = "a mission: an object with a format field")]
struct Header {
    format: Option<f64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MissionFile {
    #[serde(rename = "format")]
    _format: f64,
    start: String,
    exit: String,
    exit_key: Option<String>,
    #[serde(default)]
    used_up: Vec<String>,
    rooms: Vec<MissionRoom>,
    #[serde(default)]
    links: Vec<LinkFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a link: an object with from and to")]
struct LinkFile {
    from: String,
    to: String,
    #[serde(skip_serializing_if = "is_default")]
    kind: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    key: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    switch: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    open_when: Option<bool>,
    #[serde(default, skip_serializing_if = "is_default")]
    tags: Vec<String>,
}

impl Mission {
    /// Reads a mission file. A field or a name that means nothing is an error with its line.
    ///
    /// ```
    /// let text = r#"{"format": 1, "start": "gate", "exit": "hall",
    ///                "rooms": [{"name": "gate"}, {"name": "hall"}],
    ///                "links": [{"from": "gate", "to": "hal"}]}"#;
    /// let error = mazewright::Mission::from_json(text).unwrap_err();
    /// assert_eq!(error.to_string(), r#"line 3: links: from "gate" to "hal": no room is named "hal""#);
    /// ```
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let mission = Self::from_json_unchecked(text)?;
        mission.fault().map_or(Ok(mission), |fault| Err(on_line(&fault, text)))
    }

    /// Like [`Mission::from_json`], for a mission that is still being drawn: its names may mean
    /// nothing yet.
    pub fn from_json_unchecked(text: &str) -> Result<Self, Error> {
        let text = text.trim_start_matches(BYTE_ORDER_MARK);
        if let Header { format: Some(format) } = parse(text, SUBJECT)?
            && format != FORMAT
        {
            let advice = if format > FORMAT { "; a newer Mazewright wrote it" } else { "" };
            return Err(bad(format!("format {format} cannot be read, only format 1{advice}")));
        }
        let MissionFile { start, exit, exit_key, used_up, rooms, links, .. } =
            parse(text, SUBJECT)?;
        let links = links.into_iter().enumerate().map(|(index, link)| {
            let fault = MissionFault::in_item("links", index, "kind");
            link.read().map_err(|reason| on_line(&fault(reason), text))
        });
        Ok(Self { start, exit, exit_key, used_up, rooms, links: links.collect::<Result<_, _>>()? })
    }

    /// The mission file, with a line for each room and each link.
    pub fn to_json(&self) -> String {
        let links: Vec<LinkFile> = self.links.iter().map(LinkFile::of).collect();
        object(&[
            ("format", FORMAT.to_string()),
            ("start", one_line(&self.start)),
            ("exit", one_line(&self.exit)),
            ("exit_key", one_line(&self.exit_key)),
            ("used_up", one_line(&self.used_up)),
            ("rooms", line_each(&self.rooms)),
            ("links", line_each(&links)),
        ])
    }
}

impl LinkFile {
    fn of(link: &Link) -> Self {
        let Link { from, to, gate, tags } = link.clone();
        let key = gate.clone().and_then(|gate| gate.key());
        let kind = gate.as_ref().filter(|_| key.is_none()).map(|gate| gate.kind().into());
        let open_when = gate.as_ref().and_then(|gate| gate.open_when());
        Self { from, to, kind, key, switch: gate.and_then(|gate| gate.switch()), open_when, tags }
    }

    fn read(self) -> Result<Link, String> {
        let Self { from, to, kind, key, switch, open_when, tags } = self;
        let gate = read_gate(kind.as_deref(), key, switch, open_when)
            .map_err(|reason| format!("from {from:?} to {to:?}: {reason}"))?;
        Ok(Link { from, to, gate, tags })
    }
}

fn on_line(fault: &MissionFault, text: &str) -> Error {
    let line = line_of(fault, text.trim_start_matches(BYTE_ORDER_MARK)).unwrap_or(1);
    bad(format!("line {line}: {}: {}", fault.field, fault.reason))
}

/// A raw value is a slice of the file's own text, so its address tells its place.
fn line_of(fault: &MissionFault, text: &str) -> Option<usize> {
    let field = |object, name| {
        serde_json::from_str::<BTreeMap<String, &RawValue>>(object).ok()?.remove(name)
    };
    let mut value = field(text, fault.field)?;
    if let Some((index, part)) = fault.item {
        let item = *serde_json::from_str::<Vec<&RawValue>>(value.get()).ok()?.get(index)?;
        value = field(item.get(), part).unwrap_or(item);
    }
    let offset = value.get().as_ptr().addr() - text.as_ptr().addr();
    Some(text[..offset].matches('\n').count() + 1)
}
