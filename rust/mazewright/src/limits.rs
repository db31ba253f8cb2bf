//! The largest jobs that are accepted. Anything larger is refused before work starts.

/// Tiles on one side of a level.
pub const MAX_SIDE: i32 = 65_536;
/// Tiles in a level: 8192×8192.
pub const MAX_TILES: i64 = 8192 * 8192;
/// Keys in a level.
pub const MAX_KEYS: i32 = 4096;
/// Kinds of ground in a level.
pub const MAX_GROUNDS: usize = 254;
/// Rooms in a mission. It may have four times as many links.
pub const MAX_MISSION_ROOMS: usize = 4096;
/// Rooms in a mission that is laid out as tiles. It may have as many links at one room, and
/// three times as many in all.
pub const MAX_LAID_OUT_ROOMS: usize = 500;
/// Tiles on one side of a mission's room.
pub const MAX_ROOM_SIDE: i32 = 1024;
/// Moves that the proof tries, over all the states of keys, doors and switches, before it gives up.
/// A level whose only gates are locks with kept keys needs no search.
pub const MAX_PROOF_MOVES: usize = 20_000_000;
/// Switches that move a gate, in a level or a mission that is to be proved.
pub const MAX_PROOF_SWITCHES: usize = 64;
/// Tiles under doors in a level file.
pub const MAX_DOOR_TILES: usize = 262_144;
/// Rooms in a dungeon, chests or enemies in a level, and walks in a cave.
pub const MAX_COUNT: i32 = 1_000_000;
/// Levels of rooms inside rooms.
pub const MAX_DEPTH: i32 = 64;
/// Tiles across a corridor.
pub const MAX_CORRIDOR_WIDTH: i32 = 16;
/// Steps of all a cave's walks together.
pub const MAX_WALK_STEPS: i64 = 1_000_000_000;
/// Pixels in a level's picture: 16384×16384.
pub const MAX_PIXELS: i64 = 16_384 * 16_384;
