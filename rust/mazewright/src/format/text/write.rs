use std::collections::BTreeMap;

use super::{EXIT, GATE, GROUND, MARKERS, START, SWITCH};
use crate::{Door, Gate, Grid, Level, MarkerKind, Point, Tile};

impl Level {
    /// The map as text: `@` start, `>` exit, `a` a key, `A` its door, and signs for markers.
    /// It holds what play needs, but not the seed, rooms, tags or strata.
    pub fn to_text(&self) -> String {
        let mut page = Page { map: self.tiles.map(Tile::symbol), notes: Vec::new() };
        page.draw_or_note(self.start, Some(START), "start");
        page.draw_or_note(self.exit, Some(EXIT), "exit");
        page.doors(self);
        page.keys_and_switches(self);
        page.markers(self);
        page.grounds(self);
        page.margins(self);
        page.notes.extend(self.exit_key.map(|key| format!("exit needs {key}")));
        let mut text: String =
            page.map.rows().flat_map(|row| row.iter().copied().chain(['\n'])).collect();
        if !page.notes.is_empty() {
            text += &format!("format {}\n{}\nend\n", self.format(), page.notes.join("\n"));
        }
        text
    }
}

struct Page {
    map: Grid<char>,
    notes: Vec<String>,
}

impl Page {
    /// Returns whether the tile was free for the sign.
    fn draw(&mut self, at: Point, sign: Option<char>) -> bool {
        let sign = sign.filter(|_| self.map.get(at) == Some(Tile::Floor.symbol()));
        sign.map(|sign| self.map[at] = sign).is_some()
    }

    fn draw_or_note(&mut self, at: Point, sign: Option<char>, name: &str) {
        if !self.draw(at, sign) {
            self.notes.push(format!("{name} at {}", place(at)));
        }
    }

    fn doors(&mut self, level: &Level) {
        let has_details = |door: &Door| door.facing.is_some() || door.optional;
        let letters_suffice = level.has_only_kept_locks() && !level.doors.iter().any(has_details);
        for door in &level.doors {
            let letter = door.key().and_then(|key| ('A'..='Z').nth(key as usize));
            for &at in &door.tiles {
                match door.key().filter(|_| letters_suffice) {
                    Some(key) => self.draw_or_note(at, letter, &format!("door {key}")),
                    None => drop(self.draw(at, letter.or(Some(GATE)))),
                }
            }
            self.notes.extend((!letters_suffice).then(|| gate_note(door)));
        }
    }

    fn keys_and_switches(&mut self, level: &Level) {
        let mut names = BTreeMap::new();
        for key in &level.keys {
            self.draw_or_note(key.at, ('a'..='z').nth(key.id as usize), &format!("key {}", key.id));
            names.entry(("key", key.id)).or_insert(&key.name);
        }
        for switch in &level.switches {
            self.draw(switch.at, Some(SWITCH));
            self.notes.push(format!("switch {} at {}", switch.id, place(switch.at)));
            names.entry(("switch", switch.id)).or_insert(&switch.name);
        }
        for ((thing, id), name) in names.into_iter().filter(|(_, name)| !name.trim().is_empty()) {
            self.notes.push(format!("{thing} {id} named {}", on_one_line(name)));
        }
        self.notes.extend(level.used_up.iter().map(|id| format!("key {id} used up")));
    }

    fn markers(&mut self, level: &Level) {
        for marker in &level.markers {
            let sign = MarkerKind::BUILT_IN.iter().position(|kind| *kind == marker.kind);
            let sign = sign.map(|index| MARKERS[index]);
            let name = format!("marker {}", on_one_line(marker.kind.name()));
            if !marker.solid && marker.data.is_empty() {
                self.draw_or_note(marker.at, sign, &name);
                continue;
            }
            let solid = if marker.solid { " solid" } else { "" };
            let data = serde_json::Value::from(marker.data.clone());
            let data = if marker.data.is_empty() { String::new() } else { format!(" with {data}") };
            self.notes.push(format!("{name} at {}{solid}{data}", place(marker.at)));
        }
    }

    fn grounds(&mut self, level: &Level) {
        for (ground, tiles) in level.grounds.by_kind() {
            tiles.iter().for_each(|&at| _ = self.draw(at, Some(GROUND)));
            let (name, blocks) =
                (on_one_line(&ground.name), if ground.blocks { " blocks" } else { "" });
            for run in tiles.chunk_by(|&one, &next| next == one + Point::RIGHT) {
                let (first, last) = (place(run[0]), place(run[run.len() - 1]));
                self.notes.push(format!("ground {name} at {first} to {last}{blocks}"));
            }
        }
    }

    /// Editors add and remove spaces at the ends of lines, so void at the edges is counted out.
    fn margins(&mut self, level: &Level) {
        let is_empty: Vec<bool> =
            level.tiles.rows().map(|row| row.iter().all(|&tile| tile == Tile::Void)).collect();
        let sky = is_empty.iter().take_while(|&&is_empty| is_empty).count();
        let fills_width = level.tiles.rows().any(|row| row.last() != Some(&Tile::Void));
        if sky > 0 || is_empty.last() == Some(&true) || !fills_width {
            let size = Point::new(level.tiles.width(), level.tiles.height());
            self.notes.push(format!("size {} from row {sky}", place(size)));
        }
    }
}

fn gate_note(door: &Door) -> String {
    let mut note = format!("gate {}", door.gate.kind());
    match door.gate {
        Gate::Lock { key } => note += &format!(" {key}"),
        Gate::Switch { switch, open_when } => {
            note += &format!(" {switch} {}", if open_when { "on" } else { "off" });
        }
        _ => {}
    }
    note += " at";
    note.extend(door.tiles.iter().map(|&at| format!(" {}", place(at))));
    let facing = door.facing.and_then(Point::direction_name);
    note.extend(facing.map(|name| format!(" facing {name}")));
    note.extend(door.optional.then_some(" optional"));
    note
}

fn place(at: Point) -> String {
    format!("{},{}", at.x, at.y)
}

fn on_one_line(name: &str) -> String {
    name.replace(['\r', '\n'], " ")
}
