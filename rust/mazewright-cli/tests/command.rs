//! The `mazewright` command as a user runs it.

#![allow(clippy::unwrap_used)]

use std::path::Path;
use std::process::Command;

use mazewright::{Cave, Color, Connection, Dungeon, Generator, KeyPlacement, Level, LockKey, Maze};
use tempfile::tempdir;

/// The exit status, standard output and standard error.
fn run(folder: &Path, line: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazewright"));
    let output = command.args(line.split(' ')).current_dir(folder).output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, errors)
}

fn printed(line: &str) -> String {
    let (status, out, errors) = run(Path::new("."), line);
    assert_eq!((status, errors.as_str()), (0, ""), "{line}");
    out
}

#[test]
fn flags_give_the_level_of_the_same_settings_in_the_library() {
    let strata_colors = vec![Color::hex(0x112233), Color::hex(0xaabbcc)];
    let (connection, key_placement) = (Connection::Vertical, KeyPlacement::AnyEarlier);
    let cases: [(&str, Box<dyn Generator>); 8] = [
        ("maze", Box::new(Maze::default())),
        ("dungeon", Box::new(Dungeon::default())),
        ("lock-key", Box::new(LockKey::default())),
        ("cave", Box::new(Cave::default())),
        (
            "maze --width 5 --wall_width 2 --locks 1 --seed -9223372036854775808",
            Box::new(
                Maze { width: 5, wall_width: 2, locks: 1, ..Maze::default() }.with_seed(i64::MIN),
            ),
        ),
        (
            "dungeon --rooms 4..6 --connection Vertical --smoothing false",
            Box::new(Dungeon {
                min_rooms: 4,
                max_rooms: 6,
                connection,
                smoothing: false,
                ..Dungeon::default()
            }),
        ),
        (
            "lock-key --key-placement any-earlier",
            Box::new(LockKey { key_placement, ..LockKey::default() }),
        ),
        (
            "cave --mountain --strata-colors #112233,AABBCC",
            Box::new(Cave { mountain: true, strata_colors, ..Cave::default() }),
        ),
    ];
    for (line, generator) in cases {
        let level = generator.generate().unwrap();
        assert_eq!(printed(line), level.to_text());
        assert_eq!(Level::from_json(&printed(&format!("{line} --format json"))).unwrap(), level);
    }
}

#[test]
fn bad_input_gives_status_2_and_one_line_that_names_it() {
    let folder = tempdir().unwrap();
    let cases = [
        ("maze --width 0", "width"),
        ("maze --height -4", "height"),
        ("maze --width 99999999999", "width"),
        ("maze --width 60000 --height 60000", "width"),
        ("maze --seed x", "seed"),
        ("maze --locks 500", "locks"),
        ("maze --widht 3", "--width"),
        ("maze --format gif", "format"),
        ("maze --scale 0 --out a.png", "scale"),
        ("maze --out nowhere/a.json", "nowhere"),
        ("dungeon --rooms 9..3", "rooms"),
        ("dungeon --rooms -3", "rooms"),
        ("dungeon --rooms 500", "rooms"),
        ("lock-key --depth 40", "depth"),
        ("cave --roughness NaN", "roughness"),
        ("cave --strata-colors red", "strata-colors"),
        ("stats maze --seeds 0..99999999999", "seeds"),
        ("sheet maze --seeds 0..9999 --scale 99 --out a.png", "seeds"),
        ("check missing.json", "missing.json"),
    ];
    for (line, name) in cases {
        let (status, out, errors) = run(folder.path(), line);
        assert_eq!((status, out.as_str(), errors.lines().count()), (2, "", 1), "{line}: {errors}");
        assert!(errors.contains(name), "{line}: {errors}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn check_tells_sound_from_unsound_from_unreadable() {
    let folder = tempdir().unwrap();
    let check = |bytes: &[u8]| {
        std::fs::write(folder.path().join("level"), bytes).unwrap();
        run(folder.path(), "check level")
    };
    let json = printed("dungeon --format json");
    assert_eq!(check(json.as_bytes()).0, 0);
    assert_eq!(check(printed("cave --locks 2").as_bytes()).0, 0);
    // What `>` writes in Windows PowerShell.
    let utf16: Vec<u8> =
        format!("\u{feff}{json}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(check(&utf16).0, 0);

    let (status, report, _) = check(b"######\n#@Aa>#\n######\n");
    assert!(status == 1 && report.contains("at (3, 1): key 0 cannot be reached"), "{report}");
    let (status, _, errors) = check(&json.as_bytes()[..200]);
    assert!(status == 2 && errors.contains("cut short"), "{errors}");
}

#[test]
fn the_ending_of_the_file_chooses_the_format() {
    let folder = tempdir().unwrap();
    assert_eq!(run(folder.path(), "maze --scale 2 --out a.PNG").0, 0);
    let file = std::io::Cursor::new(std::fs::read(folder.path().join("a.PNG")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    let picture = Maze::default().generate().unwrap().to_picture(2).unwrap();
    assert!(pixels == picture.cells().as_flattened());
}

#[test]
fn stats_agree_with_the_library() {
    let length = |seed| {
        Maze::default().with_seed(seed).generate().unwrap().metrics().unwrap().solution_length
    };
    let mut lengths = [-1, 0, 1].map(length);
    lengths.sort_unstable();
    let table = printed("stats maze --seeds -1..1");
    let row = table.lines().find(|row| row.starts_with("solution_length")).unwrap();
    let columns: Vec<&str> = row.split_whitespace().collect();
    assert_eq!([columns[1], columns[3], columns[5]], lengths.map(|length| length.to_string()));
}

#[test]
fn every_example_in_the_help_runs() {
    let folder = tempdir().unwrap();
    let help = printed("--help");
    let examples: Vec<&str> =
        help.lines().filter_map(|line| line.strip_prefix("  mazewright ")).collect();
    assert!(examples.len() >= 5);
    for example in examples {
        assert_eq!(run(folder.path(), example).0, 0, "{example}");
    }
    assert!(std::fs::read(folder.path().join("sheet.png")).unwrap().starts_with(b"\x89PNG"));
}
