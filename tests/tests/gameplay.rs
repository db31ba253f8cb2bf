//! The bots and the ball, each in an engine of its own.

// A helper that cannot do its job fails the test that called it.
#![allow(clippy::unwrap_used)]

use mazewright_tests::Godot;
use serde_json::Value;

/// Play is the same at any frame rate, and a low one spends the least on frames.
fn sweep(arguments: &str) -> Vec<Value> {
    let godot = Godot::game().fixed_fps(Some(10)).arg("res://tests/bench/sweep.tscn");
    godot.user_args(arguments.split(' ')).timeout(7200).run().json_lines()
}

fn count_clearing(runs: &[Value], floors: u64) -> usize {
    runs.iter().filter(|run| run["cleared"].as_u64().unwrap() >= floors).count()
}

fn assert_no_death_was_hopeless(runs: &[Value]) {
    for run in runs {
        for death in run["deaths"].as_array().unwrap() {
            assert_eq!(death["winnable"], true, "{run}");
        }
    }
}

fn assert_flat_memory(floors: u64, first_floor: u64) {
    let lines = sweep(&format!("--endurance --floors {floors} --first-floor {first_floor}"));
    let (run, samples) = lines.split_last().unwrap();
    assert_eq!(run["cleared"], floors, "{run}");
    let peak = |part: &[Value], field: &str| {
        part.iter().map(|sample| sample[field].as_f64().unwrap()).fold(0.0, f64::max)
    };
    let (early, late) = samples.split_at(samples.len() / 2);
    for field in ["bytes", "objects", "resident_kib"] {
        let (early, late) = (peak(early, field), peak(late, field));
        println!("{field}: at most {early} in the first half, and {late} in the second");
        assert!(late <= early * 1.05, "{field} grew from {early} to {late}");
    }
    assert!(peak(samples, "orphans") < 1.0, "nodes were left outside the tree");
}

fn timed_input(frames_per_second: Option<u32>) -> Godot {
    Godot::game().fixed_fps(frames_per_second).arg("res://tests/gameplay/timed_input.tscn")
}

#[test]
fn the_bot_clears_six_arcade_levels_on_each_of_twenty_seeds() {
    let runs = sweep("--mode arcade --seeds 20 --floors 6");
    assert_eq!(count_clearing(&runs, 6), 20, "{runs:?}");
}

#[test]
fn the_expert_climbs_cinder_and_a_floor_of_each_later_kind() {
    let runs = sweep("--seeds 3 --floors 8");
    assert_eq!(count_clearing(&runs, 8), 3, "{runs:?}");
    assert_no_death_was_hopeless(&runs);
}

#[test]
#[ignore = "takes minutes"]
fn the_expert_climbs_twelve_floors_on_48_of_50_seeds() {
    let runs = sweep("--seeds 50 --floors 12");
    assert!(count_clearing(&runs, 12) >= 48, "{runs:?}");
    assert_no_death_was_hopeless(&runs);
}

#[test]
fn the_newcomer_beats_the_first_boss_in_most_runs() {
    let runs = sweep("--bot newcomer --seeds 12 --floors 4");
    assert!(count_clearing(&runs, 4) >= 7, "{runs:?}");
    assert_no_death_was_hopeless(&runs);
}

#[test]
fn memory_is_flat_over_the_largest_floors() {
    assert_flat_memory(12, 100);
}

#[test]
#[ignore = "takes minutes"]
fn memory_is_flat_over_500_floors() {
    assert_flat_memory(500, 1);
}

#[test]
fn the_same_timed_input_gives_the_same_path_at_any_frame_rate() {
    let [slow, usual, fast] = [30, 60, 144].map(|rate| timed_input(Some(rate)).run().json_lines());
    let path = usual[0]["path"].as_array().unwrap();
    assert!(path.windows(2).filter(|pair| pair[0] != pair[1]).count() > 20, "it barely moved");
    assert_eq!(slow, usual);
    assert_eq!(fast, usual);
}

#[test]
fn the_ball_never_passes_a_wall_across_a_stall() {
    let hits = timed_input(None).user_args(["--stall"]).run().json_lines();
    assert_eq!(hits.len(), 6);
    for hit in hits {
        assert_eq!(hit["on_floor"], true, "{hit}");
        assert!(hit["moved"].as_f64().unwrap() > 1.0, "{hit}");
    }
}
