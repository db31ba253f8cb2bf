//! Seed after seed through the independent solvers. `SWEEP_SEEDS` sets the number of each kind at
//! the default size, and `SMALL_SEEDS` the number of small ones, where room runs out soonest.

use mazewright::{
    Cave, Dungeon, Generator, KeyPlacement, LockKey, Maze, MissionCycles, MissionDungeon,
};
use mazewright_tests::Naive;

use crate::judge;

fn seeds(variable: &str) -> i64 {
    std::env::var(variable).map_or(1000, |count| count.parse().unwrap())
}

/// Half the seeds have the default settings. The others add locks, and half of those are wide.
fn sweep<G: Generator>(settings: impl Fn(i32) -> G, has_locks: bool) {
    for seed in 0..seeds("SWEEP_SEEDS") {
        let (locks, width) = [(0, 1), (3, 1), (0, 1), (2, 2)][seed as usize % 4];
        let mut generator = settings(locks).with_seed(seed);
        generator.common_mut().corridor_width = width;
        check(generator, has_locks.then_some(locks));
    }
}

/// Every other one has a lock.
fn sweep_small<G: Generator>(settings: impl Fn(i32) -> G, has_locks: bool) {
    for seed in 0..seeds("SMALL_SEEDS") {
        let locks = (seed % 2) as i32;
        check(settings(locks).with_seed(seed), has_locks.then_some(locks));
    }
}

fn check(mut generator: impl Generator, locks: Option<i32>) {
    let (seed, width) = (generator.common_mut().seed, generator.common_mut().corridor_width);
    let level = generator.generate().unwrap_or_else(|error| panic!("seed {seed}: {error}"));
    judge(&level, width, locks).unwrap_or_else(|fault| panic!("{fault}"));
}

#[test]
fn mazes() {
    sweep(|locks| Maze { locks, ..Maze::default() }, true);
}

#[test]
fn dungeons() {
    sweep(
        |locks| Dungeon { locks, loop_chance: f64::from(locks) / 4.0, ..Dungeon::default() },
        true,
    );
}

#[test]
fn nested_rooms() {
    let key_placement =
        |variant| if variant == 0 { KeyPlacement::Ancestor } else { KeyPlacement::AnyEarlier };
    let settings = |variant: i32| LockKey {
        entrances: variant.max(1),
        key_placement: key_placement(variant),
        ..LockKey::default()
    };
    sweep(settings, false);
}

#[test]
fn caves() {
    sweep(|locks| Cave { locks, mountain: locks == 3, ..Cave::default() }, true);
}

/// A mission takes far longer to lay out and to judge, so it has a tenth of the seeds.
#[test]
fn missions() {
    for seed in 0..seeds("SWEEP_SEEDS") / 10 {
        let cycles = MissionCycles { rooms: 4 + (seed % 7) as i32, ..MissionCycles::default() };
        let mut generator = MissionDungeon { cycles, ..MissionDungeon::default() }.with_seed(seed);
        generator.common.max_chests = 0;
        let level = generator.generate().unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        let naive = Naive::level(&level.to_json());
        let (knowing, unknowing) = (naive.search(true), naive.search(false));
        assert_eq!((knowing.stuck_after, unknowing.stuck_after), (None, None), "seed {seed}");
        assert_eq!((knowing.unreached, knowing.uncrossed), (vec![], vec![]), "seed {seed}");
    }
}

#[test]
fn small_mazes() {
    sweep_small(|locks| Maze { width: 6, height: 5, locks, ..Maze::default() }, true);
}

#[test]
fn small_dungeons() {
    let small = Dungeon { width: 22, height: 20, min_rooms: 3, max_rooms: 5, ..Dungeon::default() };
    sweep_small(|locks| Dungeon { locks, ..small.clone() }, true);
}

#[test]
fn small_nested_rooms() {
    let small = LockKey { depth: 1, branching: 3, room_size: 3, ..LockKey::default() };
    sweep_small(|variant| LockKey { entrances: 1 + variant, ..small.clone() }, false);
}

#[test]
fn small_caves() {
    sweep_small(|locks| Cave { width: 20, height: 16, locks, ..Cave::default() }, true);
}
