//! Real key presses under real keyboard layouts.
#![cfg(target_os = "linux")]

use std::process::Command;

use mazewright_tests::{Godot, Screen};

// X key codes, which name a place on the keyboard. On QWERTY these are W, D and the right arrow.
const UP: &str = "25";
const RIGHT: &str = "40";
const RIGHT_ARROW: &str = "114";

#[test]
fn keys_steer_by_their_place_and_are_labelled_by_the_layout() {
    for (layout, labels) in [("fr", "Z S Q D"), ("ua", "Ц І Ф В")] {
        let screen = Screen::new(640, 360);
        let set = Command::new("setxkbmap").args(["-display", screen.display(), layout]).status();
        assert!(set.unwrap().success());
        let probe = ["--max-fps", "20", "res://tests/input/keys_probe.tscn"];
        let mut game = Godot::game().on(&screen).args(probe).timeout(120).spawn();
        game.wait_for(&format!("labels: {labels}"));

        screen.hold(RIGHT);
        game.wait_for("steering: (1, 0)");
        screen.hold(RIGHT_ARROW);
        screen.release(RIGHT);
        screen.hold(UP);
        game.wait_for("steering: (1, -1)");
        screen.release(RIGHT_ARROW);
        game.wait_for("steering: (0, -1)");
        assert!(!game.text().contains("steering: (0, 0)"), "one key cancelled another");
        screen.release(UP);
        game.wait_for("steering: (0, 0)");
        game.kill().assert_clean();
    }
}
