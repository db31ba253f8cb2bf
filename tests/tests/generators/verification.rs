//! Levels broken on purpose: the product must name the fault, and the solver must see it too.

use mazewright::{Cave, Dungeon, Generator, Level, LockKey, Maze, Point, ProblemKind, Tile};
use mazewright_tests::Solver;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn assert_problem(map: &str, name: &str, at: [i32; 2]) {
    let level = Level::from_text(map).unwrap();
    let problems = level.verify();
    let is_expected =
        |problem: &mazewright::Problem| problem.kind.name() == name && problem.at == at.into();
    assert!(problems.iter().any(is_expected), "{problems:?} in\n{map}");
    assert!(Solver::new(&level.to_json()).sound().is_err(), "the solver accepts\n{map}");
}

#[test]
fn each_fault_is_found_at_its_place() {
    assert_problem("#####\n#@#>#\n#####", "exit_unreachable", [3, 1]);
    assert_problem("######\n#@>#.#\n######", "floor_unreachable", [4, 1]);
    assert_problem("######\n#@Aa>#\n######", "key_unreachable", [3, 1]);
    assert_problem("######\n#@Aa>#\n######", "door_stays_shut", [2, 1]);
    assert_problem("########\n#aB@Ab>#\n########", "key_unreachable", [1, 1]);
    assert_problem("#####\n#@A>#\n#####", "key_missing", [2, 1]);
    assert_problem("####\n#@>#\n####\nexit needs 3", "key_missing", [2, 1]);
    assert_problem("#####\n#@A>#\n#a..#\n#####", "door_shuts_nothing", [2, 1]);
    assert_problem("#####\n#@>a#\n##A##\n#####", "door_shuts_nothing", [2, 2]);
    assert_problem("####\n#@>.\n####", "floor_exposed", [3, 1]);
    assert_problem("## ##\n#@.>#\n#####", "floor_exposed", [2, 1]);
    assert_problem("####\n#@>#\n####\nkey 0 at 0,0", "not_on_floor", [0, 0]);
    assert_problem("####\n#.>#\n####\nstart at 0,1", "not_on_floor", [0, 1]);
}

#[test]
fn a_door_that_can_be_passed_diagonally_is_found() {
    assert_problem("#####\n#@aA#\n###>#\n#####", "door_shuts_nothing", [3, 1]);
}

#[test]
fn among_thousands_of_doors_those_that_shut_nothing_are_found() {
    // Two lanes, the lower one walled off at every door but each hundredth.
    let is_bypassed = |key: u32| key % 100 == 7;
    let lower = (0..4000).map(|key| if is_bypassed(key) { "..." } else { ".#." });
    let (wall, lower) = ("#".repeat(12_004), lower.collect::<String>());
    let mut text = format!("{wall}\n#@{}>#\n#.{lower}.#\n{wall}\n", ".".repeat(12_000));
    for key in 0..4000 {
        text += &format!("key {key} at 1,2\ndoor {key} at {},1\n", 3 * key + 3);
    }
    let problems = Level::from_text(&text).unwrap().verify();
    let found: Vec<_> = problems.into_iter().map(|problem| problem.kind).collect();
    let expected = (0..4000).filter(|&key| is_bypassed(key)).map(ProblemKind::DoorShutsNothing);
    assert_eq!(found, expected.collect::<Vec<_>>());
}

#[test]
fn two_doors_on_one_tile_are_found() {
    let level = Level::from_text("#######\n#ab@A>#\n#######\ndoor 1 at 4,1").unwrap();
    assert!(level.verify().iter().any(|problem| problem.kind.name() == "doors_overlap"));
}

#[test]
fn the_solver_sees_broken_promises_in_sound_levels() {
    let solver = |map| Solver::new(&Level::from_text(map).unwrap().to_json());
    assert!(solver("######\n#@aA>#\n######").sound().is_ok());
    assert!(solver("######\n#@aA>#\n######").locked(1).unwrap_err().contains("direct route"));
    assert!(solver("#######\n#a@>A.#\n#######").locked(1).unwrap_err().contains("bypassed"));
    assert!(solver("#####\n#@$>#\n#####").passable(1).is_err());
    assert!(solver("#######\n#@.#..#\n#....>#\n#######").wide(2).is_err());
}

fn generated(kind: usize, seed: i64) -> Level {
    match kind {
        0 => Maze { width: 5, height: 4, locks: 2, ..Maze::default() }.with_seed(seed).generate(),
        1 => Dungeon { locks: 2, ..Dungeon::default() }.with_seed(seed).generate(),
        2 => LockKey { entrances: 2, ..LockKey::default() }.with_seed(seed).generate(),
        _ => Cave { width: 30, height: 20, locks: 1, ..Cave::default() }.with_seed(seed).generate(),
    }
    .unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(2000)
    })]

    #[test]
    fn product_and_solver_agree_on_edited_levels(
        kind in 0..4_usize, seed in any::<i64>(),
        edits in prop::collection::vec((0..7, 0..1000, 0..1000), 1..4),
    ) {
        let mut level = generated(kind, seed);
        for (edit, x, y) in edits {
            let at = Point::new(x % level.tiles.width(), y % level.tiles.height());
            let by_door = level.doors[0].tiles[0] + Point::new(x % 3 - 1, y % 3 - 1);
            let is_door = level.doors.iter().any(|door| door.tiles.contains(&at));
            match edit {
                0 => level.tiles[at] = Tile::Void,
                1 => level.tiles[at] = Tile::Solid,
                2 => level.tiles[at] = Tile::Floor,
                3 if level.tiles.get(by_door).is_some() => level.tiles[by_door] = Tile::Floor,
                4 if !is_door && at != level.start => level.doors[0].tiles = vec![at],
                5 if !is_door => level.start = at,
                _ => level.keys[0].at = at,
            }
        }
        let verdict = Solver::new(&level.to_json()).sound();
        prop_assert_eq!(level.verify().is_empty(), verdict.is_ok(), "{:?}\n{}", verdict, level.to_text());
        prop_assert_eq!(level.solution().is_some(), level.explorer_effort().is_some());
    }
}
