//! A level as a map of characters, followed by a note for each thing that the map cannot show.

use std::collections::{BTreeMap, BTreeSet};

use super::BYTE_ORDER_MARK;
use super::consistency::{self, bad};
use crate::{Door, Error, Grid, Key, Level, MarkerKind, Point, Tile};

const START: char = '@';
const EXIT: char = '>';
/// In the order of [`MarkerKind::BUILT_IN`].
const MARKERS: [char; 6] = ['$', '?', '!', '|', '~', '^'];
const NOTES: &str = "\"start at X,Y\", \"exit at X,Y\", \"exit needs N\", \"key N at X,Y\", \
                     \"door N at X,Y\" or \"marker KIND at X,Y\"";

impl Level {
    /// The map as text: `@` start, `>` exit, `a` a key, `A` its door, and signs for markers.
    /// It holds what play needs, but not the seed, rooms or strata.
    pub fn to_text(&self) -> String {
        let mut map = self.tiles.map(Tile::symbol);
        let mut notes = String::new();
        let mut draw = |at: Point, symbol: Option<char>, name: &str| match symbol {
            Some(symbol) if map.get(at) == Some(Tile::Floor.symbol()) => map[at] = symbol,
            _ => notes += &format!("{name} at {},{}\n", at.x, at.y),
        };
        draw(self.start, Some(START), "start");
        draw(self.exit, Some(EXIT), "exit");
        for door in &self.doors {
            let Some(key) = door.key() else { continue };
            let (symbol, name) = (('A'..='Z').nth(key as usize), format!("door {key}"));
            door.tiles.iter().for_each(|&at| draw(at, symbol, &name));
        }
        for key in &self.keys {
            draw(key.at, ('a'..='z').nth(key.id as usize), &format!("key {}", key.id));
        }
        for marker in &self.markers {
            let sign = MarkerKind::BUILT_IN.iter().position(|kind| *kind == marker.kind);
            let name = format!("marker {}", marker.kind.name().replace(['\r', '\n'], " "));
            draw(marker.at, sign.map(|index| MARKERS[index]), &name);
        }
        notes.extend(self.exit_key.map(|key| format!("exit needs {key}\n")));
        let rows = map.rows().flat_map(|row| row.iter().copied().chain(['\n']));
        rows.chain(notes.chars()).collect()
    }

    /// Reads what [`Level::to_text`] writes. Short rows are padded with void.
    pub fn from_text(text: &str) -> Result<Self, Error> {
        let text = text.trim_start_matches(BYTE_ORDER_MARK);
        let lines = text.lines().flat_map(|line| line.split('\r')).zip(1..);
        // No sign on the map is a digit, and every note has one.
        let (notes, rows): (Vec<_>, Vec<_>) = lines
            .filter(|(line, _)| !line.is_empty())
            .partition(|(line, _)| line.contains(|sign: char| sign.is_ascii_digit()));
        let mut reader = Reader::default();
        reader.read_map(&rows)?;
        for (note, line) in notes {
            let on_line = |reason| bad(format!("line {line}: {reason}"));
            reader.read_note(note).map_err(on_line)?;
        }
        reader.finish()
    }
}

#[derive(Default)]
struct Reader {
    level: Level,
    starts: Vec<Point>,
    exits: Vec<Point>,
    door_tiles: BTreeMap<u32, Vec<Point>>,
    markers: Vec<(MarkerKind, Point)>,
}

impl Reader {
    fn read_map(&mut self, rows: &[(&str, usize)]) -> Result<(), Error> {
        let width = map_width(rows);
        // A row of spaces is sky if it spans the map; a shorter one is a stray empty line.
        let is_row = |row: &str| !row.trim().is_empty() || row.chars().count() >= width;
        let rows: Vec<_> = rows.iter().filter(|(row, _)| is_row(row)).collect();
        if width == 0 {
            return Err(bad("there is no map in the text"));
        }
        consistency::check_size(width as i64, rows.len() as i64)?;
        self.level.tiles = Grid::new(width as i32, rows.len() as i32, Tile::Void);
        for (y, (row, line)) in rows.into_iter().enumerate() {
            for (x, sign) in row.trim_end().chars().enumerate() {
                let at = Point::new(x as i32, y as i32);
                self.level.tiles[at] = self.read_sign(sign, at).ok_or_else(|| {
                    bad(format!("line {line}, column {}: {sign:?} is not a sign of the map", x + 1))
                })?;
            }
        }
        Ok(())
    }

    fn read_sign(&mut self, sign: char, at: Point) -> Option<Tile> {
        match sign {
            START => self.starts.push(at),
            EXIT => self.exits.push(at),
            'a'..='z' => self.level.keys.push(Key::new(sign as u32 - 'a' as u32, at)),
            'A'..='Z' => self.door_tiles.entry(sign as u32 - 'A' as u32).or_default().push(at),
            _ => match MARKERS.iter().position(|&marker| marker == sign) {
                Some(index) => self.markers.push((MarkerKind::BUILT_IN[index].clone(), at)),
                None => return Tile::from_symbol(sign),
            },
        }
        Some(Tile::Floor)
    }

    fn read_note(&mut self, note: &str) -> Result<(), String> {
        let unknown = || format!("a line with a digit must be {NOTES}");
        let is_gap = |sign: char| sign.is_whitespace() || sign == ',';
        let typed: Vec<&str> = note.split(is_gap).filter(|word| !word.is_empty()).collect();
        let lower: Vec<String> = typed.iter().map(|word| word.to_lowercase()).collect();
        let words: Vec<&str> = lower.iter().map(String::as_str).collect();
        let id = |word: &str| word.parse::<u32>().map_err(|_| unknown());
        if let ["exit", "needs", key] = words[..] {
            self.level.exit_key = Some(id(key)?);
            return Ok(());
        }
        let [thing @ .., "at", x, y] = &words[..] else { return Err(unknown()) };
        let at = Point::new(x.parse().map_err(|_| unknown())?, y.parse().map_err(|_| unknown())?);
        if self.level.tiles.get(at).is_none() {
            return Err(format!("{at} is outside the map"));
        }
        match thing {
            ["start"] => self.starts.push(at),
            ["exit"] => self.exits.push(at),
            ["key", key] => self.level.keys.push(Key::new(id(key)?, at)),
            ["door", key] => self.door_tiles.entry(id(key)?).or_default().push(at),
            ["marker", ..] => self.markers.push((typed[1..thing.len()].join(" ").into(), at)),
            _ => return Err(unknown()),
        }
        Ok(())
    }

    fn finish(self) -> Result<Level, Error> {
        let the_one = |places: &[Point], name: &str, sign: char| match places {
            [at] => Ok(*at),
            [] => Err(bad(format!("the map has no {name}; mark it with {sign:?}"))),
            [first, second, ..] => Err(bad(format!("two {name}s, at {first} and {second}"))),
        };
        let mut level = self.level;
        level.start = the_one(&self.starts, "start", START)?;
        level.exit = the_one(&self.exits, "exit", EXIT)?;
        level.keys.sort_by_key(|key| key.id);
        for (key, tiles) in self.door_tiles {
            level
                .doors
                .extend(straight_runs(tiles).into_iter().map(|tiles| Door::lock(key, tiles)));
        }
        for (kind, at) in self.markers {
            level.add_marker(kind, at);
        }
        consistency::check(&level)?;
        Ok(level)
    }
}

/// Spaces at the ends of rows are void only if they make all rows equally long, as
/// [`Level::to_text`] does. Otherwise they are an editor's leftovers.
fn map_width(rows: &[(&str, usize)]) -> usize {
    let drawn = rows.iter().map(|(row, _)| *row).filter(|row| !row.trim().is_empty());
    let tight = drawn.clone().map(|row| row.trim_end().chars().count()).max().unwrap_or(0);
    let shortest = drawn.clone().map(|row| row.chars().count()).min().unwrap_or(0);
    let is_full = |row: &str| row.trim().chars().count() == tight;
    if drawn.clone().all(is_full) { tight } else { tight.max(shortest) }
}

/// Splits one key's door tiles into doors.
fn straight_runs(tiles: Vec<Point>) -> Vec<Vec<Point>> {
    let mut left: BTreeSet<Point> = tiles.into_iter().collect();
    let mut runs = Vec::new();
    while let Some(first) = left.pop_first() {
        let along = if left.contains(&(first + Point::RIGHT)) { Point::RIGHT } else { Point::DOWN };
        let rest = (1..).map(|step| first + along * step).take_while(|at| left.remove(at));
        runs.push([first].into_iter().chain(rest).collect());
    }
    runs
}
