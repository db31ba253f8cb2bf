//! Saving in real processes: killed, out of disk space, and under `--autoplay`.

// A helper that cannot do its job fails the test that called it.
#![allow(clippy::unwrap_used)]

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use mazewright_tests::{Godot, TempDir, godot_bin, root, tempdir};

const KILLS: usize = 200;

/// The game's file writer alone in a project, which starts far sooner than the whole game.
fn saver_project() -> TempDir {
    let project = tempdir().unwrap();
    fs::write(project.path().join("project.godot"), "config_version=5\n").unwrap();
    for file in [
        "game/7_shell/storage/save_file.gd",
        "game/7_shell/storage/file_store.gd",
        "game/7_shell/storage/browser_store.gd",
        "game/1_basics/host/browser.gd",
        "game/1_basics/json_shape.gd",
        "tests/storage/endless_saver.gd",
    ] {
        let source = root().join("godot").join(file);
        fs::copy(&source, project.path().join(source.file_name().unwrap())).unwrap();
    }
    Godot::project(project.path()).arg("--import").run();
    project
}

fn saver(godot: Godot, save: &Path) -> Godot {
    godot.args(["--script", "res://endless_saver.gd"]).user_args([save.display()])
}

/// The number on the last whole line that starts with `word`.
fn last(word: &str, log: &str) -> u64 {
    let mut lines = log.split_inclusive('\n').rev();
    lines.find_map(|line| line.strip_prefix(word)?.strip_suffix('\n')?.trim().parse().ok()).unwrap()
}

fn saved_number(save: &Path) -> u64 {
    let data: serde_json::Value = serde_json::from_slice(&fs::read(save).unwrap()).unwrap();
    data["number"].as_u64().unwrap()
}

#[test]
fn kills_during_saving_lose_nothing() {
    let project = saver_project();
    let save = project.path().join("run.json");
    let (mut confirmed, mut drafts) = (0, BTreeSet::new());
    // One more launch than kills, to read what the last kill left.
    for _ in 0..=KILLS {
        let mut process = saver(Godot::project(project.path()), &save).spawn();
        process.wait_until("two saves", |log| log.matches("saved").count() > 1);
        let log = process.kill();
        log.assert_clean();
        let found = last("found", &log.text);
        assert!(found == confirmed || found == confirmed + 1, "saved {confirmed}, found {found}");
        confirmed = last("saved", &log.text);
        let files = fs::read_dir(project.path()).unwrap().map(|file| file.unwrap().path());
        drafts.extend(files.filter(|file| file.extension().is_some_and(|end| end == "tmp")));
        if cfg!(unix) {
            let number = saved_number(&save);
            assert!(number == confirmed || number == confirmed + 1, "neither old nor new");
        }
    }
    println!("{} kills left a draft", drafts.len());
    assert!(!drafts.is_empty(), "no kill landed in a write");
}

#[cfg(unix)]
#[test]
fn two_programs_save_one_file_at_once() {
    let project = saver_project();
    let save = project.path().join("run.json");
    let mut both = [(); 2].map(|()| saver(Godot::project(project.path()), &save).spawn());
    for process in &mut both {
        process.wait_until("many saves", |log| log.matches("saved").count() > 300);
    }
    for process in both {
        process.kill().assert_clean();
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_keeps_the_old_save_and_is_reported() {
    let project = saver_project();
    let save = project.path().join("run.json");
    // The second save is larger than this limit on the size of files.
    let limited = Godot::program("sh").args(["-c", "trap '' XFSZ; ulimit -f 16; exec \"$@\"", "-"]);
    let godot = limited.arg(godot_bin()).arg("--path").arg(project.path());
    let log = saver(godot, &save).spawn().wait();
    assert!(log.text.contains("WRITE_FAILED"), "{}", log.text);
    assert_eq!(last("saved", &log.text), 1);
    assert_eq!(saved_number(&save), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn autoplay_leaves_the_players_files_alone() {
    let home = tempdir().unwrap();
    let user = home.path().join("godot/app_userdata/Cinderball");
    fs::create_dir_all(&user).unwrap();
    // Merely reading this file would move it aside.
    fs::write(user.join("run.json"), "damaged").unwrap();
    let saves = || -> Vec<String> {
        let files = fs::read_dir(&user).unwrap().map(|file| file.unwrap().file_name());
        files.map(|name| name.into_string().unwrap()).filter(|name| name.contains("json")).collect()
    };
    let game = || Godot::game().home(home.path());
    game().user_args(["--autoplay", "--seed", "7", "--levels", "2"]).run();
    assert_eq!(saves(), ["run.json"]);
    game().args(["--quit-after", "5"]).run();
    assert_eq!(saves(), ["run.json.damaged-1"], "a player's game does use this folder");
}

#[cfg(target_os = "linux")]
#[test]
fn the_game_plays_from_a_read_only_folder() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};

    let home = tempdir().unwrap();
    let user = home.path().join("godot/app_userdata/Cinderball");
    fs::create_dir_all(&user).unwrap();
    fs::set_permissions(&user, fs::Permissions::from_mode(0o555)).unwrap();
    // Root may write anywhere until it gives up that right.
    let godot = if user.metadata().unwrap().uid() == 0 {
        Godot::program("setpriv").arg("--bounding-set=-dac_override").arg(godot_bin())
    } else {
        Godot::program(godot_bin())
    };
    let game = godot.arg("--path").arg(root().join("godot")).home(home.path());
    game.args(["--quit-after", "30"]).user_args(["--seed", "7"]).run();
    assert_eq!(fs::read_dir(&user).unwrap().count(), 0, "the folder was not read-only");
}
