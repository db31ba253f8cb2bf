//! A mission while it is drawn, and the names, tags and intensities that it gets at the end.

use std::collections::BTreeMap;

use crate::random::Random;
use crate::{Gate, Link, Mission, MissionRoom};

pub(super) const SMALL_KEY: &str = "small";
const BIG_KEY: &str = "big";
const KEY_NAMES: [&str; 8] = ["brass", "iron", "silver", "jade", "bone", "gold", "glass", "copper"];

/// What a room is in the story.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Start,
    Fight,
    /// It guards something, or is the price of a short way.
    HardFight,
    Rest,
    Treasure,
    Boss,
}

pub(super) struct Sketch<'a> {
    pub random: &'a mut Random,
    pub weights: [f64; 6],
    /// Rooms are added in about the order in which a player meets them.
    pub rooms: Vec<(Role, MissionRoom)>,
    pub links: Vec<(usize, usize, Option<Gate<String>>)>,
    /// Flips whose switch a player can leave either way, and small keys that can be saved for
    /// later. Each doubles the states of the proof.
    pub loose_ends: usize,
    counts: BTreeMap<&'static str, usize>,
}

impl<'a> Sketch<'a> {
    pub fn new(weights: [f64; 6], random: &'a mut Random) -> Self {
        let (rooms, links, counts) = Default::default();
        Self { random, weights, rooms, links, loose_ends: 0, counts }
    }

    pub fn room(&mut self, role: Role) -> usize {
        self.rooms.push((role, MissionRoom::default()));
        self.rooms.len() - 1
    }

    pub fn link(&mut self, from: usize, to: usize, gate: Option<Gate<String>>) {
        self.links.push((from, to, gate));
    }

    pub fn next_room(&mut self, from: usize, role: Role, gate: Option<Gate<String>>) -> usize {
        let room = self.room(role);
        self.link(from, room, gate);
        room
    }

    /// Puts a key in a room, which then guards it. Returns the lock that it opens.
    pub fn hide_key(&mut self, room: usize, key: String) -> Option<Gate<String>> {
        self.rooms[room].0 = Role::HardFight;
        self.rooms[room].1.keys.push(key.clone());
        Some(Gate::Lock { key })
    }

    /// The name of a kept key that no door has yet. Some are levers.
    pub fn new_key(&mut self) -> String {
        if self.random.chance(0.25) {
            return self.numbered("lever");
        }
        let index = self.count("key") - 1;
        match (KEY_NAMES[index % KEY_NAMES.len()], index / KEY_NAMES.len()) {
            (name, 0) => name.into(),
            (name, round) => format!("{name} {}", round + 1),
        }
    }

    /// `switch 1`, then `switch 2`, and so on for each kind of thing.
    pub fn numbered(&mut self, thing: &'static str) -> String {
        format!("{thing} {}", self.count(thing))
    }

    fn count(&mut self, thing: &'static str) -> usize {
        let count = self.counts.entry(thing).or_default();
        *count += 1;
        *count
    }

    pub fn finish(mut self, boss: usize, exit: usize) -> Mission {
        self.rooms[boss].0 = Role::Boss;
        self.name_the_big_key(boss);
        let last = self.rooms.len() - 1;
        let mut rooms = Vec::new();
        for (index, (role, room)) in std::mem::take(&mut self.rooms).into_iter().enumerate() {
            // It rises over the whole way, and each room's role makes a peak or a dip in that.
            let rise = (20 + 45 * index / last) as i32 + self.random.between(-5, 5);
            let (tag, percent) = match role {
                Role::Start => ("start", 0),
                Role::Fight => ("fight", rise),
                Role::HardFight => ("fight", rise + 25),
                Role::Rest => ("rest", rise / 4),
                Role::Treasure => ("treasure", rise / 3),
                Role::Boss => ("boss", 100),
            };
            let name = match role {
                Role::Start | Role::Boss => tag.into(),
                _ if index == exit => "exit".into(),
                _ => self.numbered(tag),
            };
            rooms.push(MissionRoom {
                name,
                tags: vec![tag.into()],
                intensity: f64::from(percent) / 100.0,
                ..room
            });
        }
        let has_small_keys = rooms.iter().any(|room| room.keys.iter().any(|key| key == SMALL_KEY));
        let name = |room: usize| rooms[room].name.clone();
        Mission {
            start: name(0),
            exit: name(exit),
            exit_key: None,
            used_up: Vec::from_iter(has_small_keys.then(|| SMALL_KEY.into())),
            links: self
                .links
                .into_iter()
                .map(|(from, to, gate)| Link::new(name(from), name(to), gate))
                .collect(),
            rooms,
        }
    }

    fn name_the_big_key(&mut self, boss: usize) {
        let gates = self.links.iter_mut().filter(|(_, to, _)| *to == boss);
        for (_, _, gate) in gates {
            if let Some(Gate::Lock { key }) = gate
                && key != SMALL_KEY
            {
                let held = self.rooms.iter_mut().flat_map(|(_, room)| &mut room.keys);
                held.filter(|held| *held == key).for_each(|held| *held = BIG_KEY.into());
                *key = BIG_KEY.into();
            }
        }
    }
}
