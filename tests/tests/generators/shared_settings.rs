//! The settings that all four generators have.

use std::sync::atomic::AtomicBool;

use mazewright::{Cave, Common, Dungeon, Error, Generator, Level, LockKey, Maze, Point};

use crate::{judge, markers};

/// A level of each generator, with `change` made to its default settings.
fn one_of_each(change: impl Fn(&mut Common)) -> [Level; 4] {
    let generators: [Box<dyn Generator>; 4] = [
        Box::new(Maze { locks: 2, ..Maze::default() }),
        Box::new(Dungeon { locks: 2, ..Dungeon::default() }),
        Box::new(LockKey::default()),
        Box::new(Cave { locks: 2, ..Cave::default() }),
    ];
    generators.map(|mut generator| {
        change(generator.common_mut());
        generator.generate().unwrap()
    })
}

#[test]
fn a_seed_repeats_and_every_bit_of_it_counts() {
    let with_seed = |seed| one_of_each(|common| common.seed = seed);
    assert_eq!(with_seed(5), with_seed(5));
    for other in [4, 5 | 1 << 32, 5 | i64::MIN] {
        assert!(with_seed(5).iter().zip(with_seed(other)).all(|(one, two)| one.tiles != two.tiles));
    }
}

#[test]
fn corridor_width_is_kept_everywhere() {
    for width in [2, 3, 5] {
        for level in one_of_each(|common| common.corridor_width = width) {
            judge(&level, width, None).unwrap();
            assert!(level.doors.iter().all(|door| door.tiles.len() >= width as usize));
        }
    }
}

#[test]
fn markers_never_move_a_wall_a_door_or_a_key() {
    for seed in 0..20 {
        let with_markers = |count: i32| {
            one_of_each(|common| {
                (common.seed, common.max_chests, common.max_enemies) = (seed, count, count);
                common.column_chance = f64::from(count) / 10.0;
            })
        };
        for (few, many) in with_markers(1).into_iter().zip(with_markers(9)) {
            assert!(few.markers.len() < many.markers.len());
            assert_eq!(Level { markers: Vec::new(), ..few }, Level { markers: Vec::new(), ..many });
        }
    }
}

#[test]
fn chests_stand_against_walls_and_mimic_chance_turns_them() {
    for (mimic_chance, least_mimics) in [(0.0, 0), (1.0, 5)] {
        for level in
            one_of_each(|common| (common.max_chests, common.mimic_chance) = (6, mimic_chance))
        {
            let chests: Vec<_> = markers(&level, "chest").chain(markers(&level, "mimic")).collect();
            assert_eq!(chests.len(), 6);
            assert!(chests.iter().all(|chest| !level.is_walkable(chest.at - chest.facing)));
            let mimics = markers(&level, "mimic").count();
            assert_eq!(
                mimics,
                least_mimics + usize::from(least_mimics > 0 && level.exit_key.is_none())
            );
        }
    }
}

#[test]
fn enemies_start_away_from_the_start() {
    for level in one_of_each(|common| common.max_enemies = 11) {
        assert_eq!(markers(&level, "enemy").count(), 11);
        let keys = level.key_order();
        assert!(
            markers(&level, "enemy")
                .all(|enemy| level.distance(level.start, enemy.at, &keys) > Some(12))
        );
    }
}

#[test]
fn columns_and_fountains_are_on_walls_that_face_floor() {
    let decorated = |columns, fountains| {
        one_of_each(|common| (common.column_chance, common.fountain_chance) = (columns, fountains))
    };
    for (columns, fountains) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)] {
        for level in decorated(columns, fountains) {
            for (kind, chance) in
                [("column", columns), ("fountain_blue", fountains), ("fountain_red", fountains)]
            {
                assert_eq!(markers(&level, kind).count() > 0, chance > 0.0, "{kind}");
                for marker in markers(&level, kind) {
                    assert!(
                        marker.facing == Point::DOWN && !level.is_walkable(marker.at + Point::UP)
                    );
                }
            }
        }
    }
}

#[test]
fn a_range_of_difficulty_is_met() {
    for (min_difficulty, max_difficulty) in [(0, 150), (330, 0), (200, 230)] {
        for seed in 0..10 {
            let common = Common { seed, min_difficulty, max_difficulty, ..Common::default() };
            let level = Maze { common, ..Maze::default() }.generate().unwrap();
            let effort = level.metrics().unwrap().explorer_effort as i32;
            assert!(effort >= min_difficulty && (max_difficulty == 0 || effort <= max_difficulty));
            assert_eq!(level.seed, seed);
        }
    }
}

#[test]
fn a_range_out_of_reach_says_what_was_reached() {
    let common = Common { min_difficulty: 5000, max_candidates: 1, ..Common::default() };
    let message = Maze { common, ..Maze::default() }.generate().unwrap_err().to_string();
    let effort = Maze::default().generate().unwrap().explorer_effort().unwrap();
    assert!(message.starts_with("min_difficulty: none of 1 candidates"), "{message}");
    assert!(message.contains(&format!("reached {effort} to {effort}")), "{message}");
}

#[test]
fn a_cancelled_job_gives_no_level() {
    assert_eq!(Cave::default().generate_until(&AtomicBool::new(true)), Err(Error::Cancelled));
}
