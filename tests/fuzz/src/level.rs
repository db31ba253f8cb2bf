//! What the fuzzers do with a level that a reader has accepted.

use mazewright::Level;

/// Asks the level everything. No answer may panic, and the answers must agree.
pub fn exercise(level: &Level) {
    assert_eq!(Level::from_json(&level.to_json()).as_ref(), Ok(level));
    let is_winnable = level.solution().is_some();
    assert!(is_winnable || !level.verify().is_empty(), "a sound level has no solution");
    assert_eq!(level.metrics().is_some(), is_winnable);
    assert_eq!(level.explorer_distances(2, 3).is_some(), is_winnable);
    assert_eq!(level.door_sides().len(), level.doors.len());
    assert_eq!(level.room_graph().len(), level.rooms.len());
    assert!(level.to_picture(1).is_ok());
    assert!(!level.to_text().is_empty());
}
