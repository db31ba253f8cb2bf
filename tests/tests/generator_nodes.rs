//! The generator nodes have every setting of the core crate, and give the same levels.

use mazewright::{
    Cave, Color, Common, Connection, Dungeon, Generator, KeyPlacement, LockKey, Maze, RoomShape,
};
use mazewright_tests::Godot;
use serde_json::{Value, json};

/// None of these is a default, and no two are alike, so a property that is ignored or mixed up shows.
fn common() -> Common {
    Common {
        seed: i64::MIN + 5,
        corridor_width: 2,
        max_chests: 6,
        mimic_chance: 0.75,
        max_enemies: 3,
        column_chance: 0.5,
        fountain_chance: 0.25,
        min_difficulty: 1,
        max_difficulty: 100_000,
        max_candidates: 7,
    }
}

/// The node's class and properties, and the level that it must give.
fn case(class: &str, mut settings: Value, generator: &impl Generator) -> (Value, Value) {
    if let Some(seed) = settings.get_mut("seed") {
        // Godot reads JSON numbers as floats.
        *seed = seed.to_string().into();
    }
    for (name, choice) in [("connection", 2), ("key_placement", 1), ("room_shapes", 2 | 8)] {
        settings.get_mut(name).into_iter().for_each(|value| *value = choice.into());
    }
    let level = generator.generate().expect("the settings can be met").to_json();
    (json!([class, settings]), serde_json::from_str(&level).expect("a level is JSON"))
}

#[test]
fn each_node_gives_the_core_crates_level() {
    let maze = Maze {
        width: 9,
        height: 7,
        wall_width: 3,
        sideways_chance: 0.625,
        downward_chance: 0.25,
        locks: 1,
        common: common(),
    };
    let dungeon = Dungeon {
        width: 70,
        height: 60,
        min_rooms: 8,
        max_rooms: 11,
        min_room_size: 5,
        max_room_size: 9,
        room_spacing: 4,
        room_shapes: vec![RoomShape::Round, RoomShape::L],
        connection: Connection::Vertical,
        loop_chance: 0.5,
        smoothing: false,
        locks: 1,
        common: common(),
        ..Dungeon::default()
    };
    let vault = LockKey {
        depth: 1,
        branching: 3,
        room_size: 6,
        entrances: 2,
        key_placement: KeyPlacement::AnyEarlier,
        common: common(),
    };
    let cave = Cave {
        width: 80,
        height: 60,
        walks: 9,
        walk_length: 300,
        outline: 3,
        cleanup_radius: 1,
        cleanup_threshold: 6,
        min_pocket: 20,
        winding: 0.5,
        locks: 1,
        mountain: true,
        roughness: 0.75,
        strata_colors: vec![Color::hex(0x102030), Color::hex(0xfedcba)],
        strata_thickness: 5,
        color_jitter: 0.25,
        common: common(),
    };
    let (requests, levels): (Vec<_>, Vec<_>) = [
        case("EllerMazeGenerator", json!(maze), &maze),
        case("RoomDungeonGenerator", json!(dungeon), &dungeon),
        case("LockKeyGenerator", json!(vault), &vault),
        case("CaveGenerator", json!(cave), &cave),
        case("EllerMazeGenerator", json!({}), &Maze::default()),
        case("RoomDungeonGenerator", json!({}), &Dungeon::default()),
        case("LockKeyGenerator", json!({}), &LockKey::default()),
        case("CaveGenerator", json!({}), &Cave::default()),
    ]
    .into_iter()
    .unzip();
    let log = Godot::game().arg("res://tests/addon/print_levels.tscn").user_args(requests).run();
    assert_eq!(log.json_lines(), levels);
}
