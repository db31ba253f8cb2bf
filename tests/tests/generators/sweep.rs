//! Seed after seed through the independent solver. `SWEEP_SEEDS=100000` runs the full sweep.

use mazewright::{Cave, Dungeon, Generator, KeyPlacement, LockKey, Maze};

use crate::judge;

/// Half the seeds have the default settings. The others add locks, and half of those are wide.
fn sweep<G: Generator>(settings: impl Fn(i32) -> G, has_locks: bool) {
    let seeds = std::env::var("SWEEP_SEEDS").map_or(1000, |count| count.parse().unwrap());
    for seed in 0..seeds {
        let (locks, width) = [(0, 1), (3, 1), (0, 1), (2, 2)][seed as usize % 4];
        let mut generator = settings(locks).with_seed(seed);
        generator.common_mut().corridor_width = width;
        let level = generator.generate().unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        judge(&level, width, has_locks.then_some(locks)).unwrap_or_else(|fault| panic!("{fault}"));
    }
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
