//! The read-only records that a `GeneratedLevel` hands out.

use godot::prelude::*;
use mazewright::{Door, DoorSides, Key, Marker, Problem, Room, Switch};

use crate::convert::{color, dictionary, id, index, rect2i, strings, vector, vectors};

/// A key of a `GeneratedLevel`. It opens every lock with its id, or just one if it is `used_up`.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct LevelKey {
    /// The number by which `LevelDoor.key` and `GeneratedLevel.exit_key` refer to it. Several keys
    /// may share one.
    #[var(no_set)]
    id: i64,
    /// The tile that it lies on.
    #[var(no_set)]
    at: Vector2i,
    /// Its colour, which no key with another id has.
    #[var(no_set)]
    color: Color,
    /// One of circle, square, triangle, diamond, cross, star, heart, moon, ring, bolt, hourglass
    /// and arrow, in the order of ids.
    #[var(no_set)]
    shape: StringName,
    /// What the mission calls it. Empty if it has no name.
    #[var(no_set)]
    name: GString,
    /// Whether opening a door spends it. Otherwise the player keeps it.
    #[var(no_set)]
    used_up: bool,
}

impl LevelKey {
    pub fn of(key: &Key, used_up: bool) -> Gd<Self> {
        let (color, shape) = Self::look(key.id);
        let (id, at, name) = (key.id.into(), vector(key.at), GString::from(&key.name));
        Gd::from_object(Self { id, at, color, shape, name, used_up })
    }

    /// The colour and shape of the key `id` and its doors.
    pub fn look(id: u32) -> (Color, StringName) {
        (color(Key::color_of(id)), StringName::from(&Key::shape_of(id).name()))
    }
}

/// A switch of a `GeneratedLevel`. It starts off, and the player flips it at will.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct MazewrightSwitch {
    /// The number by which `LevelDoor.switch` refers to it. Switches with one id flip together.
    #[var(no_set)]
    id: i64,
    /// The tile that it stands on.
    #[var(no_set)]
    at: Vector2i,
    /// Its colour, which its gates share.
    #[var(no_set)]
    color: Color,
    /// Its shape, one of those that keys have.
    #[var(no_set)]
    shape: StringName,
    /// What the mission calls it. Empty if it has no name.
    #[var(no_set)]
    name: GString,
}

impl MazewrightSwitch {
    pub fn of(switch: &Switch) -> Gd<Self> {
        let (color, shape) = Self::look(switch.id);
        let (id, at, name) = (switch.id.into(), vector(switch.at), GString::from(&switch.name));
        Gd::from_object(Self { id, at, color, shape, name })
    }

    /// The colour and shape of the switch `id` and its gates.
    pub fn look(id: u32) -> (Color, StringName) {
        (color(Switch::color_of(id)), StringName::from(&Switch::shape_of(id).name()))
    }
}

/// A door of a `GeneratedLevel`: a run of floor tiles from wall to wall, barred by one `kind` of
/// gate. `MazewrightPassage` says who gets through.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct LevelDoor {
    /// One of lock, one_way, shortcut, secret and switch.
    #[var(no_set)]
    kind: StringName,
    /// For a lock, the id of the key that opens it. Otherwise -1.
    #[var(no_set)]
    key: i64,
    /// For a switch gate, the id of its switch. Otherwise -1.
    #[var(no_set)]
    switch: i64,
    /// For a switch gate, whether it is open while its switch is on, or while it is off.
    #[var(no_set)]
    open_when: bool,
    /// The step forward through it: the way that a one-way gate is crossed, or a shortcut is
    /// opened. Zero if it has no direction.
    #[var(no_set)]
    direction: Vector2i,
    /// Whether it is a lock that the player may be able to walk around. `verify()` reports that of
    /// any other lock.
    #[var(no_set)]
    optional: bool,
    /// The tags of its link in the mission.
    #[var(no_set)]
    tags: PackedStringArray,
    /// The tiles that it shuts.
    #[var(no_set)]
    tiles: Array<Vector2i>,
    /// The tile in front of it, and then the tile behind it. The front is the side that `direction`
    /// leads away from or, with no direction, the side that the player reaches first.
    #[var(no_set)]
    sides: Array<Vector2i>,
    /// The step from the door to the tile in front of it.
    #[var(no_set)]
    facing: Vector2i,
}

impl LevelDoor {
    pub fn of(door: &Door, DoorSides { near, far, facing }: DoorSides) -> Gd<Self> {
        Gd::from_object(Self {
            kind: door.gate.kind().into(),
            key: id(door.key()),
            switch: id(door.gate.switch()),
            open_when: door.gate.open_when().unwrap_or_default(),
            direction: vector(door.facing.unwrap_or_default()),
            optional: door.optional,
            tags: strings(&door.tags),
            tiles: vectors(&door.tiles),
            sides: vectors(&[near, far]),
            facing: vector(facing),
        })
    }
}

/// A room of a `GeneratedLevel`.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct LevelRoom {
    /// Its inside in tiles, without its walls.
    #[var(no_set)]
    rect: Rect2i,
    /// The index of the room that it stands in, or -1.
    #[var(no_set)]
    parent: i64,
    /// The indices of the rooms that its doors and corridors lead to.
    #[var(no_set)]
    neighbors: PackedInt32Array,
    /// For a hand-made room, its index in the generator's templates. Otherwise -1.
    #[var(no_set)]
    template: i64,
    /// For a hand-made room, its quarter turns clockwise.
    #[var(no_set)]
    turns: i64,
    /// For a hand-made room, whether left and right were swapped before it was turned.
    #[var(no_set)]
    mirrored: bool,
    /// Its name in the mission. Empty if it has none.
    #[var(no_set)]
    name: GString,
    /// What it is for, such as fight or treasure.
    #[var(no_set)]
    tags: PackedStringArray,
    /// How hard it is meant to be, from 0 to 1.
    #[var(no_set)]
    intensity: f64,
}

impl LevelRoom {
    pub fn of(room: &Room, neighbors: &[usize]) -> Gd<Self> {
        Gd::from_object(Self {
            rect: rect2i(room.rect),
            parent: index(room.parent),
            neighbors: neighbors.iter().map(|&room| room as i32).collect(),
            template: index(room.template),
            turns: room.turns.into(),
            mirrored: room.mirrored,
            name: GString::from(&room.name),
            tags: strings(&room.tags),
            intensity: room.intensity,
        })
    }
}

/// A place in a `GeneratedLevel` for something that the game provides.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct LevelMarker {
    /// One of chest, mimic, enemy, column, fountain_blue and fountain_red, or a kind of your own.
    #[var(no_set)]
    kind: StringName,
    /// The floor tile that it stands on.
    #[var(no_set)]
    at: Vector2i,
    /// The way it looks. Chests, columns and fountains have their wall at `at - facing`.
    #[var(no_set)]
    facing: Vector2i,
    /// Whether it fills its tile, as an obstacle to the proof, to paths and to bodies.
    #[var(no_set)]
    solid: bool,
    /// What it was given when it was placed. The dictionary is read-only.
    #[var(no_set)]
    data: VarDictionary,
}

impl LevelMarker {
    pub fn of(marker: &Marker) -> Gd<Self> {
        Gd::from_object(Self {
            kind: marker.kind.name().into(),
            at: vector(marker.at),
            facing: vector(marker.facing),
            solid: marker.solid,
            data: dictionary(&marker.data).into_read_only(),
        })
    }
}

/// One reason why a `GeneratedLevel` is not sound.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct LevelProblem {
    /// A name to match on, such as `exit_unreachable` or `key_unreachable`.
    #[var(no_set)]
    kind: StringName,
    /// What is wrong, in words.
    #[var(no_set)]
    message: GString,
    /// The tile to look at.
    #[var(no_set)]
    at: Vector2i,
}

impl LevelProblem {
    pub fn of(Problem { kind, at }: &Problem) -> Gd<Self> {
        Gd::from_object(Self {
            kind: kind.name().into(),
            message: GString::from(&kind.to_string()),
            at: vector(*at),
        })
    }
}
