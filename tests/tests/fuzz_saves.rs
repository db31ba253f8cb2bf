//! Long runs of the GDScript fuzzers in `godot/tests/fuzz`, under a memory cap.
#![cfg(target_os = "linux")]

use std::time::{Duration, Instant};

use mazewright_tests::{Godot, godot_bin, root};

const LENGTH: Duration = Duration::from_secs(600);
const MEMORY_CAP: &str = "--data=1000000000";

/// Runs a suite with one seed after another.
fn fuzz(suite: &str) {
    let start = Instant::now();
    let mut cases = 0;
    for seed in (1..).take_while(|_| start.elapsed() < LENGTH) {
        let capped = Godot::program("prlimit").arg(MEMORY_CAP).arg(godot_bin());
        let runner = capped.arg("--path").arg(root().join("godot")).arg("res://tests/runner.tscn");
        let log = runner.env("FUZZ_SEED", seed.to_string()).user_args([suite]).spawn().wait();
        let passed = log.status.success() && log.text.contains(" passed, 0 failed");
        assert!(passed, "{}\nFUZZ_SEED={seed} fails", log.text);
        let counts = log.text.lines().filter_map(|line| line.strip_prefix("fuzzed: "));
        cases += counts.filter_map(|count| count.parse::<u64>().ok()).sum::<u64>();
    }
    println!("{suite}: {cases} cases");
    assert!(cases > 0);
}

#[test]
#[ignore = "takes ten minutes"]
fn saved_runs() {
    fuzz("fuzz/saved_runs");
}

#[test]
#[ignore = "takes ten minutes"]
fn settings_scores_and_ghosts() {
    fuzz("fuzz/small_files");
}

#[test]
#[ignore = "takes ten minutes"]
fn seed_codes() {
    fuzz("fuzz/seed_codes");
}
