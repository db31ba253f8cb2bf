//! `mazewright mission` as a user runs it.

#![allow(clippy::unwrap_used)]

use std::process::Command;

use mazewright::{Generator, Link, Mission, MissionCycles, MissionDungeon, MissionRoom};

const KEEP: &str = r#"{"format": 1, "start": "yard", "exit": "tower",
    "rooms": [{"name": "yard"}, {"name": "well", "keys": ["iron"]}, {"name": "tower"}],
    "links": [{"from": "yard", "to": "well"}, {"from": "yard", "to": "tower", "key": "iron"}]}"#;

/// The exit status and all that is printed, with `mission` as the file `keep.json`.
fn run(line: &str, mission: &str) -> (Option<i32>, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("keep.json"), mission).unwrap();
    let program = env!("CARGO_BIN_EXE_mazewright");
    let output = Command::new(program).args(line.split(' ')).current_dir(&folder).output().unwrap();
    let printed = if output.status.success() { output.stdout } else { output.stderr };
    (output.status.code(), String::from_utf8(printed).unwrap())
}

#[test]
fn a_file_or_a_number_of_rooms_gives_the_librarys_level() {
    let given = MissionDungeon { mission: Mission::from_json(KEEP).ok(), ..Default::default() };
    let cycles = MissionCycles { rooms: 9, hub_weight: 0.0, ..Default::default() };
    let drawn = MissionDungeon { cycles, ..Default::default() };
    for (words, dungeon) in [("keep.json", given), ("--rooms 9 --hub-weight 0", drawn)] {
        let level = dungeon.with_seed(4).generate().unwrap().to_json();
        assert_eq!(run(&format!("mission {words} --seed 4 --format json"), KEEP), (Some(0), level));
    }
}

#[test]
fn sheets_and_stats_take_a_file() {
    assert_eq!(run("sheet mission keep.json --seeds 1..2 --out keep.png", KEEP).0, Some(0));
    let (_, table) = run("stats mission keep.json --seeds 1..3", KEEP);
    let rooms = table.lines().find(|line| line.starts_with("rooms")).unwrap();
    assert!(rooms.ends_with(" 3.0"), "{table}");
}

#[test]
fn a_refusal_is_one_line_with_its_cause() {
    let mut tangle = Mission::from_json(KEEP).unwrap();
    for name in ["ward", "moat", "gate"] {
        tangle.rooms.push(MissionRoom::new(name));
        tangle.links.extend(["yard", "well", "tower"].map(|to| Link::new(name, to, None)));
    }
    let ledge = KEEP.replace(r#""to": "well""#, r#""to": "well", "kind": "one_way""#);
    let cases = [
        ("mission keep.json", tangle.to_json(), r#"the link from "gate" to "tower" mends that"#),
        ("mission keep.json", ledge, "unwinnable"),
        ("mission keep.json", KEEP.replace("links", "lnks"), "lnks"),
        ("mission keep.json --rooms 9", KEEP.into(), "cannot be used with '--rooms"),
        ("mission lost.json", KEEP.into(), "cannot read lost.json"),
        ("mission --rooms 201", KEEP.into(), "rooms: must be at most 200"),
    ];
    for (line, file, cause) in cases {
        let (status, error) = run(line, &file);
        assert!(
            status == Some(2) && error.lines().count() == 1 && error.contains(cause),
            "{error}"
        );
    }
}
