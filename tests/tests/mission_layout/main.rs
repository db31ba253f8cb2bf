//! Missions as tiles, judged by a checker that reads the mission back from them.

#![allow(clippy::unwrap_used)]

mod checker;
mod graphs;
mod refusals;

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use checker::{assert_holds, tightness};
use graphs::{Dice, chain, dungeon, grid, mission, ring, star, thinned, triangulation, wheel};
use mazewright::{
    Error, Gate, Generator, Level, Mission, MissionCycles, MissionDungeon, Point, Rect,
};

const EVERY_GATE: &str = r#"{"format": 1, "start": "porch", "exit": "lair", "exit_key": "seal",
    "used_up": ["small"],
    "rooms": [
        {"name": "porch"},
        {"name": "yard", "tags": ["fight"], "keys": ["small"], "intensity": 0.5},
        {"name": "mill", "switches": ["sluice"], "size": [6, 9]},
        {"name": "race", "keys": ["big", "seal"]},
        {"name": "cache", "tags": ["treasure"]},
        {"name": "loft"},
        {"name": "lair", "tags": ["boss"]}],
    "links": [
        {"from": "porch", "to": "yard"},
        {"from": "yard", "to": "mill", "key": "small"},
        {"from": "mill", "to": "race", "kind": "switch", "switch": "sluice", "open_when": true},
        {"from": "race", "to": "porch", "kind": "shortcut"},
        {"from": "cache", "to": "race", "kind": "secret"},
        {"from": "mill", "to": "loft"},
        {"from": "loft", "to": "yard", "kind": "one_way"},
        {"from": "yard", "to": "lair", "key": "big", "tags": ["grand"]}]}"#;

fn settings(mission: &Mission) -> MissionDungeon {
    MissionDungeon { mission: Some(mission.clone()), ..MissionDungeon::default() }
}

/// The level of `seed`, once the checker has passed it.
fn checked(dungeon: &MissionDungeon, seed: i64, width: i32) -> Level {
    let mut dungeon = dungeon.clone().with_seed(seed);
    dungeon.common.corridor_width = width;
    let mission = dungeon.chosen_mission().unwrap();
    // Shown only if the test fails.
    println!("seed {seed}, width {width}, {} rooms", mission.rooms.len());
    let level = dungeon.generate().unwrap();
    assert_holds(&level, &mission, width);
    level
}

fn assert_tight(level: &Level) {
    let (median, share) = tightness(level);
    assert!(median <= 6 && share <= 0.3, "median {median}, share {share}\n{}", level.to_text());
}

/// `usual`, or `SWEEP_SEEDS` for a long run.
fn seeds(usual: i64) -> std::ops::Range<i64> {
    0..std::env::var("SWEEP_SEEDS").map_or(usual, |seeds| seeds.parse().unwrap())
}

#[test]
fn any_planar_graph_is_held_exactly() {
    for seed in seeds(120) {
        let dice = &mut Dice(seed as u64);
        let rooms = 3 + dice.below(14);
        let mut pairs = thinned(triangulation(rooms, dice), dice.below(2 * rooms), dice);
        for _ in 0..dice.below(4) {
            let (from, to) = pairs[dice.below(pairs.len())];
            pairs.push((to, from));
        }
        let (mut mission, width) = (mission(&pairs), [1, 1, 2, 3][dice.below(4)]);
        for (index, room) in mission.rooms.iter_mut().enumerate() {
            // Just enough wall for its links, on two long sides.
            let links = pairs.iter().filter(|&&(from, to)| from == index || to == index).count();
            let long = links.div_ceil(2) as i32 * (width + 1) + 1;
            let short = width + dice.below(4) as i32;
            let sizes = [Point::new(long, short), Point::new(short, long)];
            room.size = sizes.get(dice.below(6)).copied();
        }
        let min_room_size = 3 + dice.below(4) as i32;
        let max_room_size = min_room_size + dice.below(6) as i32;
        checked(
            &MissionDungeon { min_room_size, max_room_size, ..settings(&mission) },
            seed,
            width,
        );
    }
}

#[test]
fn dungeons_like_published_ones_are_tight() {
    for seed in seeds(25) {
        let dice = &mut Dice(seed as u64);
        let pairs = dungeon(12 + dice.below(55), dice);
        assert_tight(&checked(&settings(&mission(&pairs)), seed, 1));
    }
}

#[test]
fn hubs_wheels_grids_and_chains_are_tight() {
    let two_hubs: Vec<_> = (2..10).flat_map(|room| [(0, room), (room, 1)]).collect();
    for pairs in
        [star(30), wheel(3), wheel(30), grid(7, 7), grid(2, 15), ring(25), chain(80), two_hubs]
    {
        seeds(2).for_each(|seed| assert_tight(&checked(&settings(&mission(&pairs)), seed, 1)));
    }
}

#[test]
fn the_smallest_and_the_most_crowded_missions_are_held() {
    let crowded = triangulation(60, &mut Dice(1));
    for pairs in [Vec::new(), chain(2), vec![(0, 1); 40], crowded] {
        checked(&settings(&mission(&pairs)), 0, 1);
    }
    checked(&settings(&mission(&wheel(5))), 0, 16);
}

#[test]
fn the_most_rooms_are_held() {
    let dice = &mut Dice(5);
    let pairs = thinned(grid(20, mazewright::limits::MAX_LAID_OUT_ROOMS / 20), 60, dice);
    assert_tight(&checked(&settings(&mission(&pairs)), 0, 1));
}

#[test]
fn drawn_missions_are_held_and_can_be_taken_over() {
    for (seed, rooms) in seeds(12).zip([4, 9, 20, 20, 35, 60].into_iter().cycle()).chain([(0, 200)])
    {
        let cycles = MissionCycles { rooms, ..MissionCycles::default() };
        let drawing = MissionDungeon { cycles, ..MissionDungeon::default() }.with_seed(seed);
        let level = checked(&drawing, seed, 1);
        assert_tight(&level);
        let taken_over = settings(&drawing.chosen_mission().unwrap()).with_seed(seed);
        assert_eq!(taken_over.generate().unwrap(), level);
    }
}

#[test]
fn every_gate_stands_in_its_corridor_at_any_width() {
    let dungeon = settings(&Mission::from_json(EVERY_GATE).unwrap());
    for seed in seeds(24) {
        let level = checked(&dungeon, seed, 1 + seed as i32 % 4);
        let secret = level.doors.iter().find(|door| door.gate == Gate::Secret).unwrap();
        let seen_from = secret.tiles[0] + secret.facing.unwrap();
        assert_eq!(level.room_at(seen_from), Some(3), "a secret is in the wall of the known room");
    }
}

#[test]
fn a_lock_is_optional_where_there_is_a_way_round_without_its_key() {
    // A square of rooms, with a fifth behind it.
    let optional = |locked: &[usize]| {
        let mut mission = mission(&[ring(4), vec![(2, 4)]].concat());
        mission.rooms[0].keys.push("iron".into());
        for &link in locked {
            mission.links[link].gate = Some(Gate::Lock { key: "iron".into() });
        }
        let level = checked(&settings(&mission), 0, 1);
        level.doors.iter().map(|door| door.optional).collect::<Vec<_>>()
    };
    assert_eq!(optional(&[4]), [false]);
    assert_eq!(optional(&[1]), [true]);
    assert_eq!(optional(&[1, 2]), [false, false]);
    assert_eq!(optional(&[1, 4]), [true, false]);
}

#[test]
fn things_can_be_walked_round_however_many_share_a_room() {
    for (seed, count) in (0..).zip([0, 1, 2, 5, 11, 40]) {
        let mut mission = mission(&chain(3));
        mission.exit = mission.start.clone();
        mission.rooms[0].keys = (0..count).map(|key| format!("key {key}")).collect();
        mission.rooms[1].switches = (0..count).map(|switch| format!("switch {switch}")).collect();
        let level = checked(&settings(&mission), seed, 1);
        let things = checker::things(&level);
        for &at in &things {
            let is_free = |by: Point| level.is_walkable(by) && !things.contains(&by);
            assert!(Rect::around(at, 1).points().all(|by| by == at || is_free(by)), "{at}");
        }
    }
}

#[test]
fn rooms_keep_to_the_range_of_sizes() {
    let dungeon =
        MissionDungeon { min_room_size: 6, max_room_size: 8, ..settings(&mission(&grid(4, 4))) };
    let rooms = (0..4).flat_map(|seed| checked(&dungeon, seed, 1).rooms);
    let sides: BTreeSet<i32> = rooms.flat_map(|room| [room.rect.width, room.rect.height]).collect();
    assert_eq!(sides, BTreeSet::from([6, 7, 8]));
}

#[test]
fn seeds_arrange_one_mission_differently() {
    let pairs = dungeon(18, &mut Dice(3));
    // Which links run as the first one does. Turning or mirroring a level does not change that.
    let pattern = |seed| {
        let level = checked(&settings(&mission(&pairs)), seed, 1);
        let is_level = |&(from, to): &(usize, usize)| {
            let step = level.rooms[to].rect.center() - level.rooms[from].rect.center();
            step.x.abs() > step.y.abs()
        };
        pairs.iter().map(|pair| is_level(pair) == is_level(&pairs[0])).collect::<Vec<_>>()
    };
    assert_eq!((0..12).map(pattern).collect::<BTreeSet<_>>().len(), 12);
}

#[test]
fn it_can_be_cancelled() {
    let (mission, cancelled) = (mission(&grid(5, 5)), AtomicBool::new(true));
    let mut has_ended = false;
    let result = mazewright::cancel::until(&cancelled, || has_ended = mission.crossing().is_ok());
    assert_eq!((result, has_ended), (Err(Error::Cancelled), false));
    assert_eq!(settings(&mission).generate_until(&cancelled), Err(Error::Cancelled));
}

/// Lays out every mission file in the folder `MISSIONS`, without its gates if it is unsound.
#[test]
#[ignore = "needs a folder of missions"]
fn a_folder_of_missions_is_tight() {
    let mut levels = 0;
    for file in std::fs::read_dir(std::env::var("MISSIONS").unwrap()).unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        let Ok(mut mission) = Mission::from_json(&text) else { continue };
        if !mission.verify().is_empty() {
            mission.exit_key = None;
            mission.links.iter_mut().for_each(|link| link.gate = None);
        }
        if mission.verify().is_empty() && mission.crossing().unwrap().is_none() {
            for seed in seeds(100) {
                assert_tight(&checked(&settings(&mission), seed, 1));
                levels += 1;
            }
        }
    }
    println!("{levels} levels");
    assert!(levels > 0);
}
