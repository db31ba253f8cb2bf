//! A gate as files spell it: a `kind`, and the fields that belong to that kind.

use serde::{Deserialize, Serialize};

use super::{bad, is_default};
use crate::{Door, Error, Gate, Point};

#[derive(Default, Serialize, Deserialize)]
pub(super) struct DoorFile {
    #[serde(skip_serializing_if = "is_default")]
    kind: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    key: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    switch: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    open_when: Option<bool>,
    tiles: Vec<Point>,
    #[serde(skip_serializing_if = "is_default")]
    facing: Option<Point>,
    #[serde(default, skip_serializing_if = "is_default")]
    optional: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    tags: Vec<String>,
}

impl DoorFile {
    pub fn of(door: &Door, format: u64) -> Self {
        let Door { gate, tiles, facing, optional, tags } = door.clone();
        let kind = (format > 1).then(|| gate.kind().into());
        let (key, switch, open_when) = (gate.key(), gate.switch(), gate.open_when());
        Self { kind, key, switch, open_when, tiles, facing, optional, tags }
    }

    pub fn read(self) -> Result<Door, Error> {
        let Self { kind, key, switch, open_when, tiles, facing, optional, tags } = self;
        let gate = read_gate(kind.as_deref(), key, switch, open_when)
            .and_then(|gate| gate.ok_or_else(|| "a door needs a `key` or a `kind`".into()));
        let place = tiles.first().map(|at| format!(" at {at}")).unwrap_or_default();
        let gate = gate.map_err(|reason| bad(format!("doors{place}: {reason}")))?;
        Ok(Door { gate, tiles, facing, optional, tags })
    }
}

/// The gate that these fields describe, or `None` for an open way.
pub(crate) fn read_gate<Id>(
    kind: Option<&str>,
    key: Option<Id>,
    switch: Option<Id>,
    open_when: Option<bool>,
) -> Result<Option<Gate<Id>>, String> {
    let implied = if key.is_some() { "lock" } else { "open" };
    let kind = kind.map_or(implied.into(), super::plain_keyword);
    let kinds = Gate::<Id>::kinds();
    if kind != "open" && !kinds.contains(&kind.as_str()) {
        return Err(format!("the kind {kind:?} is not one of {}", kinds.join(", ")));
    }
    if key.is_some() && kind != "lock" {
        return Err(format!("`key` is for locks only, and this is of the kind {kind:?}"));
    }
    if (switch.is_some() || open_when.is_some()) && kind != "switch" {
        return Err("`switch` and `open_when` need the kind \"switch\"".into());
    }
    Ok(Some(match kind.as_str() {
        "lock" => Gate::Lock { key: key.ok_or("a lock needs a `key`")? },
        "switch" => Gate::Switch {
            switch: switch.ok_or("a switch gate needs a `switch`")?,
            open_when: open_when.unwrap_or(true),
        },
        "open" => return Ok(None),
        plain => Gate::plain(plain).ok_or_else(|| format!("no file can hold a {plain:?}"))?,
    }))
}
