//! With many keys, explorers leave finished branches out of their searches.

use mazewright::{Cave, Common, Dungeon, Generator, KeyPlacement, LockKey, Maze};

use crate::levels;

fn effort(generator: impl Generator + Clone) -> u64 {
    levels(generator, 10).iter().map(|level| level.explorer_effort().unwrap()).sum()
}

/// The figures are those of explorers who flood the whole map for each trip.
#[test]
fn explorers_walk_as_far_as_with_a_full_search() {
    let nested = LockKey { depth: 6, ..LockKey::default() };
    let crossing = LockKey { key_placement: KeyPlacement::AnyEarlier, ..nested.clone() };
    let common = Common { corridor_width: 2, ..Common::default() };
    let looped = Dungeon {
        width: 90,
        height: 90,
        min_rooms: 50,
        max_rooms: 50,
        locks: 20,
        loop_chance: 0.5,
        ..Dungeon::default()
    };
    assert_eq!(effort(nested.clone()), 161_050);
    assert_eq!(effort(crossing.clone()), 558_078);
    assert_eq!(effort(LockKey { depth: 3, branching: 4, common, ..crossing }), 191_909);
    assert_eq!(effort(LockKey { depth: 5, entrances: 2, ..nested }), 58_422);
    assert_eq!(effort(Maze { width: 30, height: 30, locks: 30, ..Maze::default() }), 21_166);
    assert_eq!(effort(Cave { width: 200, locks: 20, ..Cave::default() }), 13_418);
    assert_eq!(effort(looped), 12_268);
}
