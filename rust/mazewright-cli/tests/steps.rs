//! `--steps FILE` as a user runs it.

#![allow(clippy::unwrap_used)]

use std::process::Command;

use mazewright::{Generator, Maze, OpenLoops, PlaceMarkers, Spot};

/// The exit status, and standard output or the error.
fn run(line: &str, file: &[u8]) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("steps.json"), file).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazewright"));
    command.args(line.split(' ')).args(["--steps", "steps.json"]).current_dir(&folder);
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn a_file_gives_the_librarys_level_however_it_is_typed_or_saved() {
    let gold =
        PlaceMarkers { kind: "gold".into(), count: 3, spot: Spot::DeadEnds, ..Default::default() };
    let level = Maze::default().with_step(OpenLoops::default()).with_step(gold).generate().unwrap();
    let clean = r#"{"steps": [{"step": "open_loops"},
        {"step": "place_markers", "kind": "gold", "count": 3, "spot": "dead_ends"}]}"#;
    let typed = r#" [{"Step": "Open Loops"},
        {"SPOT": "dead-ends ", "step": "place-markers", "kind": " gold", "count": 3.0}]"#;
    let from_notepad = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let utf_16: Vec<u8> = from_notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [clean.as_bytes(), typed.as_bytes(), from_notepad.as_bytes(), &utf_16] {
        assert_eq!(run("maze --format json", file), (0, level.to_json()));
    }
    assert_eq!(run("stats maze --seeds 1..3", clean.as_bytes()).0, 0);
}

#[test]
fn the_manuals_file_works() {
    let manual = include_str!("../../../docs/open-levels.md");
    let file = manual.split("```json").nth(1).unwrap().split("```").next().unwrap();
    let (status, level) = run("maze --format json", file.as_bytes());
    assert_eq!((status, level.matches("treasure").count()), (0, 4), "{level}");
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (step, cause) in [
        (r#""step": "place_markers", "cuont": 3"#, "unknown field \"cuont\""),
        (r#""step": "open_loops", "area": "rooms""#, "unknown field \"area\""),
        (r#""step": "place_marker""#, "\"place_marker\" is no step"),
        (r#""kind": "torch""#, "needs a \"step\""),
        (r#""step": "place_markers", "spot": "wall""#, "spot: unknown variant `wall`"),
        (r#""step": "place_markers", "min_distance": "far""#, "min_distance: invalid type"),
        (r#""step": "place_markers", "count": 1e30"#, "count: "),
        (r#""step": "place_markers", "count": 1, "Count": 2"#, "count is given twice"),
        (r#""step": "place_markers", "count": 1, "density": 0.1"#, "density or count, not both"),
        (r#""step": "open_loops", "count": 4"#, "count is for"),
        (r#""step": "paint_ground", "coverage": 30"#, "coverage: must be from 0 to 1"),
    ] {
        let (status, said) = run("maze", format!("[\n{{{step}}}\n]").as_bytes());
        assert!(status == 2 && said.contains(cause) && said.contains("line 2"), "{step}: {said}");
    }
    assert!(run("maze", br#"{"stpes": []}"#).1.contains("stpes"));
}
