//! The things that stand in a level, and what each one's scene is told.

use std::collections::{BTreeMap, BTreeSet};

use godot::prelude::*;
use mazewright::{Door, DoorSides, Gate, Level};

use super::doors::rule_table;
use crate::convert::{dictionary, id, strings, vector};
use crate::level::{LevelData, LevelKey, MazewrightSwitch};

/// One thing to place.
pub struct Prop {
    /// `start`, `exit`, `key`, `switch`, `door` or a marker's kind.
    pub kind: String,
    /// The builder's property for its scene, without `_scene`. `None` for a marker.
    pub role: Option<&'static str>,
    /// Its middle, in tiles from the level's corner.
    pub center: Vector2,
    /// Its index among the level's keys, switches, doors or markers.
    pub index: Option<usize>,
    facts: Vec<(&'static str, Variant)>,
}

impl Prop {
    fn new(kind: &str, index: Option<usize>, tile: Vector2i, facing: Vector2i) -> Self {
        let facts = vec![
            ("level_kind", StringName::from(kind).to_variant()),
            ("level_index", (index.unwrap_or(0) as i64).to_variant()),
            ("level_tile", tile.to_variant()),
            ("level_facing", facing.to_variant()),
        ];
        let center = tile.to_vector2() + Vector2::splat(0.5);
        Self { kind: kind.into(), role: None, center, index, facts }
    }

    /// Adds a fact to tell the scene.
    pub fn with(mut self, name: &'static str, value: impl ToGodot) -> Self {
        self.facts.push((name, value.to_variant()));
        self
    }

    pub fn is_door(&self) -> bool {
        self.role.is_some() && self.kind == "door"
    }

    fn playing(self, role: &'static str) -> Self {
        Self { role: Some(role), ..self }
    }

    fn with_key(self, key: Option<u32>, ids: &IdTable) -> Self {
        let (color, shape) = key.map_or((Color::WHITE, StringName::default()), LevelKey::look);
        self.with("key_id", id(key))
            .with("key_color", color)
            .with("key_shape", shape)
            .with("key_name", key.map_or("", |key| ids.key_name(key)))
            .with("key_used_up", key.is_some_and(|key| ids.is_used_up(key)))
            .with("key_is_lever", key.is_some_and(|key| ids.is_lever(key)))
    }

    fn with_switch(self, switch: Option<u32>, ids: &IdTable) -> Self {
        let (color, shape) =
            switch.map_or((Color::WHITE, StringName::default()), MazewrightSwitch::look);
        let name = switch.and_then(|switch| ids.switch_names.get(&switch));
        self.with("switch_id", id(switch))
            .with("switch_color", color)
            .with("switch_shape", shape)
            .with("switch_name", name.map_or("", String::as_str))
    }

    pub(super) fn name(&self) -> String {
        let number = self.index.map(|index| index.to_string()).unwrap_or_default();
        let kind = GString::from(&self.kind).to_pascal_case().to_string();
        // A marker must not take the name of a switch, a key or a door.
        let is_taken = self.role.is_none() && ["Switch", "Key", "Door"].contains(&kind.as_str());
        // Nor may the first "enemy1" take that of the eleventh "enemy".
        let gap = if kind.ends_with(|sign: char| sign.is_ascii_digit()) { "_" } else { "" };
        format!("{kind}{}{gap}{number}", if is_taken { "Marker" } else { "" })
    }

    pub(super) fn tell(&self, node: &mut Gd<Node>) {
        tell(node, &self.facts);
    }
}

/// What a level says of each id of a key or a switch.
pub(super) struct IdTable {
    key_names: BTreeMap<u32, String>,
    switch_names: BTreeMap<u32, String>,
    used_up: BTreeSet<u32>,
}

impl IdTable {
    pub fn of(level: &Level) -> Self {
        let keys = level.keys.iter().map(|key| (key.id, key.name.clone()));
        let switches = level.switches.iter().map(|switch| (switch.id, switch.name.clone()));
        Self {
            key_names: keys.filter(|(_, name)| !name.is_empty()).collect(),
            switch_names: switches.filter(|(_, name)| !name.is_empty()).collect(),
            used_up: level.used_up.iter().copied().collect(),
        }
    }

    fn key_name(&self, key: u32) -> &str {
        self.key_names.get(&key).map_or("", String::as_str)
    }

    fn is_used_up(&self, key: u32) -> bool {
        self.used_up.contains(&key)
    }

    /// A lever is a kept key with that word in its name.
    fn is_lever(&self, key: u32) -> bool {
        let mut words = self.key_name(key).split(|sign: char| !sign.is_alphabetic());
        !self.is_used_up(key) && words.any(|word| word.eq_ignore_ascii_case("lever"))
    }
}

/// Sets each fact as metadata, and as the variable of that name if the node's script has one.
pub fn tell(node: &mut Gd<Node>, facts: &[(&str, Variant)]) {
    let script = node.get_script();
    for (name, value) in facts {
        node.set_meta(*name, value);
        // No engine class has a property of these names, and setting an unknown one is harmless.
        if script.is_some() {
            node.set(*name, value);
        }
    }
}

/// The top-left and bottom-right tiles of a door.
pub fn door_corners(door: &Door) -> [[i32; 2]; 2] {
    let tiles = || door.tiles.iter().map(|&tile| vector(tile));
    [tiles().reduce(Vector2i::coord_min), tiles().reduce(Vector2i::coord_max)]
        .map(|corner| corner.unwrap_or_default().to_array())
}

/// Which of a level's things a prop is. Unlike a `Prop`, it may be listed on another thread.
#[derive(Clone, Copy)]
pub(super) enum Thing {
    Marker(usize),
    Exit,
    Switch(usize),
    Door(usize, DoorSides),
    Key(usize),
    Start,
}

impl Thing {
    /// In the order of drawing.
    pub fn all_in(data: &LevelData) -> Vec<Self> {
        let level = &data.level;
        let has_ends = !data.is_section();
        let doors = level.door_sides().into_iter().enumerate();
        ((0..level.markers.len()).map(Self::Marker))
            .chain(has_ends.then_some(Self::Exit))
            .chain((0..level.switches.len()).map(Self::Switch))
            .chain(doors.map(|(index, sides)| Self::Door(index, sides)))
            .chain((0..level.keys.len()).map(Self::Key))
            .chain(has_ends.then_some(Self::Start))
            .collect()
    }

    pub fn prop(self, level: &Level, ids: &IdTable) -> Prop {
        let plain =
            |kind, index, at| Prop::new(kind, index, vector(at), Vector2i::ZERO).playing(kind);
        match self {
            Self::Start => plain("start", None, level.start),
            Self::Exit => plain("exit", None, level.exit).with_key(level.exit_key, ids),
            Self::Key(index) => {
                let key = &level.keys[index];
                let kept = if ids.is_lever(key.id) { "lever" } else { "key" };
                let role = if ids.is_used_up(key.id) { "used_up_key" } else { kept };
                plain("key", Some(index), key.at).playing(role).with_key(Some(key.id), ids)
            }
            Self::Switch(index) => {
                let switch = &level.switches[index];
                plain("switch", Some(index), switch.at).with_switch(Some(switch.id), ids)
            }
            Self::Marker(index) => {
                let marker = &level.markers[index];
                Prop::new(marker.kind.name(), Some(index), vector(marker.at), vector(marker.facing))
                    .with("marker_solid", marker.solid)
                    .with("marker_data", dictionary(&marker.data))
            }
            Self::Door(index, sides) => door_prop(index, &level.doors[index], sides, ids),
        }
    }
}

fn door_prop(index: usize, door: &Door, sides: DoorSides, ids: &IdTable) -> Prop {
    let [first, last] = door_corners(door).map(Vector2i::from_array);
    let span = last - first + Vector2i::ONE;
    let is_used_up = door.key().is_some_and(|key| ids.is_used_up(key));
    let role = match door.gate {
        Gate::Lock { .. } if is_used_up => "used_up_door",
        Gate::Lock { .. } => "door",
        Gate::Switch { .. } => "switch_gate",
        gate => gate.kind(),
    };
    let mut prop = Prop::new("door", Some(index), first, vector(sides.facing)).playing(role);
    prop.center = first.to_vector2() + span.to_vector2() / 2.0;
    prop.with_key(door.key(), ids)
        .with_switch(door.gate.switch(), ids)
        .with("door_kind", StringName::from(door.gate.kind()))
        .with("door_span", span)
        .with("door_direction", door.facing.map(vector).unwrap_or_default())
        .with("door_open_when", door.gate.open_when().unwrap_or(true))
        .with("door_optional", door.optional)
        .with("door_tags", strings(&door.tags))
        .with("door_rule", rule_table(door.gate, is_used_up))
}
