//! Turns a mission's names into indices and ids, and refuses a name that means nothing.

use std::collections::BTreeMap;

use super::{Link, Mission, MissionRoom};
use crate::limits::{MAX_KEYS, MAX_MISSION_ROOMS, MAX_SIDE};
use crate::{Error, Gate, plain_name};

/// A [`Mission`] by number. Rooms and links keep their indices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissionGraph {
    /// How many rooms there are.
    pub rooms: usize,
    /// The room where the player begins.
    pub start: usize,
    /// The room with the exit.
    pub exit: usize,
    /// The id of the key that the exit needs.
    pub exit_key: Option<u32>,
    /// The ids of the keys that a door spends.
    pub used_up: Vec<u32>,
    /// The id and the room of each key.
    pub keys: Vec<(u32, usize)>,
    /// The id and the room of each switch.
    pub switches: Vec<(u32, usize)>,
    /// The name of each key id.
    pub key_names: Vec<String>,
    /// The name of each switch id.
    pub switch_names: Vec<String>,
    /// The links.
    pub links: Vec<GraphLink>,
}

/// A [`Link`] by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GraphLink {
    /// The room from which it is crossed forward.
    pub from: usize,
    /// The other room.
    pub to: usize,
    /// What bars it.
    pub gate: Option<Gate>,
}

/// What makes a mission invalid, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissionFault {
    /// The field of the mission, such as `start`, `rooms` or `links`.
    pub field: &'static str,
    /// The index in the list `field`, and the field of that item.
    pub item: Option<(usize, &'static str)>,
    /// What is wrong with it.
    pub reason: String,
}

impl MissionFault {
    fn in_field(field: &'static str) -> impl Fn(String) -> Self {
        move |reason| Self { field, item: None, reason }
    }

    pub(super) fn in_item(
        field: &'static str,
        index: usize,
        part: &'static str,
    ) -> impl Fn(String) -> Self {
        move |reason| Self { field, item: Some((index, part)), reason }
    }
}

impl Mission {
    /// Refuses a mission that names what it doesn't have, or is past the limits. One that passes
    /// may still be unsound.
    pub fn validate(&self) -> Result<(), Error> {
        self.graph().map(drop)
    }

    /// The same as [`Mission::validate`], with the room or link at fault.
    pub fn fault(&self) -> Option<MissionFault> {
        self.numbered().err()
    }

    /// The mission by number, or what [`Mission::validate`] has against it.
    pub fn graph(&self) -> Result<MissionGraph, Error> {
        self.numbered().map_err(|fault| Error::File(format!("{}: {}", fault.field, fault.reason)))
    }

    pub(super) fn numbered(&self) -> Result<MissionGraph, MissionFault> {
        self.check_size()?;
        let mut names = Vocabulary::default();
        let (mut keys, mut switches) = (Vec::new(), Vec::new());
        for (index, room) in self.rooms.iter().enumerate() {
            let fault = |part| MissionFault::in_item("rooms", index, part);
            if names.rooms.add(&room.name, "room").map_err(fault("name"))? != index {
                return Err(fault("name")(format!("two rooms are named {:?}", room.name)));
            }
            check_numbers(room).map_err(|(part, reason)| fault(part)(reason))?;
            for key in &room.keys {
                keys.push((names.keys.add(key, "key").map_err(fault("keys"))? as u32, index));
            }
            for switch in &room.switches {
                let id = names.switches.add(switch, "switch").map_err(fault("switches"))?;
                switches.push((id as u32, index));
            }
        }
        let exit_key = self.exit_key.as_ref().map(|key| names.key(key)).transpose();
        let used_up = self.used_up.iter().map(|key| names.key(key)).collect::<Result<_, _>>();
        let links = self.links.iter().enumerate().map(|(index, link)| names.link(index, link));
        Ok(MissionGraph {
            rooms: self.rooms.len(),
            start: names.room(&self.start).map_err(MissionFault::in_field("start"))?,
            exit: names.room(&self.exit).map_err(MissionFault::in_field("exit"))?,
            links: links.collect::<Result<_, _>>()?,
            exit_key: exit_key.map_err(MissionFault::in_field("exit_key"))?,
            used_up: used_up.map_err(MissionFault::in_field("used_up"))?,
            keys,
            switches,
            key_names: names.keys.list,
            switch_names: names.switches.list,
        })
    }

    fn check_size(&self) -> Result<(), MissionFault> {
        if self.rooms.is_empty() {
            return Err(MissionFault::in_field("rooms")(
                "a mission needs at least one room".into(),
            ));
        }
        let keys = self.rooms.iter().map(|room| room.keys.len()).sum();
        let switches = self.rooms.iter().map(|room| room.switches.len()).sum();
        let counts = [
            ("rooms", "rooms", self.rooms.len(), MAX_MISSION_ROOMS),
            ("links", "links", self.links.len(), 4 * MAX_MISSION_ROOMS),
            ("rooms", "keys", keys, MAX_KEYS as usize),
            ("rooms", "switches", switches, MAX_KEYS as usize),
        ];
        match counts.into_iter().find(|&(.., count, limit)| count > limit) {
            Some((field, things, count, limit)) => Err(MissionFault::in_field(field)(format!(
                "{count} {things} are past the limit of {limit}"
            ))),
            None => Ok(()),
        }
    }
}

fn check_numbers(room: &MissionRoom) -> Result<(), (&'static str, String)> {
    let is_side = |side| (1..=MAX_SIDE).contains(&side);
    if let Some(size) = room.size.filter(|size| !is_side(size.x) || !is_side(size.y)) {
        let reason =
            format!("the size of {:?} is {size}; a side is from 1 to {MAX_SIDE}", room.name);
        return Err(("size", reason));
    }
    if !(0.0..=1.0).contains(&room.intensity) {
        return Err(("intensity", format!("the intensity of {:?} must be from 0 to 1", room.name)));
    }
    Ok(())
}

#[derive(Default)]
struct Vocabulary {
    rooms: Names,
    keys: Names,
    switches: Names,
}

impl Vocabulary {
    fn room(&self, name: &str) -> Result<usize, String> {
        self.rooms.find(name, "no room is named")
    }

    fn key(&self, name: &str) -> Result<u32, String> {
        Ok(self.keys.find(name, "no room holds the key")? as u32)
    }

    fn link(&self, index: usize, link: &Link) -> Result<GraphLink, MissionFault> {
        let title = format!("from {:?} to {:?}", link.from, link.to);
        let fault = |part| {
            let (fault, title) = (MissionFault::in_item("links", index, part), &title);
            move |reason| fault(format!("{title}: {reason}"))
        };
        let from = self.room(&link.from).map_err(fault("from"))?;
        let to = self.room(&link.to).map_err(fault("to"))?;
        if from == to {
            return Err(fault("to")("a link must join two rooms".into()));
        }
        let id = match &link.gate {
            Some(Gate::Lock { key }) => self.key(key).map_err(fault("key"))?,
            Some(Gate::Switch { switch, .. }) => {
                self.switches.find(switch, "no room has the switch").map_err(fault("switch"))?
                    as u32
            }
            _ => 0,
        };
        Ok(GraphLink { from, to, gate: link.gate.as_ref().map(|gate| gate.map(|_| id)) })
    }
}

/// Names in the order in which they first came, each as it was first spelt.
#[derive(Default)]
struct Names {
    list: Vec<String>,
    indices: BTreeMap<String, usize>,
}

impl Names {
    fn add(&mut self, name: &str, thing: &str) -> Result<usize, String> {
        if name.trim().is_empty() {
            return Err(format!("a {thing} has no name"));
        }
        let index = *self.indices.entry(plain_name(name)).or_insert(self.list.len());
        if index == self.list.len() {
            self.list.push(name.trim().into());
        }
        Ok(index)
    }

    fn find(&self, name: &str, complaint: &str) -> Result<usize, String> {
        self.indices.get(&plain_name(name)).copied().ok_or_else(|| format!("{complaint} {name:?}"))
    }
}
