//! The proof beside a search that tries everything, on small random missions and levels.

use std::cell::RefCell;
use std::collections::BTreeMap;

use mazewright::{Door, Gate, Grid, Key, Level, Link, Mission, MissionRoom, Point, Switch, Tile};
use mazewright_tests::{Findings, Naive};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::cases;

/// Keys 0 and 1 may be used up.
fn gate() -> impl Strategy<Value = Option<Gate>> {
    prop_oneof![
        8 => Just(None),
        5 => (0..4_u32).prop_map(|key| Some(Gate::Lock { key })),
        3 => Just(Some(Gate::OneWay)),
        2 => Just(Some(Gate::Shortcut)),
        1 => Just(Some(Gate::Secret)),
        2 => (0..2_u32, any::<bool>()).prop_map(|(switch, open_when)| Some(Gate::Switch { switch, open_when })),
    ]
}

/// A number for each choice, taken modulo what there is to choose from.
#[derive(Clone, Debug)]
struct Recipe {
    tree: Vec<(usize, Option<Gate>)>,
    loops: Vec<(usize, usize, Option<Gate>)>,
    /// Where the key or switch of each gate goes, and where the spare ones go.
    homes: Vec<usize>,
    spares: Vec<(u32, usize)>,
    used_up: u32,
    exit: usize,
    exit_key: Option<u32>,
}

fn recipe() -> impl Strategy<Value = Recipe> {
    let any = || 0..1000_usize;
    let links = (vec((any(), gate()), 1..9), vec((any(), any(), gate()), 0..5));
    let things = (vec(any(), 14), vec((0..4_u32, any()), 0..3), 0..3_u32);
    (links, things, any(), prop::option::weighted(0.25, 0..4_u32)).prop_map(
        |((tree, loops), (homes, spares, used_up), exit, exit_key)| Recipe {
            tree,
            loops,
            homes,
            spares,
            used_up,
            exit,
            exit_key,
        },
    )
}

impl Recipe {
    fn mission(&self) -> Mission {
        let count = self.tree.len() + 1;
        let name = |room: usize| format!("r{room}");
        let tree =
            self.tree.iter().zip(1..).map(|(&(parent, gate), room)| (parent % room, room, gate));
        let loops = self.loops.iter().map(|&(from, to, gate)| (from % count, to % count, gate));
        let mut mission =
            Mission { start: name(0), exit: name(self.exit % count), ..Mission::default() };
        mission.rooms = (0..count).map(|room| MissionRoom::new(name(room))).collect();
        for ((from, to, gate), home) in
            tree.chain(loops).zip(&self.homes).filter(|((from, to, _), _)| from != to)
        {
            // A key before its door makes more of the missions sound.
            let room = &mut mission.rooms[home % to.max(1)];
            room.keys.extend(gate.and_then(Gate::key).map(|id| id.to_string()));
            room.switches.extend(gate.and_then(Gate::switch).map(|id| id.to_string()));
            mission.links.push(Link::new(
                name(from),
                name(to),
                gate.map(|gate| gate.map(u32::to_string)),
            ));
        }
        for &(id, room) in &self.spares {
            mission.rooms[room % count].keys.push(id.to_string());
        }
        let is_held = |key: &String| mission.rooms.iter().any(|room| room.keys.contains(key));
        mission.used_up = (0..self.used_up).map(|id| id.to_string()).filter(is_held).collect();
        mission.exit_key = self.exit_key.map(|id| id.to_string()).filter(is_held);
        mission
    }

    /// A grid of 3×3 cells. Each wall between two is left, opened or given a gate.
    fn level(&self) -> Level {
        let cell =
            |index: usize| Point::new(1 + 2 * (index % 3) as i32, 1 + 2 * (index / 3 % 3) as i32);
        let mut level =
            Level { tiles: Grid::new(7, 7, Tile::Solid), start: cell(0), ..Level::default() };
        let mut cells = vec![cell(0)];
        let tree = self.tree.iter().map(|&(pick, gate)| (pick, true, gate));
        let loops = self.loops.iter().map(|&(pick, _, gate)| (pick, false, gate));
        for ((pick, is_growing, gate), home) in tree.chain(loops).zip(&self.homes) {
            let ways = cells.iter().flat_map(|&from| Point::DIRECTIONS.map(|way| (from, way)));
            let is_free = |&(from, way): &(Point, Point)| {
                level.tiles.get(from + way * 2).is_some()
                    && !level.is_walkable(from + way)
                    && cells.contains(&(from + way * 2)) != is_growing
            };
            let ways: Vec<_> = ways.filter(is_free).collect();
            let Some(&(from, way)) = ways.get(pick % ways.len().max(1)) else { continue };
            (0..3).for_each(|steps| level.tiles[from + way * steps] = Tile::Floor);
            let at = cells[home % cells.len()];
            cells.extend(is_growing.then_some(from + way * 2));
            let Some(gate) = gate else { continue };
            level.keys.extend(gate.key().map(|id| Key::new(id, at)));
            level.switches.extend(gate.switch().map(|id| Switch { id, at, name: String::new() }));
            level.doors.push(Door {
                facing: Some(way),
                optional: true,
                ..Door::new(gate, vec![from + way])
            });
        }
        level
            .keys
            .extend(self.spares.iter().map(|&(id, at)| Key::new(id, cells[at % cells.len()])));
        level.exit = cells[self.exit % cells.len()];
        level.exit_key = self.exit_key.filter(|&id| level.keys.iter().any(|key| key.id == id));
        level.used_up = (0..self.used_up).collect();
        level
    }
}

/// The naive verdict, and the length of the shortest trap.
fn verdict(naive: &Naive, with_secrets: &Findings) -> (&'static str, usize) {
    match with_secrets.stuck_after.or_else(|| naive.search(false).stuck_after) {
        Some(0) => ("unwinnable", 0),
        Some(moves) => ("trap", moves),
        None if with_secrets.unreached.is_empty() && with_secrets.uncrossed.is_empty() => {
            ("sound", 0)
        }
        None => ("unreached", 0),
    }
}

fn plain(kind: Option<&'static str>) -> &'static str {
    match kind {
        None => "sound",
        Some("unwinnable" | "exit_unreachable") => "unwinnable",
        Some("trap") => "trap",
        Some(_) => "unreached",
    }
}

/// Runs `check` on random recipes, which must come to each verdict often enough to mean something.
fn for_all_recipes(usual: u32, check: impl Fn(&Recipe) -> Result<&'static str, TestCaseError>) {
    let counts = RefCell::new(BTreeMap::new());
    let count = |recipe| {
        check(&recipe).map(|verdict| *counts.borrow_mut().entry(verdict).or_insert(0) += 1)
    };
    TestRunner::new(cases(usual)).run(&recipe(), count).unwrap_or_else(|error| panic!("{error}"));
    let counts = counts.into_inner();
    println!("{counts:?}");
    assert!(counts.len() == 4 && counts.values().all(|&count| count > usual / 200), "{counts:?}");
}

#[test]
fn missions_get_the_naive_verdict_and_its_shortest_trap() {
    for_all_recipes(2000, |recipe| {
        let mission = recipe.mission();
        let (json, problems) = (mission.to_json(), mission.verify());
        let naive = Naive::mission(&json);
        let findings = naive.search(true);
        let expected = verdict(&naive, &findings);
        let first = problems.first();
        let found = (
            plain(first.map(|problem| problem.kind)),
            first.map_or(0, |problem| problem.moves.len()),
        );
        prop_assert_eq!(found, expected, "{}{:?}", json, problems);
        let lost = problems.iter().filter(|problem| problem.kind == "room_unreachable");
        prop_assert_eq!(
            lost.filter_map(|problem| problem.room).collect::<Vec<_>>(),
            findings.unreached
        );
        prop_assert_eq!(Mission::from_json(&json), Ok(mission));
        Ok(expected.0)
    });
}

#[test]
fn levels_get_the_naive_verdict_and_a_solution_that_wins() {
    for_all_recipes(500, |recipe| {
        let level = recipe.level();
        let (json, problems) = (level.to_json(), level.verify());
        let naive = Naive::level(&json);
        let findings = naive.search(true);
        let (expected, _) = verdict(&naive, &findings);
        let is_winnable = findings.stuck_after != Some(0);
        // With kept keys alone, a lost key of the exit is told as that and nothing more.
        let found = plain(problems.first().map(|problem| problem.kind.name()));
        prop_assert!(
            found == expected || (found == "unreached" && !is_winnable),
            "{json}{problems:?}"
        );

        let walk = level.walkthrough();
        prop_assert_eq!(walk.is_some(), is_winnable, "{}", json);
        if let Some(walk) = walk {
            let floor: Vec<Point> =
                level.tiles.bounds().points().filter(|&at| level.is_walkable(at)).collect();
            let spots =
                walk.tiles.iter().map(|at| floor.iter().position(|tile| tile == at).unwrap());
            let flips: Vec<_> =
                walk.flips.iter().map(|(step, id)| (*step, id.to_string())).collect();
            prop_assert!(naive.wins_by(&spots.collect::<Vec<_>>(), &flips), "{json}{walk:?}");
        }
        let metrics = level.metrics();
        prop_assert!(metrics.is_some() || !problems.is_empty(), "{json}");
        prop_assert!(metrics.is_none() || is_winnable, "{json}");
        prop_assert_eq!(Level::from_json(&json), Ok(level));
        Ok(expected)
    });
}
