//! The rows that are measured inside Godot, by the scenes in `godot/tests/bench`.

use anyhow::{Result, ensure};
use mazewright_tests::{Godot, Log, Screen};

use crate::row::Row;

pub fn builder() -> Result<Vec<Row>> {
    rows(&Godot::game().fixed_fps(None).arg("res://tests/bench/builder_bench.tscn").run())
}

/// Times are taken with nothing drawn, and draw calls in a window.
pub fn game() -> Result<Vec<Row>> {
    let scene = || Godot::game().timeout(1800).arg("res://tests/bench/game_bench.tscn");
    let mut all = rows(&scene().run())?;
    let screen = Screen::new(640, 360);
    let window = ["--resolution", "640x360", "--fixed-fps", "60"];
    all.extend(rows(&scene().on(&screen).args(window).run())?);
    Ok(all)
}

fn rows(log: &Log) -> Result<Vec<Row>> {
    let rows = log
        .json_lines()
        .into_iter()
        .map(serde_json::from_value)
        .collect::<Result<Vec<Row>, _>>()?;
    ensure!(!rows.is_empty(), "the scene printed no row:\n{}", log.text);
    Ok(rows)
}
