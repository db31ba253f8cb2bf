//! The checks that run inside the engine.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};

use crate::engine::{self, Engine};
use crate::{log, paths, process};

/// The runner judges what is logged between this line and its summary.
const FIRST_LINE: &str = "Running tests\n";

#[derive(Default)]
struct Tally {
    passed: u32,
    failed: u32,
}

pub fn check_types(engine: &Engine) -> Result<()> {
    let _spinner = process::silent_step("Loading every script and scene");
    let home = tempfile::tempdir()?;
    let mut godot = scene(engine, "res://tests/load_sources.tscn", home.path());
    // Godot reports a script's warnings only to a debugger.
    let log = engine::run(godot.args(["--debug", "--ignore-error-breaks"]))?;
    ensure!(log::problems(&log).is_empty(), "Godot's warnings count as errors");
    let summary = log.lines().find(|line| line.ends_with(" sources loaded"));
    println!("{}", summary.with_context(|| format!("the check did not finish:\n{log}"))?);
    Ok(())
}

/// Runs each folder of suites in a process of its own, as many at once as there are cores.
pub fn run_suites(engine: &Engine, filter: Option<&str>) -> Result<()> {
    let spinner = process::silent_step("Running the GDScript suites");
    let filters =
        filter.map_or_else(suite_folders, |filter| Ok(BTreeSet::from([filter.into()])))?;
    let waiting = Mutex::new(filters);
    let total = Mutex::new(Tally::default());
    let next = || waiting.lock().expect("no worker panics").pop_first();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(filter) = next() {
                    let (tally, report) = run_suite(engine, &filter)
                        .unwrap_or_else(|why| (Tally { passed: 0, failed: 1 }, format!("{why:#}")));
                    spinner.suspend(|| println!("{filter} {report}"));
                    let mut total = total.lock().expect("no worker panics");
                    total.passed += tally.passed;
                    total.failed += tally.failed;
                }
            });
        }
    });
    drop(spinner);
    let Tally { passed, failed } = total.into_inner()?;
    println!("{passed} passed, {failed} failed");
    ensure!(passed > 0 && failed == 0, "GDScript tests failed");
    Ok(())
}

/// Returns the count, and what to print about it.
fn run_suite(engine: &Engine, filter: &str) -> Result<(Tally, String)> {
    let home = tempfile::tempdir()?;
    let mut godot = scene(engine, "res://tests/runner.tscn", home.path());
    let run = process::capture(godot.args(["--", filter]))?;
    let mut tally = judge(&run.text).with_context(|| format!("did not finish:\n{}", run.text))?;
    if !run.succeeded {
        tally.failed = tally.failed.max(1);
    }
    let report = match tally.failed {
        0 => format!("ok ({} tests)", tally.passed),
        _ => {
            let lines = run.text.lines().filter(|line| !line.starts_with("ok  "));
            format!("FAILED\n{}", lines.collect::<Vec<_>>().join("\n"))
        }
    };
    Ok((tally, report))
}

/// The runner's summary, with a failure added for each problem at start-up or exit, such as a leak.
fn judge(log: &str) -> Option<Tally> {
    let log = log.replace("\r\n", "\n");
    let (before, rest) = log.split_once(FIRST_LINE)?;
    let (tests, after) = rest.rsplit_once(" failed\n")?;
    let (passed, failed) = tests.lines().last()?.split_once(" passed, ")?;
    let outside = log::problems(before).len() + log::problems(after).len();
    Some(Tally {
        passed: passed.parse().ok()?,
        failed: failed.parse::<u32>().ok()? + outside as u32,
    })
}

/// A filter for each entry of `godot/tests/` that is, or holds, a suite.
fn suite_folders() -> Result<BTreeSet<String>> {
    let is_suite = |file: &std::path::PathBuf| file.to_string_lossy().ends_with("_test.gd");
    let mut filters = BTreeSet::new();
    for entry in fs::read_dir(paths::project().join("tests"))? {
        let entry = entry?;
        if paths::files_under(&entry.path())?.iter().any(is_suite) {
            let end = if entry.path().is_dir() { "/" } else { "" };
            filters.insert(format!("res://tests/{}{end}", entry.file_name().display()));
        }
    }
    Ok(filters)
}

/// Godot on one scene, with `user://` under `home` so that the player's saves are left alone.
fn scene(engine: &Engine, scene: &str, home: &Path) -> Command {
    let mut godot = engine.command(engine::HEADLESS);
    godot.arg(scene).envs(["HOME", "APPDATA", "XDG_DATA_HOME"].map(|name| (name, home)));
    godot
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counts(log: &str) -> Option<(u32, u32)> {
        judge(log).map(|tally| (tally.passed, tally.failed))
    }

    #[test]
    fn errors_during_tests_are_left_to_the_runner() {
        assert_eq!(counts("Running tests\nERROR: expected\n3 passed, 0 failed\n"), Some((3, 0)));
        assert_eq!(counts("Running tests\nFAIL a\n3 passed, 1 failed\n"), Some((3, 1)));
    }

    #[test]
    fn errors_at_start_up_and_leaks_at_exit_fail() {
        let log = "SCRIPT ERROR: a\nRunning tests\n3 passed, 0 failed\nWARNING: instances leaked\n";
        assert_eq!(counts(log), Some((3, 2)));
    }

    #[test]
    fn a_run_with_no_summary_has_no_verdict() {
        assert_eq!(counts("Running tests\nok   a\n"), None);
    }
}
