use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value};

use super::note::{Note, is_note};
use super::{EXIT, GATE, GROUND, MARKERS, START, SWITCH};
use crate::format::consistency::{self, bad};
use crate::format::{BYTE_ORDER_MARK, check_format};
use crate::{Door, Error, Grid, Key, Level, MarkerKind, Point, Rect, Switch, Tile};

impl Level {
    /// Reads what [`Level::to_text`] writes. Short rows are padded with void.
    ///
    /// ```
    /// use mazewright::Level;
    ///
    /// let level = Level::from_text("#######\n#@aA.>#\n#######")?;
    /// assert_eq!(level.to_text().lines().nth(1), Some("#@aA.>#"));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn from_text(text: &str) -> Result<Self, Error> {
        let text = text.trim_start_matches(BYTE_ORDER_MARK);
        let lines = text.lines().flat_map(|line| line.split('\r')).zip(1..);
        if let Some((_, line)) = lines.clone().find(|(line, _)| line.trim_start().starts_with('{'))
        {
            let advice = "which can have no comment or other text above it";
            return Err(bad(format!("line {line}: this is no map but JSON, {advice}")));
        }
        let (notes, rows): (Vec<_>, Vec<_>) =
            lines.filter(|(line, _)| !line.is_empty()).partition(|(line, _)| is_note(line));
        let notes = read_notes(&notes)?;
        let size = notes.iter().find_map(|(note, _)| match *note {
            Note::Size(size, first_row) => Some((size, first_row)),
            _ => None,
        });
        let mut reader = Reader::default();
        reader.read_map(&rows, size)?;
        for (note, line) in notes {
            reader.apply(note).map_err(on_line(line))?;
        }
        reader.finish()
    }
}

fn on_line(line: usize) -> impl Fn(String) -> Error {
    move |reason| bad(format!("line {line}: {reason}"))
}

fn read_notes(lines: &[(&str, usize)]) -> Result<Vec<(Note, usize)>, Error> {
    let notes: Vec<_> = lines.iter().map(|&(note, line)| (Note::parse(note), line)).collect();
    let has_end = notes.iter().any(|(note, _)| matches!(note, Ok(Note::End)));
    for (note, line) in &notes {
        let Ok(Note::Format(format)) = note else { continue };
        check_format(*format)?;
        if !has_end {
            return Err(on_line(*line)(
                "the text is cut short: these notes have no line \"end\"".into(),
            ));
        }
    }
    notes.into_iter().map(|(note, line)| Ok((note.map_err(on_line(line))?, line))).collect()
}

#[derive(Default)]
struct Reader {
    level: Level,
    starts: Vec<Point>,
    exits: Vec<Point>,
    /// Tiles of locks that no `gate` note has claimed, by key.
    door_tiles: BTreeMap<u32, BTreeSet<Point>>,
    markers: Vec<(MarkerKind, Point, bool, Map<String, Value>)>,
    /// Signs that still wait for their note.
    unexplained: BTreeSet<(char, Point)>,
    key_names: BTreeMap<u32, String>,
    switch_names: BTreeMap<u32, String>,
    painted: i64,
}

impl Reader {
    fn read_map(
        &mut self,
        rows: &[(&str, usize)],
        size: Option<(Point, i32)>,
    ) -> Result<(), Error> {
        let width = rows.iter().map(|(row, _)| row.trim_end().chars().count()).max().unwrap_or(0);
        if width == 0 {
            return Err(bad("there is no map in the text"));
        }
        // A row of spaces is sky if it spans the map; a shorter one is a stray empty line.
        let is_drawn = |row: &&(&str, usize)| !row.0.trim().is_empty();
        let mut rows: Vec<_> =
            rows.iter().filter(|row| is_drawn(row) || row.0.chars().count() >= width).collect();
        if size.is_some() {
            rows.truncate(rows.iter().rposition(is_drawn).map_or(0, |last| last + 1));
            rows.drain(..rows.iter().position(is_drawn).unwrap_or(0));
        }
        consistency::check_size(width as i64, rows.len() as i64)?;
        let (size, first_row) = size.unwrap_or((Point::new(width as i32, rows.len() as i32), 0));
        consistency::check_size(size.x.into(), size.y.into())?;
        if width as i32 > size.x || !(0..=size.y - rows.len() as i32).contains(&first_row) {
            let drawn = format!("{width}×{} tiles from row {first_row}", rows.len());
            return Err(bad(format!(
                "a map of {drawn} doesn't fit in its size, {}×{}",
                size.x, size.y
            )));
        }
        self.level.tiles = Grid::new(size.x, size.y, Tile::Void);
        for ((row, line), y) in rows.into_iter().zip(first_row..) {
            for (x, sign) in row.trim_end().chars().enumerate() {
                let at = Point::new(x as i32, y);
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
            GATE | SWITCH | GROUND => _ = self.unexplained.insert((sign, at)),
            'a'..='z' => self.level.keys.push(Key::new(sign as u32 - 'a' as u32, at)),
            'A'..='Z' => {
                _ = self.door_tiles.entry(sign as u32 - 'A' as u32).or_default().insert(at)
            }
            _ => match MARKERS.iter().position(|&marker| marker == sign) {
                Some(index) => {
                    self.markers.push((MarkerKind::BUILT_IN[index].clone(), at, false, Map::new()))
                }
                None => return Tile::from_symbol(sign),
            },
        }
        Some(Tile::Floor)
    }

    fn apply(&mut self, note: Note) -> Result<(), String> {
        let map = self.level.tiles.bounds();
        let on_map =
            |at| if map.contains(at) { Ok(at) } else { Err(format!("{at} is outside the map")) };
        match note {
            Note::Format(_) | Note::End | Note::Size(..) => {}
            Note::Start(at) => self.starts.push(on_map(at)?),
            Note::Exit(at) => self.exits.push(on_map(at)?),
            Note::ExitNeeds(key) => self.level.exit_key = Some(key),
            Note::Key(id, at) => self.level.keys.push(Key::new(id, on_map(at)?)),
            Note::KeyName(id, name) => _ = self.key_names.insert(id, name),
            Note::UsedUp(id) => self.level.used_up.push(id),
            Note::DoorTile(key, at) => {
                _ = self.door_tiles.entry(key).or_default().insert(on_map(at)?)
            }
            Note::Switch(id, at) => {
                self.unexplained.remove(&(SWITCH, on_map(at)?));
                self.level.switches.push(Switch { id, at, name: String::new() });
            }
            Note::SwitchName(id, name) => _ = self.switch_names.insert(id, name),
            Note::Gate(door) => {
                for &at in &door.tiles {
                    self.unexplained.remove(&(GATE, on_map(at)?));
                    door.key()
                        .and_then(|key| self.door_tiles.get_mut(&key))
                        .map(|tiles| tiles.remove(&at));
                }
                self.level.doors.push(door);
            }
            Note::Marker { kind, at, solid, data } => {
                self.markers.push((kind, on_map(at)?, solid, data))
            }
            Note::Ground(ground, one, other) => {
                let (one, other) = (on_map(one)?, on_map(other)?);
                let (width, height) = ((one.x - other.x).abs() + 1, (one.y - other.y).abs() + 1);
                let patch = Rect::new(one.x.min(other.x), one.y.min(other.y), width, height);
                self.painted += patch.area();
                if self.painted > 8 * map.area() {
                    return Err("the grounds cover the map more than 8 times over".into());
                }
                for at in patch.points() {
                    self.unexplained.remove(&(GROUND, at));
                    self.level.paint_ground(at, &ground).map_err(|error| error.to_string())?;
                }
            }
        }
        Ok(())
    }

    fn finish(self) -> Result<Level, Error> {
        let the_one = |places: &[Point], name: &str, sign: char| match places {
            [at] => Ok(*at),
            [] => Err(bad(format!("the map has no {name}; mark it with {sign:?}"))),
            [first, second, ..] => Err(bad(format!("two {name}s, at {first} and {second}"))),
        };
        if let Some((sign, at)) = self.unexplained.first() {
            return Err(bad(format!("no note says what the {sign:?} at {at} is")));
        }
        let mut level = self.level;
        level.start = the_one(&self.starts, "start", START)?;
        level.exit = the_one(&self.exits, "exit", EXIT)?;
        level.keys.sort_by_key(|key| key.id);
        for key in &mut level.keys {
            key.name = self.key_names.get(&key.id).cloned().unwrap_or_default();
        }
        for switch in &mut level.switches {
            switch.name = self.switch_names.get(&switch.id).cloned().unwrap_or_default();
        }
        for (key, tiles) in self.door_tiles {
            level
                .doors
                .extend(straight_runs(tiles).into_iter().map(|tiles| Door::lock(key, tiles)));
        }
        for (index, (kind, at, solid, data)) in self.markers.into_iter().enumerate() {
            level.add_marker(kind, at);
            (level.markers[index].solid, level.markers[index].data) = (solid, data);
        }
        consistency::check(&level)?;
        Ok(level)
    }
}

/// Splits one key's door tiles into doors.
fn straight_runs(mut left: BTreeSet<Point>) -> Vec<Vec<Point>> {
    let mut runs = Vec::new();
    while let Some(first) = left.pop_first() {
        let along = if left.contains(&(first + Point::RIGHT)) { Point::RIGHT } else { Point::DOWN };
        let rest = (1..).map(|step| first + along * step).take_while(|at| left.remove(at));
        runs.push([first].into_iter().chain(rest).collect());
    }
    runs
}
