use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::consistency::{self, bad};
use super::door_file::DoorFile;
use super::parsing::{line_each, object, one_line, parse};
use super::{BYTE_ORDER_MARK, check_format};
use crate::{Error, Grid, Ground, Key, Level, Marker, Point, Room, Strata, Switch, Tile};

const SUBJECT: &str = "a level";
/// What format 1 didn't have, by the list whose items have it, or `""` for the level itself.
const LATER_FIELDS: [(&str, &[&str]); 5] = [
    ("", &["used_up", "switches", "grounds"]),
    ("keys", &["name"]),
    ("doors", &["kind", "facing", "switch", "open_when", "optional", "tags"]),
    ("rooms", &["turns", "mirrored", "name", "tags", "intensity"]),
    ("markers", &["solid", "data"]),
];

/// Read first and alone: the rest of a newer file may look like anything.
#[derive(Deserialize)]
#[serde(expecting = "a level: an object with a format field")]
struct Header {
    format: u64,
}

#[derive(Deserialize)]
struct LevelFile {
    #[serde(default)]
    seed: Value,
    width: i32,
    height: i32,
    tiles: Vec<String>,
    start: Point,
    exit: Point,
    exit_key: Option<u32>,
    #[serde(default)]
    keys: Vec<Key>,
    #[serde(default)]
    used_up: Vec<u32>,
    #[serde(default)]
    switches: Vec<Switch>,
    #[serde(default)]
    doors: Vec<DoorFile>,
    #[serde(default)]
    rooms: Vec<Room>,
    #[serde(default)]
    markers: Vec<Marker>,
    #[serde(default)]
    grounds: Vec<GroundFile>,
    strata: Option<Strata>,
}

#[derive(Serialize, Deserialize)]
struct GroundFile {
    name: String,
    #[serde(default)]
    blocks: bool,
    tiles: Vec<Point>,
}

impl Level {
    /// The level file, with a line for each row of tiles so that it can be edited by hand. It is in
    /// format 1 unless the level has a gate other than a lock, or a key that is used up.
    pub fn to_json(&self) -> String {
        let format = self.format();
        // Symbols are ASCII, and bytes are several times as quick to collect.
        let bytes = |row: &[Tile]| row.iter().map(|tile| tile.symbol() as u8).collect();
        let rows = self.tiles.rows().flat_map(|row| String::from_utf8(bytes(row)));
        let doors = self.doors.iter().map(|door| DoorFile::of(door, format));
        let mut fields = vec![
            ("format", one_line(&format)),
            // A string, because many JSON readers round numbers above 2^53.
            ("seed", one_line(&self.seed.to_string())),
            ("width", one_line(&self.tiles.width())),
            ("height", one_line(&self.tiles.height())),
            ("tiles", line_each(&rows.collect::<Vec<String>>())),
            ("start", one_line(&self.start)),
            ("exit", one_line(&self.exit)),
            ("exit_key", one_line(&self.exit_key)),
            ("keys", line_each(&self.keys)),
        ];
        if format > 1 || !self.switches.is_empty() {
            fields.push(("used_up", one_line(&self.used_up)));
            fields.push(("switches", line_each(&self.switches)));
        }
        fields.push(("doors", line_each(&doors.collect::<Vec<_>>())));
        fields.push(("rooms", line_each(&self.rooms)));
        fields.push(("markers", line_each(&self.markers)));
        let grounds = self.grounds.by_kind().into_iter().map(|(ground, tiles)| GroundFile {
            name: ground.name.clone(),
            blocks: ground.blocks,
            tiles,
        });
        if grounds.len() > 0 {
            fields.push(("grounds", line_each(&grounds.collect::<Vec<_>>())));
        }
        fields.extend(self.strata.as_ref().map(|strata| ("strata", one_line(strata))));
        object(&fields)
    }

    /// Reads a level file. Fields that it doesn't know are ignored.
    ///
    /// ```
    /// use mazewright::{Generator, Level, Maze};
    ///
    /// let level = Maze::default().generate()?;
    /// assert_eq!(Level::from_json(&level.to_json())?, level);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let text = text.trim_start_matches(BYTE_ORDER_MARK);
        let Header { format } = parse(text, SUBJECT)?;
        check_format(format)?;
        // Format 1 ignored unknown fields, so such a file may use format 2's field names for the
        // user's own data.
        read(text).or_else(|error| match format {
            1 => read(&without_later_fields(text)?).map_err(|_| error),
            _ => Err(error),
        })
    }
}

fn read(text: &str) -> Result<Level, Error> {
    let file: LevelFile = parse(text, SUBJECT)?;
    let mut level = Level {
        seed: read_seed(&file.seed)?,
        tiles: read_tiles(&file)?,
        start: file.start,
        exit: file.exit,
        exit_key: file.exit_key,
        keys: file.keys,
        used_up: file.used_up,
        switches: file.switches,
        doors: file.doors.into_iter().map(DoorFile::read).collect::<Result<_, _>>()?,
        rooms: file.rooms,
        markers: file.markers,
        strata: file.strata,
        ..Level::default()
    };
    for GroundFile { name, blocks, tiles } in file.grounds {
        let ground = Ground { name, blocks };
        for at in tiles {
            consistency::check_place(&level, "grounds", at)?;
            level.paint_ground(at, &ground).map_err(bad)?;
        }
    }
    consistency::check(&level)?;
    Ok(level)
}

fn without_later_fields(text: &str) -> Result<String, Error> {
    let mut file: Value = parse(text, SUBJECT)?;
    for (list, names) in LATER_FIELDS {
        let items = match list {
            "" => std::slice::from_mut(&mut file),
            _ => file.get_mut(list).and_then(Value::as_array_mut).map_or(&mut [][..], |list| list),
        };
        for fields in items.iter_mut().filter_map(Value::as_object_mut) {
            fields.retain(|name, _| !names.contains(&name.as_str()));
        }
    }
    Ok(file.to_string())
}

fn read_seed(value: &Value) -> Result<i64, Error> {
    let seed = match value {
        Value::Null => Some(0),
        Value::String(digits) => digits.trim().parse().ok(),
        other => other.as_i64(),
    };
    seed.ok_or_else(|| bad(format!("seed: {value} is not a 64-bit integer")))
}

fn read_tiles(file: &LevelFile) -> Result<Grid<Tile>, Error> {
    let (width, height) = (file.width, file.height);
    consistency::check_size(width.into(), height.into())?;
    if file.tiles.len() != height as usize {
        return Err(bad(format!("tiles: {} rows, but height is {height}", file.tiles.len())));
    }
    let lengths = file.tiles.iter().map(|row| row.chars().count());
    if let Some((y, length)) = lengths.enumerate().find(|&(_, length)| length != width as usize) {
        return Err(bad(format!("tiles: row {y} has {length} tiles, but width is {width}")));
    }
    let mut tiles = Grid::new(width, height, Tile::Void);
    for (y, (row, symbols)) in tiles.rows_mut().zip(&file.tiles).enumerate() {
        for (x, (tile, symbol)) in row.iter_mut().zip(symbols.chars()).enumerate() {
            *tile = Tile::from_symbol(symbol).ok_or_else(|| {
                bad(format!("tiles: {symbol:?} at ({x}, {y}) is not '#', '.' or a space"))
            })?;
        }
    }
    Ok(tiles)
}
