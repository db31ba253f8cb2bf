//! Drafts, steps and layouts of the user's own, against what each promises.

#![allow(clippy::unwrap_used)]

mod built_in;
mod drafts;
mod own_layouts;
mod running;
mod ways;

use mazewright::{
    Cave, Draft, Dungeon, Error, Generator, Level, LockKey, Maze, Mission, MissionDungeon, Point,
    Step,
};

/// Every kind of gate, in a loop.
const MISSION: &str = r#"{"format": 1, "start": "gate", "exit": "throne", "used_up": ["small"],
 "rooms": [{"name": "gate"}, {"name": "hall", "tags": ["fight"], "keys": ["small"]},
  {"name": "crank", "switches": ["red"]}, {"name": "cellar", "keys": ["big"]},
  {"name": "hoard", "tags": ["treasure"]}, {"name": "attic"}, {"name": "throne", "tags": ["boss"]}],
 "links": [{"from": "gate", "to": "hall"}, {"from": "hall", "to": "crank", "key": "small"},
  {"from": "crank", "to": "cellar", "kind": "switch", "switch": "red", "open_when": true},
  {"from": "cellar", "to": "gate", "kind": "shortcut"},
  {"from": "cellar", "to": "hoard", "kind": "secret"}, {"from": "hall", "to": "attic"},
  {"from": "attic", "to": "gate", "kind": "one_way"},
  {"from": "hall", "to": "throne", "key": "big"}]}"#;

fn mission() -> MissionDungeon {
    MissionDungeon { mission: Some(Mission::from_json(MISSION).unwrap()), ..Default::default() }
}

/// Each layout, with doors.
fn generators(seed: i64, corridor_width: i32) -> Vec<Box<dyn Generator>> {
    let mut all: Vec<Box<dyn Generator>> = vec![
        Box::new(Maze { width: 10, height: 8, locks: 2, ..Maze::default() }),
        Box::new(Dungeon { locks: 1, ..Dungeon::default() }),
        Box::new(LockKey::default()),
        Box::new(Cave { width: 50, height: 36, locks: 1, ..Cave::default() }),
        Box::new(mission()),
    ];
    for common in all.iter_mut().map(|generator| generator.common_mut()) {
        (common.seed, common.corridor_width) = (seed, corridor_width);
    }
    all
}

struct Named<F>(&'static str, F);

impl<F: Fn(&mut Draft) -> Result<(), Error>> Step for Named<F> {
    fn name(&self) -> String {
        self.0.into()
    }

    fn apply(&self, draft: &mut Draft) -> Result<(), Error> {
        self.1(draft)
    }
}

fn step<F: Fn(&mut Draft) -> Result<(), Error>>(name: &'static str, apply: F) -> Named<F> {
    Named(name, apply)
}

fn places_of(level: &Level, kind: &str) -> Vec<Point> {
    level.markers.iter().filter(|it| it.kind.name() == kind).map(|marker| marker.at).collect()
}

fn floor(level: &Level) -> impl Iterator<Item = Point> {
    level.tiles.bounds().points().filter(|&at| level.is_walkable(at))
}

fn failure(result: Result<Level, Error>) -> String {
    result.map(|level| level.to_text()).unwrap_err().to_string()
}
