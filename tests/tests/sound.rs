//! Sound in a process of its own, where leaks at exit show.

use mazewright_tests::Godot;

#[test]
fn quitting_while_sounds_play_leaks_nothing() {
    let log = Godot::game().arg("res://tests/sound/quit_probe.tscn").run();
    assert!(log.text.contains("playing: 3"), "{}", log.text);
}
