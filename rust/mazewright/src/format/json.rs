use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::BYTE_ORDER_MARK;
use super::consistency::{self, bad};
use crate::{Door, Error, Grid, Key, Level, Marker, Point, Room, Strata, Tile};

const FORMAT: u64 = 1;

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
    doors: Vec<Door>,
    #[serde(default)]
    rooms: Vec<Room>,
    #[serde(default)]
    markers: Vec<Marker>,
    strata: Option<Strata>,
}

impl Level {
    /// The level file, with a line for each row of tiles so that it can be edited by hand.
    pub fn to_json(&self) -> String {
        let rows = self.tiles.rows().map(|row| row.iter().map(|tile| tile.symbol()).collect());
        let mut fields = vec![
            ("format", one_line(&FORMAT)),
            // A string, because many JSON readers round numbers above 2^53.
            ("seed", one_line(&self.seed.to_string())),
            ("width", one_line(&self.tiles.width())),
            ("height", one_line(&self.tiles.height())),
            ("tiles", line_each(&rows.collect::<Vec<String>>())),
            ("start", one_line(&self.start)),
            ("exit", one_line(&self.exit)),
            ("exit_key", one_line(&self.exit_key)),
            ("keys", line_each(&self.keys)),
            ("doors", line_each(&self.doors)),
            ("rooms", line_each(&self.rooms)),
            ("markers", line_each(&self.markers)),
        ];
        fields.extend(self.strata.as_ref().map(|strata| ("strata", one_line(strata))));
        let lines: Vec<String> =
            fields.iter().map(|(name, value)| format!("  \"{name}\": {value}")).collect();
        format!("{{\n{}\n}}\n", lines.join(",\n"))
    }

    /// Reads a level file. Fields that it doesn't know are ignored.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let text = text.trim_start_matches(BYTE_ORDER_MARK);
        let Header { format } = parse(text)?;
        if format != FORMAT {
            let advice = if format > FORMAT { "; a newer Mazewright wrote it" } else { "" };
            return Err(bad(format!(
                "format {format} cannot be read, only format {FORMAT}{advice}"
            )));
        }
        let file: LevelFile = parse(text)?;
        let (seed, tiles) = (read_seed(&file.seed)?, read_tiles(&file)?);
        let LevelFile { start, exit, exit_key, keys, doors, rooms, markers, strata, .. } = file;
        let level =
            Self { seed, tiles, start, exit, exit_key, keys, doors, rooms, markers, strata };
        consistency::check(&level)?;
        Ok(level)
    }
}

fn one_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a level has no map keys that JSON could refuse")
}

fn line_each(items: &[impl Serialize]) -> String {
    if items.is_empty() {
        return "[]".into();
    }
    let lines: Vec<String> = items.iter().map(one_line).collect();
    format!("[\n    {}\n  ]", lines.join(",\n    "))
}

/// Godot's own JSON class writes 7 back as 7.0, so such a file gets a second try.
fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    let with_integers = |error| {
        let mut value = serde_json::from_str(text)?;
        if make_integers(&mut value) > 0 { serde_json::from_value(value) } else { Err(error) }
    };
    serde_json::from_str(text).or_else(with_integers).map_err(|error| {
        let cause = if error.is_eof() { "the JSON is cut short" } else { "not a level's JSON" };
        bad(format!("{cause}: {error}"))
    })
}

/// Returns how many numbers it changed. One past 2^53 may have been rounded, and is left.
fn make_integers(value: &mut Value) -> usize {
    let is_whole = |number: &f64| number.fract() == 0.0 && number.abs() < (1_u64 << 53) as f64;
    if let Some(number) = value.as_f64().filter(|number| value.is_f64() && is_whole(number)) {
        *value = (number as i64).into();
        return 1;
    }
    match value {
        Value::Array(items) => items.iter_mut().map(make_integers).sum(),
        Value::Object(fields) => fields.values_mut().map(make_integers).sum(),
        _ => 0,
    }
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
