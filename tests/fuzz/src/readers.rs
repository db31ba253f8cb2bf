//! What the fuzzers do with the readers that are written in Rust, and with what those accept.

use mazewright::{Generator, Level, Mission, MissionDungeon, ProblemKind};
use mazewright_tests::root;

/// Larger missions and maps are read but not worked on, which would pass for a hang.
const MOST_ROOMS: usize = 16;
const LONGEST_ROOM: i32 = 64;
const MOST_TILES: i64 = 100_000;

/// Returns whether the text was accepted. A mission must then survive being saved, and any level
/// that it gives must be sound.
pub fn read_mission(text: &str) -> bool {
    let Ok(mission) = Mission::from_json(text) else { return false };
    assert_eq!(Mission::from_json(&mission.to_json()).as_ref(), Ok(&mission));
    let mut sizes = mission.rooms.iter().filter_map(|room| room.size);
    if mission.rooms.len() > MOST_ROOMS || sizes.any(|size| size.x.max(size.y) > LONGEST_ROOM) {
        return true;
    }
    let is_possible = mission.verify().is_empty() && mission.crossing() == Ok(None);
    if let Ok(level) = (MissionDungeon { mission: Some(mission), ..Default::default() }).generate()
    {
        assert!(is_possible, "a mission that is unsound or crosses itself gave a level");
        assert_eq!(level.verify(), []);
    }
    true
}

/// Returns whether the text was accepted. It is read as if it lay beside the sample maps, whose
/// tile set it may name.
pub fn read_tiled(text: &str) -> bool {
    let path = root().join("rust/mazewright-cli/tests/saved_by_tiled/fuzzed.tmx");
    let Ok(level) = mazewright_cli::tiled::read(&path, text) else { return false };
    if level.tiles.bounds().area() <= MOST_TILES {
        exercise(&level);
    }
    true
}

/// Asks the level everything. No answer may panic, and the answers must agree.
pub fn exercise(level: &Level) {
    assert_eq!(Level::from_json(&level.to_json()).as_ref(), Ok(level));
    let is_winnable = level.solution().is_some();
    let problems = level.verify();
    assert!(is_winnable || !problems.is_empty(), "a sound level has no solution");
    // An explorer doesn't know the way, so it may walk into a trap.
    let has_trap = problems.iter().any(|problem| matches!(problem.kind, ProblemKind::Trap { .. }));
    for explorers_win in [level.metrics().is_some(), level.explorer_distances(2, 3).is_some()] {
        assert!(explorers_win == is_winnable || (is_winnable && has_trap));
    }
    assert_eq!(level.door_sides().len(), level.doors.len());
    assert_eq!(level.room_graph().len(), level.rooms.len());
    assert!(level.to_picture(1).is_ok());
    assert!(!level.to_text().is_empty());
}
