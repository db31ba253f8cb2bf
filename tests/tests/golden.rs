//! The seed promise: pinned levels that no CPU, system or release may change.
//!
//! The files are compiled in, so this test also runs under an emulator. After a change that the
//! changelog announces, rewrite them with `UPDATE_GOLDEN=1 cargo test --test golden`.

#![allow(clippy::unwrap_used)]

use std::fmt::Write;
use std::sync::Arc;

use mazewright::{
    BuiltInStep, Cave, Common, Connection, Dungeon, Generator, KeyPlacement, LockKey, Maze,
    MissionDungeon, WithSteps,
};

fn assert_pinned(name: &str, pinned: &str, actual: &str) {
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        return std::fs::write(format!("{}/golden/{name}", env!("CARGO_MANIFEST_DIR")), actual)
            .unwrap();
    }
    let changed = pinned.lines().zip(actual.lines()).find(|(pinned, actual)| pinned != actual);
    assert!(pinned == actual, "{name} changed, first at {changed:?}");
}

macro_rules! golden {
    ($name:ident, $generator:expr) => {
        #[test]
        fn $name() {
            let pinned = include_str!(concat!("../golden/", stringify!($name), ".json"));
            let actual = $generator.generate().unwrap().to_json();
            assert_pinned(concat!(stringify!($name), ".json"), pinned, &actual);
        }
    };
}

golden!(maze, Maze { locks: 2, ..Maze::default() }.with_seed(7));
golden!(dungeon, Dungeon::default().with_seed(i64::MIN));
golden!(lock_key, LockKey::default().with_seed(i64::MAX));
golden!(cave, Cave { locks: 2, ..Cave::default() }.with_seed(-1));
golden!(mountain, Cave { mountain: true, ..Cave::default() }.with_seed(7));

golden!(steps, {
    let steps = BuiltInStep::list_from_json(include_str!("../fixtures/steps.json")).unwrap();
    let steps = steps.into_iter().map(|step| Arc::new(step) as _).collect();
    WithSteps { generator: Dungeon::default().with_seed(7), steps }
});
golden!(mission, MissionDungeon::default().with_seed(7));

/// FNV-1a.
fn digest(hash: u64, bytes: &[u8]) -> u64 {
    bytes.iter().fold(hash, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

#[test]
fn many_seeds_with_their_solutions_explorers_and_pictures() {
    let wide = Common { corridor_width: 2, max_chests: 5, max_enemies: 5, ..Common::default() };
    let hard = Common { min_difficulty: 250, ..Common::default() };
    let key_placement = KeyPlacement::AnyEarlier;
    let cases: [(&str, Box<dyn Generator>); 11] = [
        ("maze", Box::new(Maze::default())),
        ("wide maze", Box::new(Maze { locks: 3, common: wide.clone(), ..Maze::default() })),
        ("hard maze", Box::new(Maze { common: hard, ..Maze::default() })),
        ("dungeon", Box::new(Dungeon::default())),
        ("looped dungeon", Box::new(Dungeon { locks: 2, loop_chance: 0.5, ..Dungeon::default() })),
        (
            "swept dungeon",
            Box::new(Dungeon {
                connection: Connection::Vertical,
                common: wide.clone(),
                ..Dungeon::default()
            }),
        ),
        (
            "packed dungeon",
            Box::new(Dungeon { min_rooms: 40, max_rooms: 40, ..Dungeon::default() }),
        ),
        ("lock-key", Box::new(LockKey { entrances: 2, key_placement, ..LockKey::default() })),
        ("cave", Box::new(Cave::default())),
        ("locked cave", Box::new(Cave { locks: 5, common: wide, ..Cave::default() })),
        ("mountain", Box::new(Cave { mountain: true, ..Cave::default() })),
    ];
    let mut actual = String::new();
    for (name, mut generator) in cases {
        let mut hash = 0xcbf2_9ce4_8422_2325;
        for seed in 0..20 {
            generator.common_mut().seed = seed;
            let level = generator.generate().unwrap();
            let facts = format!("{:?}{:?}", level.solution(), level.explorer_distances(4, 6));
            hash = digest(hash, (level.to_json() + &facts).as_bytes());
            hash = digest(hash, level.to_picture(1).unwrap().cells().as_flattened());
        }
        writeln!(actual, "{hash:016x} {name}").unwrap();
    }
    let stream: Vec<_> = Maze::default().endless_rows().unwrap().take(100).collect();
    writeln!(actual, "{:016x} stream", digest(0, format!("{stream:?}").as_bytes())).unwrap();
    assert_pinned("digests.txt", include_str!("../golden/digests.txt"), &actual);
}
