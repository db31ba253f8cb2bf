//! The game in a real window, played with real key presses.

use mazewright_tests::{Godot, Screen};
use serde_json::Value;

const ARROWS: [&str; 4] = ["Left", "Right", "Up", "Down"];

/// The sets of keys that the probe has asked for so far.
fn requests(log: &str) -> Vec<Value> {
    log.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

#[test]
fn keys_lead_from_the_menu_to_level_2_and_out() {
    let screen = Screen::new(640, 360);
    let mut game = Godot::game()
        .args(["--resolution", "640x360", "--fixed-fps", "20"])
        .arg("res://tests/shell/window_probe.tscn")
        .on(&screen)
        .spawn();
    game.wait_for("level 0, focus NewGame");
    screen.tap("Down");
    game.wait_for("level 0, focus Arcade");
    screen.tap("Return");

    let mut answered = 0;
    while !game.text().contains("level 2") {
        game.wait_until("keys to hold, or level 2", |log| {
            assert!(!log.contains("ERROR"), "{log}");
            requests(log).len() > answered || log.contains("level 2")
        });
        if let Some(request) = requests(&game.text()).get(answered) {
            let held = request["hold"].as_array().unwrap();
            let action = |key| if held.contains(&Value::from(key)) { "keydown" } else { "keyup" };
            screen.xdotool(&ARROWS.map(|key| [action(key), key]).concat());
            answered += 1;
        }
    }
    assert!(answered >= 2, "the ball left level 1 unsteered");

    for (key, focus) in [("Escape", "Resume"), ("Down", "NewGame"), ("Down", "MainMenu")] {
        screen.tap(key);
        game.wait_for(&format!("level 2, focus {focus}"));
    }
    screen.tap("Right");
    game.wait_for("level 2, focus Exit");
    screen.tap("Return");
    game.wait().assert_clean();
}
