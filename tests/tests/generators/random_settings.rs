//! Settings that pass validation give a sound level on any seed. `PROPTEST_CASES` runs more.

use std::fmt::Debug;

use mazewright::{
    Cave, Common, Connection, Dungeon, Generator, KeyPlacement, LockKey, Maze, RoomShape,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::judge;

fn chance() -> impl Strategy<Value = f64> {
    prop_oneof![1 => Just(0.0), 1 => Just(1.0), 4 => 0.0..1.0]
}

fn locks() -> impl Strategy<Value = i32> {
    prop_oneof![Just(0), 1..4, 4..16]
}

prop_compose! {
    fn common()(
        seed in any::<i64>(), corridor_width in 1..=4, max_chests in 1..20, max_enemies in 0..20,
        mimic_chance in chance(), column_chance in chance(), fountain_chance in chance(),
    ) -> Common {
        Common {
            seed, corridor_width, max_chests, max_enemies, mimic_chance, column_chance,
            fountain_chance, ..Common::default()
        }
    }
}

/// A strip a few corridors wide may have no place off the route, whatever the seed.
fn has_room_for_keys(locks: i32, width: i32, height: i32, common: &Common) -> bool {
    locks == 0 || width.min(height) >= 8 * common.corridor_width
}

fn holds(mut generator: impl Generator + Debug, locks: Option<i32>) -> Result<(), TestCaseError> {
    prop_assume!(generator.validate().is_ok());
    let level = generator
        .generate()
        .map_err(|error| TestCaseError::fail(format!("{error}\n{generator:?}")))?;
    prop_assert_eq!(&mazewright::Level::from_json(&level.to_json()).unwrap(), &level);
    prop_assert!(level.metrics().is_some());
    judge(&level, generator.common_mut().corridor_width, locks).map_err(TestCaseError::fail)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_global_rejects: u32::MAX,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    })]

    #[test]
    fn mazes(
        width in 1..24, height in 1..24, wall_width in 1..4, sideways_chance in chance(),
        downward_chance in chance(), locks in locks(), common in common(),
    ) {
        // A chance near 0 or 1 gives a comb, which may have too few branches for many locks.
        let is_comb = [sideways_chance, downward_chance].iter().any(|chance| !(0.1..0.9).contains(chance));
        prop_assume!(!is_comb || locks <= i32::min(width, height) / 3);
        let maze = Maze { width, height, wall_width, sideways_chance, downward_chance, locks, common };
        holds(maze, Some(locks))?;
    }

    #[test]
    fn dungeons(
        (width, height) in (5..80, 5..80), min_rooms in 1..30, more_rooms in 0..10,
        min_room_size in 3..8, more_size in 0..8, room_spacing in 2..6,
        connection in prop::sample::select(vec![Connection::Nearest, Connection::Horizontal, Connection::Vertical]),
        loop_chance in chance(), smoothing in any::<bool>(), locks in locks(), common in common(),
        room_shapes in prop_oneof![Just(vec![RoomShape::Rectangle]), prop::sample::subsequence(RoomShape::ALL.to_vec(), 1..=6)],
    ) {
        let (max_rooms, max_room_size) = (min_rooms + more_rooms, min_room_size + more_size);
        // A chest needs a room that is more than a stretch of corridor.
        prop_assume!(max_room_size >= 2 * common.corridor_width);
        prop_assume!(has_room_for_keys(locks, width, height, &common));
        let dungeon = Dungeon {
            width, height, min_rooms, max_rooms, min_room_size, max_room_size, room_spacing,
            room_shapes, connection, loop_chance, smoothing, locks, common, ..Dungeon::default()
        };
        holds(dungeon, Some(locks))?;
    }

    #[test]
    fn nested_rooms(
        depth in 1..4, branching in 1..4, room_size in 3..8, entrances in 1..=4,
        key_placement in prop::sample::select(vec![KeyPlacement::Ancestor, KeyPlacement::AnyEarlier]),
        common in common(),
    ) {
        prop_assume!(depth + branching < 6);
        holds(LockKey { depth, branching, room_size, entrances, key_placement, common }, None)?;
    }

    #[test]
    fn caves(
        (width, height) in (5..90, 5..70), walks in prop_oneof![Just(0), 1..40],
        walk_length in prop_oneof![Just(0), 1..3000], outline in 1..6, cleanup_radius in 0..4,
        cleanup_threshold in 1..30, min_pocket in 0..60, locks in locks(),
        mountain in any::<bool>(), roughness in chance(), winding in chance(), common in common(),
    ) {
        prop_assume!(has_room_for_keys(locks, width, height, &common));
        let cave = Cave {
            width, height, walks, walk_length, outline, cleanup_radius, cleanup_threshold,
            min_pocket, winding, locks, mountain, roughness, common, ..Cave::default()
        };
        holds(cave, Some(locks))?;
    }
}
