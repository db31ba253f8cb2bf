//! Bad settings are refused by validation alone, which draws nothing, and the setting is named.

use mazewright::{Cave, Common, Dungeon, Generator, LockKey, Maze};

macro_rules! assert_refused {
    ($settings:ident, $field:ident: $values:expr) => {
        for $field in $values {
            let generator = $settings { $field, ..$settings::default() };
            let message = generator.validate().expect_err(&format!("{generator:?}")).to_string();
            assert!(message.contains(stringify!($field)), "{message}");
            assert_eq!(generator.generate().unwrap_err().to_string(), message);
        }
    };
}

const NO_SIZE: [i32; 4] = [0, -1, i32::MIN, i32::MAX];
const NO_COUNT: [i32; 3] = [-1, i32::MIN, i32::MAX];
const NO_CHANCE: [f64; 4] = [-0.1, 1.1, f64::NAN, f64::INFINITY];

#[test]
fn mazes() {
    assert_refused!(Maze, width: NO_SIZE);
    assert_refused!(Maze, height: NO_SIZE);
    assert_refused!(Maze, wall_width: NO_SIZE);
    assert_refused!(Maze, sideways_chance: NO_CHANCE);
    assert_refused!(Maze, downward_chance: NO_CHANCE);
    assert_refused!(Maze, locks: [-1, 200, i32::MAX]);
}

#[test]
fn dungeons() {
    assert_refused!(Dungeon, width: [0, -1, 6, i32::MAX]);
    assert_refused!(Dungeon, height: NO_SIZE);
    assert_refused!(Dungeon, min_rooms: [0, 16, i32::MAX]);
    assert_refused!(Dungeon, max_rooms: [0, 12, i32::MAX]);
    assert_refused!(Dungeon, min_room_size: [2, 8, i32::MAX]);
    assert_refused!(Dungeon, max_room_size: NO_SIZE);
    assert_refused!(Dungeon, room_spacing: NO_SIZE);
    assert_refused!(Dungeon, room_shapes: [Vec::new()]);
    assert_refused!(Dungeon, loop_chance: NO_CHANCE);
    assert_refused!(Dungeon, plain_room_weight: [-1.0, f64::NAN]);
    assert_refused!(Dungeon, locks: [-1, 13, i32::MAX]);
}

#[test]
fn nested_rooms() {
    assert_refused!(LockKey, depth: [0, -1, 12, 64, i32::MAX]);
    assert_refused!(LockKey, branching: [0, 64, 4096, i32::MAX]);
    assert_refused!(LockKey, room_size: NO_SIZE);
    assert_refused!(LockKey, entrances: [0, 5]);
}

#[test]
fn caves() {
    assert_refused!(Cave, width: NO_SIZE);
    assert_refused!(Cave, height: NO_SIZE);
    assert_refused!(Cave, walks: NO_COUNT);
    assert_refused!(Cave, walk_length: [-1, 1_000_000_000, i32::MAX]);
    assert_refused!(Cave, outline: NO_SIZE);
    assert_refused!(Cave, cleanup_radius: NO_COUNT);
    assert_refused!(Cave, cleanup_threshold: NO_SIZE);
    assert_refused!(Cave, min_pocket: [-1]);
    assert_refused!(Cave, locks: [-1, 60, i32::MAX]);
    assert_refused!(Cave, winding: NO_CHANCE);
    assert_refused!(Cave, roughness: NO_CHANCE);
    assert_refused!(Cave, color_jitter: NO_CHANCE);
    assert_refused!(Cave, strata_thickness: NO_COUNT);
    assert_refused!(Cave, strata_colors: [Vec::new()]);
}

#[test]
fn shared_settings() {
    let usual = Dungeon::default().common;
    let cases = [
        ("corridor_width", Common { corridor_width: 0, ..usual }),
        ("corridor_width", Common { corridor_width: 8, ..usual }),
        ("max_chests", Common { max_chests: 0, ..usual }),
        ("max_enemies", Common { max_enemies: -1, ..usual }),
        ("mimic_chance", Common { mimic_chance: f64::NAN, ..usual }),
        ("column_chance", Common { column_chance: 2.0, ..usual }),
        ("fountain_chance", Common { fountain_chance: -1.0, ..usual }),
        ("min_difficulty", Common { min_difficulty: 9, max_difficulty: 8, ..usual }),
        ("max_difficulty", Common { max_difficulty: -1, ..usual }),
        ("max_candidates", Common { max_candidates: 0, ..usual }),
    ];
    for (name, common) in cases {
        let message = Dungeon { common, ..Dungeon::default() }.validate().unwrap_err().to_string();
        assert!(message.starts_with(name), "{message}");
    }
}

#[test]
fn the_size_limit_is_8192_squared() {
    for (side, is_allowed) in [(8192, true), (8193, false)] {
        let (width, height) = (side, side);
        assert_eq!(Cave { width, height, ..Cave::default() }.validate().is_ok(), is_allowed);
        assert_eq!(Dungeon { width, height, ..Dungeon::default() }.validate().is_ok(), is_allowed);
        let (width, height) = ((side - 1) / 2, (side - 1) / 2);
        assert_eq!(Maze { width, height, ..Maze::default() }.validate().is_ok(), is_allowed);
    }
}
