//! The tile set: where each picture is in the sheet that `art/subjects/tiled_sheet.py` draws.

use mazewright::shapes::Pattern;
use mazewright::{Door, Gate, MarkerKind, Point};
use serde_json::{Value, json};

use super::write::properties;

pub const FILE: &str = "mazewright-tiles.png";
pub const PICTURE: &[u8] = include_bytes!("sheet.png");
pub const TILE: i32 = 16;

const COLUMNS: u32 = 16;
const ROWS: u32 = 12;
/// Keys and switches have this many looks, which then repeat.
const LOOKS: u32 = 12;
pub const WALLS: u32 = 0;
pub const FLOORS: u32 = 3 * COLUMNS;
const KEYS: u32 = 6 * COLUMNS;
const LOCKS: u32 = 7 * COLUMNS;
const SWITCHES: u32 = 8 * COLUMNS;
const SWITCH_GATES: u32 = 9 * COLUMNS;
const ONE_WAY_GATES: u32 = 10 * COLUMNS;
const SHORTCUTS: u32 = ONE_WAY_GATES + 4;
pub const START: u32 = SHORTCUTS + 4;
pub const EXIT: u32 = START + 1;
const SECRET: u32 = START + 2;
const CHEST: u32 = START + 3;
const ENEMY: u32 = START + 4;
const MARKER: u32 = START + 5;
const GROUNDS: u32 = 11 * COLUMNS;
const GROUND_NAMES: [&str; 4] = ["water", "ice", "lava", "grass"];

/// The 47 pieces of wall or of floor, in the sheet's order.
pub fn pieces() -> Vec<Pattern> {
    (0..=u8::MAX).map(Pattern).filter(|&piece| piece.without_bare_corners() == piece).collect()
}

pub fn key(id: u32) -> u32 {
    KEYS + id % LOOKS
}

pub fn switch(id: u32) -> u32 {
    SWITCHES + id % LOOKS
}

pub fn door(door: &Door) -> u32 {
    let turns = Point::DIRECTIONS.iter().position(|&step| Some(step) == door.facing).unwrap_or(0);
    match door.gate {
        Gate::Lock { key } => LOCKS + key % LOOKS,
        Gate::OneWay => ONE_WAY_GATES + turns as u32,
        Gate::Shortcut => SHORTCUTS + turns as u32,
        Gate::Secret => SECRET,
        Gate::Switch { switch, .. } => SWITCH_GATES + switch % LOOKS,
    }
}

pub fn marker(kind: &MarkerKind) -> u32 {
    match kind {
        MarkerKind::Chest | MarkerKind::Mimic => CHEST,
        MarkerKind::Enemy => ENEMY,
        _ => MARKER,
    }
}

pub fn ground(name: &str) -> u32 {
    let known = GROUND_NAMES.iter().position(|known| known.eq_ignore_ascii_case(name.trim()));
    GROUNDS + known.unwrap_or(GROUND_NAMES.len()) as u32
}

pub fn tile_set() -> Value {
    json!({
        "firstgid": 1, "name": "Mazewright", "image": FILE,
        "imagewidth": COLUMNS as i32 * TILE, "imageheight": ROWS as i32 * TILE,
        "tilewidth": TILE, "tileheight": TILE, "margin": 0, "spacing": 0,
        "columns": COLUMNS, "tilecount": COLUMNS * ROWS,
        "tiles": tiles(),
    })
}

/// Each tile has a class and properties, so that one dragged onto the map is a working thing.
fn tiles() -> Vec<Value> {
    let mut tiles = Vec::new();
    for piece in 0..pieces().len() as u32 {
        tiles.extend([(WALLS + piece, "wall", json!({})), (FLOORS + piece, "floor", json!({}))]);
    }
    for id in 0..LOOKS {
        tiles.extend([
            (KEYS + id, "key", json!({"id": id})),
            (LOCKS + id, "door", json!({"kind": "lock", "key": id})),
            (SWITCHES + id, "switch", json!({"id": id})),
            (SWITCH_GATES + id, "door", json!({"kind": "switch", "switch": id, "open_when": true})),
        ]);
    }
    for (turns, facing) in (0..).zip(Point::DIRECTION_NAMES) {
        tiles.push((ONE_WAY_GATES + turns, "door", json!({"kind": "one_way", "facing": facing})));
        tiles.push((SHORTCUTS + turns, "door", json!({"kind": "shortcut", "facing": facing})));
    }
    tiles.extend([
        (START, "start", json!({})),
        (EXIT, "exit", json!({})),
        (SECRET, "door", json!({"kind": "secret"})),
        (CHEST, "marker", json!({"kind": "chest"})),
        (ENEMY, "marker", json!({"kind": "enemy"})),
        (MARKER, "marker", json!({"kind": "thing"})),
    ]);
    tiles.sort_by_key(|&(id, ..)| id);
    let tile =
        |(id, class, facts)| json!({"id": id, "type": class, "properties": properties(facts)});
    tiles.into_iter().map(tile).collect()
}
