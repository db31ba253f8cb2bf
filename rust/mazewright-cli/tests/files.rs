//! What the command writes and checks: Tiled maps, missions, and files that cannot be written.

#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::tempdir;

const MISSION: &str = include_str!("../../../tests/fixtures/mission-format-1.json");

/// The exit status, and all that was printed.
fn run(folder: &Path, line: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazewright"));
    let output = command.args(line.split(' ')).current_dir(folder).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

fn check(text: &str, name: &str) -> (i32, String) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    run(folder.path(), &format!("check {name}"))
}

/// The sample mission as a Tiled map, after `edit` has changed the map and its list of objects.
fn check_edited(edit: impl FnOnce(&mut Value, &mut Vec<Value>)) -> (i32, String) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("mission.json"), MISSION).unwrap();
    assert_eq!(run(folder.path(), "mission mission.json --out map.tmj").0, 0);
    let mut map: Value =
        serde_json::from_slice(&fs::read(folder.path().join("map.tmj")).unwrap()).unwrap();
    let mut objects = map["layers"][1]["objects"].as_array().unwrap().clone();
    edit(&mut map, &mut objects);
    map["layers"][1]["objects"] = objects.into();
    check(&map.to_string(), "map.tmj")
}

fn find<'a>(objects: &'a mut [Value], class: &str, name: &str) -> &'a mut Value {
    objects.iter_mut().find(|object| object["type"] == class && object["name"] == name).unwrap()
}

#[test]
fn a_tiled_map_is_judged_as_its_level_is() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("mission.json"), MISSION).unwrap();
    for generator in
        ["mission mission.json --corridor-width 2", "cave --mountain --locks 1", "dungeon"]
    {
        let verdicts = ["json", "txt", "tmx", "TMJ"].map(|ending| {
            assert_eq!(
                run(folder.path(), &format!("{generator} --out level.{ending}")),
                (0, String::new())
            );
            run(folder.path(), &format!("check level.{ending}"))
        });
        assert!(
            verdicts.iter().all(|verdict| *verdict == verdicts[0] && verdict.0 == 0),
            "{verdicts:?}"
        );
    }
    assert!(fs::read(folder.path().join("mazewright-tiles.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn maps_that_tiled_has_saved_are_read() {
    let saved = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saved_by_tiled");
    for name in ["map.tmx", "map.tmj", "packed.tmx", "packed.tmj"] {
        let (status, report) = run(&saved, &format!("check {name}"));
        assert!(status == 0 && report.contains("keys: 2, doors: 5"), "{name}: {report}");
    }
}

#[test]
fn edits_to_a_tiled_map_change_the_verdict() {
    let (status, report) = check_edited(|_, objects| {
        let exit = find(objects, "exit", "").clone();
        let key = find(objects, "key", "big");
        (key["x"], key["y"]) = (json!(exit["x"].as_f64().unwrap() + 3.5), exit["y"].clone());
    });
    assert!(status == 1 && report.contains("unwinnable"), "{report}");

    // A ledge dragged from the tile set, in place of the secret door, leads where nothing leads back.
    let (status, report) = check_edited(|_, objects| {
        let secret = objects
            .iter_mut()
            .find(|door| door["properties"].to_string().contains("secret"))
            .unwrap();
        let way = ["up", "right", "down", "left"]
            .iter()
            .position(|way| secret.to_string().contains(&format!("\"{way}\"")));
        (secret["gid"], secret["type"], secret["properties"]) =
            (json!(161 + way.unwrap()), json!(""), json!([]));
    });
    assert!(status == 1 && report.contains("trap") && report.contains("one-way"), "{report}");
}

#[test]
fn a_faulty_tiled_map_is_refused_with_its_cause() {
    type Edit = fn(&mut Value, &mut Vec<Value>);
    let faults: [(Edit, &str); 7] = [
        (
            |_, objects| objects.retain(|object| object["type"] != "start"),
            "one object of the class \"start\"",
        ),
        (|_, objects| find(objects, "exit", "")["x"] = json!(-40), "outside"),
        (|map, _| map["layers"][0]["data"] = json!([1, 2]), "layer \"Tiles\": it has fewer tiles"),
        (|map, _| map["orientation"] = json!("isometric"), "not orthogonal"),
        (|map, _| map["width"] = json!(4_000_000_000_u32), "past the limit"),
        (|map, _| map["tilesets"][0]["tiles"] = json!([]), "the class \"floor\""),
        (|map, _| map["tilesets"] = json!([{"firstgid": 1, "source": "lost.tsx"}]), "lost.tsx"),
    ];
    for (edit, cause) in faults {
        let (status, report) = check_edited(edit);
        assert!(status == 2 && report.contains(cause) && report.lines().count() == 1, "{report}");
    }
}

#[test]
fn check_judges_a_mission() {
    assert_eq!(check(MISSION, "m.json"), (0, "sound: rooms: 6, links: 6\n".into()));
    let (status, report) = check(&MISSION.replace("\"secret\"", "\"one_way\""), "m");
    assert!(status == 1 && report.starts_with("not sound: trap: "), "{report}");
    for (text, cause) in [
        (MISSION.replace("\"links\"", "\"link\""), "unknown field `link`"),
        (MISSION.replace("]}]}", "]},]}"), "not a mission's JSON: trailing comma at line 15"),
        (format!("// mine\n{MISSION}"), "line 1: JSON can have no comments"),
    ] {
        let (status, report) = check(&text, "m.json");
        assert!(status == 2 && report.contains(cause), "{report}");
    }
}

#[test]
fn an_unknown_ending_is_refused_unless_a_format_is_given() {
    let folder = tempdir().unwrap();
    for line in ["maze --out level.tscn", "sheet maze --out level.tscn"] {
        let (status, report) = run(folder.path(), line);
        assert!(status == 2 && report.starts_with("error: out: "), "{report}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    assert_eq!(run(folder.path(), "maze --out level.map --format text").0, 0);
    assert_eq!(run(folder.path(), "check level.map").0, 0);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_loses_nothing() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("old.json"), "precious").unwrap();
    for name in ["old.json", "new.json"] {
        let script = format!("trap '' XFSZ; ulimit -f 1; \"$0\" cave --out {name}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_mazewright")]).current_dir(folder.path());
        assert_eq!(shell.output().unwrap().status.code(), Some(2));
    }
    assert_eq!(fs::read_to_string(folder.path().join("old.json")).unwrap(), "precious");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn writing_through_a_link_keeps_the_link() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("real.txt"), "old").unwrap();
    std::os::unix::fs::symlink("real.txt", folder.path().join("link.txt")).unwrap();
    assert_eq!(run(folder.path(), "maze --out link.txt").0, 0);
    assert_eq!(run(folder.path(), "check real.txt").0, 0);
}
