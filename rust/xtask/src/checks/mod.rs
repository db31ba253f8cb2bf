//! `cargo xtask test`: every check and test, in parts.

mod browser;
mod lint;
mod prerequisites;
mod python;
mod scripts;

use std::time::Instant;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::engine::Engine;
use crate::extension::Library;
use crate::{process, project};

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Part {
    /// rustfmt, clippy, gdformat, gdlint, ruff, and the list of licences
    Lint,
    /// Load every script and scene of the game and the addon, with warnings as errors
    Types,
    /// The GDScript suites in godot/tests/
    Suites,
    /// Rust's tests, with those that drive the game and the editor
    Rust,
    /// The addon's package and the game's exports, built optimised and then run
    Ship,
    /// The web export, played in Chromium. Skipped where there is no web template
    Web,
}

/// Runs `part`, or all parts. One that fails does not stop the others.
pub fn run(part: Option<Part>, filter: Option<&str>) -> Result<()> {
    let parts = part.map_or(Part::value_variants().to_vec(), |part| vec![part]);
    prerequisites::provide(&parts)?;
    if parts == [Part::Lint] {
        return lint::run();
    }
    let engine = Engine::obtain()?;
    project::prepare(&engine, Library::Development)?;

    let mut summary = Vec::new();
    let mut failed = Vec::new();
    for &part in &parts {
        let started = Instant::now();
        let name = format!("{part:?}").to_lowercase();
        if part == Part::Web
            && let Some(obstacle) = browser::obstacle(&engine)
        {
            ensure!(parts.len() > 1, "NOTHING WAS TESTED IN A BROWSER: {obstacle}");
            summary.push(format!("{name:<7}SKIPPED: NOTHING WAS TESTED IN A BROWSER: {obstacle}"));
            continue;
        }
        let outcome = run_part(part, &engine, filter);
        let verdict = if outcome.is_ok() { "ok" } else { "FAILED" };
        summary.push(format!("{name:<7}{verdict:<7}{:>4} s", started.elapsed().as_secs()));
        if let Err(error) = outcome {
            eprintln!("error: {error:#}");
            failed.push(format!("`cargo xtask test {name}`"));
        }
    }
    eprintln!("\n{}", summary.join("\n"));
    ensure!(failed.is_empty(), "to see the failures again, run {}", failed.join(", "));
    Ok(())
}

fn run_part(part: Part, engine: &Engine, filter: Option<&str>) -> Result<()> {
    // The extension has no Rust tests, and building it with the rest would compile gdext again.
    let cargo_test = |selection: &[&str], options: &[&str]| {
        process::step("Running Rust tests");
        let mut cargo = process::cargo(&["test", "--no-fail-fast", "--workspace"]);
        cargo.args(["--exclude", "mazewright-godot", "--exclude", "mazewright-bench"]);
        cargo.args(selection).arg("--").args(options).args(filter);
        process::run(cargo.env("GODOT4_BIN", &engine.path))
    };
    match part {
        Part::Lint => lint::run(),
        Part::Types => scripts::check_types(engine),
        Part::Suites => scripts::run_suites(engine, filter),
        Part::Rust => cargo_test(&[], &[]),
        Part::Ship => cargo_test(&["--test", "ship"], &["--ignored"]),
        Part::Web => browser::run(engine, filter),
    }
}
