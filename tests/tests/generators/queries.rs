use mazewright::{Cave, Common, Dungeon, Level, LockKey, Maze, Metrics, Pathfinder, Point};

use crate::{levels, total};

const FORK: &str = "\
#######
#..A.>#
#.#####
#@...a#
#######";

#[test]
fn paths_respect_held_keys() {
    let level = Level::from_text(FORK).unwrap();
    let mut finder = Pathfinder::new(&level);
    assert_eq!(finder.distance(level.start, level.exit, &[]), None);
    assert_eq!(finder.distance(level.start, level.exit, &[0]), Some(6));
    assert_eq!(finder.distance(level.start, level.exit, &[1]), None);
    assert_eq!(finder.path(level.start, level.start, &[]), Some(vec![level.start]));
    assert_eq!(finder.distances(level.start, &[]).cells()[8..13], [2, 3, -1, -1, -1]);
    for outside in [Point::new(0, 0), Point::new(-1, 3), Point::new(i32::MAX, i32::MIN)] {
        assert_eq!(finder.path(outside, level.start, &[]), None);
        assert_eq!(finder.path(level.start, outside, &[]), None);
    }
}

#[test]
fn metrics_of_a_known_level() {
    let metrics = Level::from_text(FORK).unwrap().metrics();
    let expected =
        Metrics { solution_length: 14, dead_ends: 2, backtracking: 8, explorer_effort: 14 };
    assert_eq!(metrics, Some(expected));
    assert_eq!(Level::from_text(&FORK.replace('a', ".")).unwrap().metrics(), None);
}

#[test]
fn dead_ends_do_not_depend_on_corridor_width() {
    let count = |corridor_width| {
        let maze =
            Maze { common: Common { corridor_width, ..Common::default() }, ..Maze::default() };
        total(maze, |level| level.metrics().unwrap().dead_ends as usize)
    };
    assert_eq!(count(1), count(3));
}

#[test]
fn the_solution_skips_keys_that_are_not_needed() {
    let level = Level::from_text("#########\n#.Bb@aA>#\n#########").unwrap();
    assert_eq!(level.solution().unwrap().len(), 4);
    assert_eq!(level.key_order().len(), 2);
}

#[test]
fn the_solution_can_be_walked_and_explorers_take_longer() {
    let all = [
        levels(Maze { locks: 3, ..Maze::default() }, 20),
        levels(Dungeon { locks: 2, ..Dungeon::default() }, 20),
        levels(LockKey { depth: 3, ..LockKey::default() }, 20),
        levels(Cave { locks: 2, ..Cave::default() }, 20),
    ];
    for levels in all {
        let (mut known, mut unknown) = (0, 0);
        for level in levels {
            let route = level.solution().unwrap();
            assert_eq!((route[0], route[route.len() - 1]), (level.start, level.exit));
            let mut held = Vec::new();
            for step in route.windows(2) {
                assert!(step[0].steps_to(step[1]) == 1 && level.is_walkable(step[1]));
                assert!(
                    level.doors.iter().all(|door| !door.tiles.contains(&step[1])
                        || held.contains(&door.key().unwrap()))
                );
                held.extend(level.keys.iter().filter(|key| key.at == step[1]).map(|key| key.id));
            }
            assert!(level.exit_key.is_none_or(|key| held.contains(&key)));

            let explorers = level.explorer_distances(32, 6).unwrap();
            assert!(explorers.len() == 32 && explorers.is_sorted());
            assert!(explorers[0] >= level.distance(level.start, level.exit, &held).unwrap() as u64);
            (known, unknown) = (known + route.len() as u64, unknown + explorers[16]);
        }
        assert!(unknown > known * 5 / 4, "{unknown} against {known}");
    }
}

#[test]
fn explorers_with_longer_sight_walk_less() {
    let walked = |sight| {
        total(Maze::default(), |level| level.explorer_distances(5, sight).unwrap()[2] as usize)
    };
    assert!(walked(1) > walked(8) && walked(8) > walked(10_000));
    assert_eq!(walked(10_000), total(Maze::default(), |level| level.solution().unwrap().len() - 1));
}

#[test]
fn explorers_open_chests_only_while_one_hides_a_key() {
    let map = "##########\n#..$@....#\n########>#\n##########\n";
    let longest = |notes: &str| {
        let level = Level::from_text(&format!("{map}{notes}")).unwrap();
        level.explorer_distances(8, 20).unwrap()[7]
    };
    assert_eq!(longest("key 0 at 6,1\nexit needs 0"), 5);
    assert_eq!(longest("key 0 at 6,1\nexit needs 0\nmarker chest at 6,1"), 7);
}
