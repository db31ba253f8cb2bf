//! The rows that are measured inside Godot, by the scenes in `godot/tests/bench`.

use anyhow::{Result, ensure};
use mazewright_tests::{Godot, Log, Screen};

use crate::row::Row;

pub fn builder() -> Result<Vec<Row>> {
    rows(&Godot::game().arg("res://tests/bench/builder_bench.tscn").run())
}

/// Draw calls are counted only where something is drawn, so the game needs a window.
pub fn game() -> Result<Vec<Row>> {
    let screen = Screen::new(640, 360);
    rows(&Godot::game().on(&screen).arg("res://tests/bench/game_bench.tscn").run())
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
