use mazewright::{Cave, Dungeon, Generator, Level, LockKey, Maze};

const SAMPLE: &str = include_str!("../../fixtures/level-format-1.json");
const SAMPLE_2: &str = include_str!("../../fixtures/level-format-2.json");
const TEXT_2: &str = include_str!("../../fixtures/level-format-2.txt");

fn samples() -> Vec<Level> {
    let generators: [Box<dyn Generator>; 6] = [
        Box::new(Maze { width: 1, height: 1, ..Maze::default() }),
        Box::new(Maze { locks: 29, ..Maze::default() }.with_seed(i64::MAX)),
        Box::new(Dungeon { locks: 2, ..Dungeon::default() }.with_seed(i64::MIN)),
        Box::new(LockKey { entrances: 2, ..LockKey::default() }),
        Box::new(Cave { locks: 2, ..Cave::default() }),
        Box::new(Cave { mountain: true, ..Cave::default() }),
    ];
    generators.iter().map(|generator| generator.generate().unwrap()).collect()
}

#[test]
fn the_format_1_fixture_opens_whole() {
    let level = Level::from_json(SAMPLE).unwrap();
    assert_eq!(level.verify(), []);
    assert_eq!(level.to_json(), SAMPLE);
    assert_eq!(level.seed, 9_007_199_254_740_993);
}

#[test]
fn json_keeps_everything() {
    for level in samples() {
        assert_eq!(Level::from_json(&level.to_json()).unwrap(), level);
    }
}

#[test]
fn text_keeps_what_play_needs() {
    for level in samples() {
        let read = Level::from_text(&level.to_text()).unwrap();
        assert_eq!((&read.tiles, read.start, read.exit), (&level.tiles, level.start, level.exit));
        assert_eq!((&read.keys, read.exit_key), (&level.keys, level.exit_key));
        assert!(
            read.doors.len() == level.doors.len()
                && level.doors.iter().all(|door| read.doors.contains(door))
        );
        assert!(
            read.markers.len() == level.markers.len()
                && level.markers.iter().all(|marker| read.markers.contains(marker))
        );
    }
}

#[test]
fn files_as_editors_save_them_read_the_same() {
    let text = "#####\n#@a>#\n#####\nexit needs 0\nmarker Spike trap at 2,1\n";
    let edits: [fn(&str) -> String; 7] = [
        |file| file.replace('\n', "\r\n"),
        |file| file.replace('\n', "\r"),
        |file| file.replace('\n', "  \n"),
        |file| file.replace('\n', "\n\n"),
        |file| format!("\u{feff}{file}"),
        |file| format!("\n \n{}", file.trim_end()),
        |file| {
            file.replace("exit needs", "Exit  NEEDS")
                .replace("2,1", "2, 1")
                .replace("\"chest", "\"Chest")
        },
    ];
    for edit in edits {
        assert_eq!(
            Level::from_text(&edit(text)),
            Ok(Level::from_text(text).unwrap()),
            "{:?}",
            edit(text)
        );
        assert_eq!(Level::from_json(&edit(SAMPLE)), Level::from_json(SAMPLE));
    }
}

#[test]
fn spaces_at_the_ends_of_rows_change_nothing() {
    for level in samples().into_iter().chain([Level::from_json(SAMPLE_2).unwrap()]) {
        let text = level.to_text();
        let trimmed: Vec<&str> = text.lines().map(str::trim_end).collect();
        for edited in [trimmed.join("\n"), text.replace('\n', " \n"), text.replace('\n', "\n\n")] {
            assert_eq!(Level::from_text(&edited), Level::from_text(&text), "{edited}");
        }
    }
    assert_eq!(Level::from_text(" ##  \n#@>#  \n ##  ").unwrap().tiles.width(), 4);
}

#[test]
fn a_text_that_is_cut_in_its_notes_is_refused() {
    let text = Dungeon::default().generate().unwrap().to_text();
    for length in text.find("format").unwrap() + 2..text.trim_end().len() {
        assert!(Level::from_text(&text[..length]).is_err(), "{}", &text[..length]);
    }
    let message = Level::from_text(&text.replace("exit needs 0\nend\n", "")).unwrap_err();
    assert!(message.to_string().contains("cut short"), "{message}");
}

#[test]
fn the_format_2_fixtures_open_whole() {
    let level = Level::from_json(SAMPLE_2).unwrap();
    assert_eq!(level.verify(), []);
    assert_eq!((level.to_json().as_str(), level.to_text().as_str()), (SAMPLE_2, TEXT_2));
    let mut in_play = Level { seed: 0, rooms: Vec::new(), ..level };
    in_play.doors.iter_mut().for_each(|door| door.tags.clear());
    assert_eq!(Level::from_text(TEXT_2), Ok(in_play));
}

#[test]
fn format_1_may_use_the_later_names_in_its_own_way() {
    let own = SAMPLE.replace("\"key\":0", "\"key\":0,\"kind\":\"oak\",\"tags\":7");
    assert_ne!(own, SAMPLE);
    assert_eq!(Level::from_json(&own), Level::from_json(SAMPLE));
    assert!(Level::from_json(&own.replace("\"format\": 1", "\"format\": 2")).is_err());
}

#[test]
fn every_truncation_gets_a_message() {
    for length in 0..SAMPLE.trim_end().len() {
        let message = Level::from_json(&SAMPLE[..length]).unwrap_err().to_string();
        assert!(message.contains("cut short") || SAMPLE[..length].ends_with("0."), "{message}");
    }
}

#[test]
fn inconsistent_json_names_the_cause() {
    let faults = [
        ("\"format\": 1", "\"format\": 3", "newer Mazewright"),
        ("{", "// mine\n{", "line 1: JSON can have no comments"),
        ("\"format\": 1,", "", "missing field `format`"),
        ("\"9007199254740993\"", "\"seven\"", "seed"),
        ("\"width\": 7", "\"width\": 8", "row 0 has 7 tiles, but width is 8"),
        ("\"width\": 7", "\"width\": -7", "at least 1"),
        ("\"width\": 7", "\"width\": 2000000000", "limit"),
        ("\"width\": 7", "\"width\": 7.5", "7.5"),
        ("\"height\": 5", "\"height\": 6", "5 rows, but height is 6"),
        ("#.#####", "#x#####", "'x' at (1, 2)"),
        ("\"start\": [1,3]", "\"start\": [1,30]", "start: (1, 30) is outside"),
        ("\"id\":0", "\"id\":70000", "key id 70000"),
        ("[[3,1]]", "[]", "has no tiles"),
        ("[[3,1]]", "[[-3,1]]", "doors: (-3, 1)"),
        ("[1,1,5,3]", "[1,1,2147483647,3]", "room 0"),
        ("\"parent\":0", "\"parent\":1", "not inside its parent"),
        ("\"parent\":0", "\"parent\":9", "not inside its parent"),
        ("\"facing\":[0,1]", "\"facing\":[0,2]", "facing"),
        ("[0,0,0,0,0,0,0]", "[0]", "surface"),
        ("\"thickness\":2", "\"thickness\":0", "thickness"),
        ("#9fb0c4", "blue", "not a colour"),
    ];
    for (sound, broken, expected) in faults {
        assert!(SAMPLE.contains(sound), "{sound}");
        let message = Level::from_json(&SAMPLE.replace(sound, broken)).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn faulty_text_names_the_cause() {
    let faults = [
        ("", "no map"),
        ("###\n#>#", "no start"),
        ("@@>", "two starts"),
        ("###\n@%>", "line 2, column 2"),
        ("@>\nkey 0 at 9,9", "line 2: (9, 9) is outside"),
        ("@.>\nmarker Door at 1,0", "\"Door\" is a part of a level"),
        ("@>\n#3#", "line 2: a line with a digit"),
        ("My first level\n@>", "line 1: a line with a digit or a word is a note"),
        ("@a>\nexit needs a", "line 2: a note counts in numbers: write 0 for \"a\""),
        ("@a>\nexit needs", "line 2: this note is written as \"exit at X,Y\" or"),
        ("# saved today\n{\"format\": 1}", "line 2: this is no map but JSON"),
        ("@=>", "no note says what the '=' at (1, 0) is"),
        ("@=>\ngate one_way at 1,0", "the one-way gate needs a facing"),
        ("@=>\ngate trapdoor at 1,0", "line 2: the kind \"trapdoor\" is not one of"),
        ("@.>\nmarker torch at 1,0 with {lit}", "line 2: a marker's data"),
        ("@>\nformat 3\nend", "newer Mazewright"),
        ("@.>\nsize 2,1 from row 0", "doesn't fit"),
    ];
    for (text, expected) in faults {
        let message = Level::from_text(text).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_picture_shows_keys_in_their_colour() {
    let level = Level::from_json(SAMPLE).unwrap();
    let picture = level.to_picture(3).unwrap();
    assert_eq!((picture.width(), picture.height()), (21, 15));
    assert_eq!(picture[level.keys[0].at * 3], [0xff, 0x4d, 0x6d, 255]);
    assert_eq!(picture[level.doors[0].tiles[0] * 3], [0xff, 0x4d, 0x6d, 255]);
    assert!(level.to_picture(0).is_err());
}
