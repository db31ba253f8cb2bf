//! The things that stand in a level, and what each one's scene is told.

use godot::prelude::*;
use mazewright::{Door, DoorSides, Level};

use crate::convert::vector;
use crate::level::{Layout, LevelKey};

/// One thing to place.
pub struct Prop {
    /// `start`, `exit`, `key`, `door` or a marker's kind.
    pub kind: String,
    /// Its middle, in tiles from the level's corner.
    pub center: Vector2,
    /// Its index among the level's keys, doors or markers.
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
        Self { kind: kind.into(), center: tile.to_vector2() + Vector2::splat(0.5), index, facts }
    }

    /// Adds a fact to tell the scene.
    pub fn with(mut self, name: &'static str, value: impl ToGodot) -> Self {
        self.facts.push((name, value.to_variant()));
        self
    }

    fn with_key(self, id: Option<u32>) -> Self {
        let (color, shape) = id.map_or((Color::WHITE, StringName::default()), LevelKey::look);
        self.with("key_id", id.map_or(-1, i64::from))
            .with("key_color", color)
            .with("key_shape", shape)
    }

    pub(super) fn name(&self) -> String {
        let number = self.index.map(|index| index.to_string()).unwrap_or_default();
        format!("{}{number}", GString::from(&self.kind).to_pascal_case())
    }

    pub(super) fn tell(&self, node: &mut Gd<Node>) {
        tell(node, &self.facts);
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
    Door(usize, DoorSides),
    Key(usize),
    Start,
}

impl Thing {
    /// In the order of drawing.
    pub fn all_in(layout: &Layout) -> Vec<Self> {
        let level = &layout.level;
        let has_ends = !layout.is_section();
        let doors = level.door_sides().into_iter().enumerate();
        ((0..level.markers.len()).map(Self::Marker))
            .chain(has_ends.then_some(Self::Exit))
            .chain(doors.map(|(index, sides)| Self::Door(index, sides)))
            .chain((0..level.keys.len()).map(Self::Key))
            .chain(has_ends.then_some(Self::Start))
            .collect()
    }

    pub fn prop(self, level: &Level) -> Prop {
        let plain = |kind, index, at| Prop::new(kind, index, vector(at), Vector2i::ZERO);
        match self {
            Self::Start => plain("start", None, level.start),
            Self::Exit => plain("exit", None, level.exit).with_key(level.exit_key),
            Self::Key(index) => {
                plain("key", Some(index), level.keys[index].at).with_key(Some(level.keys[index].id))
            }
            Self::Marker(index) => {
                let marker = &level.markers[index];
                Prop::new(marker.kind.name(), Some(index), vector(marker.at), vector(marker.facing))
            }
            Self::Door(index, sides) => {
                let door = &level.doors[index];
                let [first, last] = door_corners(door).map(Vector2i::from_array);
                let span = last - first + Vector2i::ONE;
                let mut prop = Prop::new("door", Some(index), first, vector(sides.facing));
                prop.center = first.to_vector2() + span.to_vector2() / 2.0;
                prop.with_key(door.key()).with("door_span", span)
            }
        }
    }
}
