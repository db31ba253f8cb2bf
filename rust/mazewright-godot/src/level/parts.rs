//! The read-only records that a `GeneratedLevel` hands out.

use godot::prelude::*;
use mazewright::{Door, DoorSides, Key, Marker, Problem, Room};

use crate::convert::{color, index, vector, vectors};

/// A key of a `GeneratedLevel`. It opens every door with its id, and is never used up.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct LevelKey {
    /// What doors and the exit call it.
    #[var(no_set)]
    id: i64,
    /// The tile that it lies on.
    #[var(no_set)]
    at: Vector2i,
    /// Its colour, which no other key of the level has.
    #[var(no_set)]
    color: Color,
    /// One of circle, square, triangle, diamond, cross, star, heart, moon, ring, bolt, hourglass
    /// and arrow, in the order of ids.
    #[var(no_set)]
    shape: StringName,
}

impl LevelKey {
    pub fn of(key: &Key) -> Gd<Self> {
        let (color, shape) = Self::look(key.id);
        Gd::from_object(Self { id: key.id.into(), at: vector(key.at), color, shape })
    }

    /// The colour and shape of the key `id` and its doors.
    pub fn look(id: u32) -> (Color, StringName) {
        (color(Key::color_of(id)), StringName::from(&Key::shape_of(id).name()))
    }
}

/// A locked door of a `GeneratedLevel`: a run of floor tiles from wall to wall.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct LevelDoor {
    /// The id of the key that opens it.
    #[var(no_set)]
    key: i64,
    /// The tiles that it shuts.
    #[var(no_set)]
    tiles: Array<Vector2i>,
    /// The tile in front of it, where the player first meets it, and then the tile behind it.
    #[var(no_set)]
    sides: Array<Vector2i>,
    /// The step from the door to the tile in front of it.
    #[var(no_set)]
    facing: Vector2i,
}

impl LevelDoor {
    pub fn of(door: &Door, DoorSides { near, far, facing }: DoorSides) -> Gd<Self> {
        let (tiles, sides) = (vectors(&door.tiles), vectors(&[near, far]));
        Gd::from_object(Self { key: door.key.into(), tiles, sides, facing: vector(facing) })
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
}

impl LevelRoom {
    pub fn of(&Room { rect, parent, template }: &Room, neighbors: &[usize]) -> Gd<Self> {
        Gd::from_object(Self {
            rect: Rect2i::from_components(rect.x, rect.y, rect.width, rect.height),
            parent: index(parent),
            neighbors: neighbors.iter().map(|&room| room as i32).collect(),
            template: index(template),
        })
    }
}

/// A place in a `GeneratedLevel` for something that the game provides.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct LevelMarker {
    /// One of chest, mimic, enemy, column, fountain_blue and fountain_red, or a level file's own.
    #[var(no_set)]
    kind: StringName,
    /// The floor tile that it stands on.
    #[var(no_set)]
    at: Vector2i,
    /// The way it looks. Chests, columns and fountains have their wall at `at - facing`.
    #[var(no_set)]
    facing: Vector2i,
}

impl LevelMarker {
    pub fn of(Marker { kind, at, facing }: &Marker) -> Gd<Self> {
        Gd::from_object(Self { kind: kind.name().into(), at: vector(*at), facing: vector(*facing) })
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
