//! What users download: the addon's package and the game's exports, run away from the checkout.

#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used)]

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use mazewright_tests::{Godot, TempDir, copy_folder, empty_project, root, tempdir, xtask};

const EXAMPLES: [&str; 8] =
    ["crypt", "dungeon", "lock_key", "marble", "maze", "mine", "mission", "scroller"];
const PRESETS: [&str; 6] = ["Linux", "Windows", "macOS", "Android", "iOS", "Web"];

/// Both tasks replace the project's libraries, so they end before any test reads those.
static PACKAGE: LazyLock<PathBuf> = LazyLock::new(|| {
    xtask(&["export", "linux"]);
    xtask(&["package"]);
    root().join("dist/mazewright-addon.zip")
});

/// A copy of the Linux export, outside the checkout.
fn linux_game() -> TempDir {
    LazyLock::force(&PACKAGE);
    let folder = tempdir().unwrap();
    copy_folder(root().join("dist/linux"), &folder);
    folder
}

fn assert_climbs(game: &TempDir, floors: usize) {
    let godot = Godot::program(game.path().join("cinderball"));
    let arguments = ["--mode", "climb", "--seed", "7", "--autoplay", "--levels"];
    let log = godot.user_args(arguments).user_args([floors]).run();
    let cleared = log.json_lines().iter().filter(|line| line["cleared"] == true).count();
    assert_eq!(cleared, floors, "{}", log.text);
}

#[test]
#[ignore = "needs an optimised build: cargo xtask test ship"]
fn the_linux_export_plays_climb() {
    assert_climbs(&linux_game(), 6);
}

#[test]
#[ignore = "needs an optimised build: cargo xtask test ship"]
fn every_presets_pack_plays_on_the_linux_engine_and_holds_no_test() {
    let game = linux_game();
    let pack = game.path().join("cinderball.pck");
    for preset in PRESETS {
        fs::remove_file(&pack).unwrap();
        Godot::game().args(["--export-pack", preset]).arg(&pack).run();
        let bytes = fs::read(&pack).unwrap();
        let contents = String::from_utf8_lossy(&bytes);
        assert!(contents.contains("Mozilla Public License"), "{preset} lacks the licences");
        // The engine's caches name every file of the project, but only a packed one has a remap.
        assert!(contents.contains("game/7_shell/main/main.gd.remap"), "{preset} lacks the game");
        for script in ["tests/runner/runner.gd", "_test.gd"] {
            assert!(!contents.contains(&format!("{script}.remap")), "{preset} holds {script}");
        }
        assert_climbs(&game, 1);
    }
}

#[test]
#[ignore = "needs an optimised build: cargo xtask test ship"]
fn every_example_runs_from_the_package_and_in_an_export() {
    let project = tempdir().unwrap();
    let mut package = zip::ZipArchive::new(File::open(&*PACKAGE).unwrap()).unwrap();
    assert!(package.file_names().all(|name| name.starts_with("addons/mazewright/")));
    empty_project(&project);
    package.extract(&project).unwrap();
    Godot::project(&project).import();

    assert_eq!(examples_in(project.path()), EXAMPLES);
    for name in EXAMPLES {
        let scene = format!("res://addons/mazewright/examples/{name}/{name}.tscn");
        assert_finishes(Godot::project(&project).arg(scene), name);
    }

    let export = export_gallery(project.path());
    drop(project);
    for name in EXAMPLES {
        let gallery = Godot::program(export.path().join("gallery"));
        assert_finishes(gallery.user_args(["--example", name]), name);
    }
}

fn examples_in(project: &Path) -> Vec<String> {
    let entries = fs::read_dir(project.join("addons/mazewright/examples")).unwrap();
    let mut names: Vec<_> =
        entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
    let scene = |name: &str| format!("addons/mazewright/examples/{name}/{name}.tscn");
    names.retain(|name| project.join(scene(name)).exists());
    names.sort();
    names
}

fn assert_finishes(godot: Godot, example: &str) {
    let log = godot.args(["--quit-after", "30000"]).user_args(["--once"]).run();
    assert!(log.text.contains(&format!("{example}: finished")), "{}", log.text);
}

/// Exports `project` for Linux, with the examples' gallery as its main scene.
fn export_gallery(project: &Path) -> TempDir {
    let settings = fs::read_to_string(project.join("project.godot")).unwrap();
    let main_scene =
        "[application]\nrun/main_scene=\"res://addons/mazewright/examples/gallery.tscn\"";
    fs::write(project.join("project.godot"), settings.replace("[application]", main_scene))
        .unwrap();
    // An exported program whose pack lies beside it is the unchanged template.
    let template = root().join("dist/linux/cinderball");
    let preset = format!(
        r#"[preset.0]
        name="Linux"
        platform="Linux"
        runnable=true
        export_filter="all_resources"
        include_filter=""
        exclude_filter=""
        [preset.0.options]
        custom_template/release={template:?}
        "#
    );
    fs::write(project.join("export_presets.cfg"), preset).unwrap();
    let export = tempdir().unwrap();
    let program = export.path().join("gallery");
    Godot::project(project).args(["--export-release", "Linux"]).arg(program).run();
    export
}

#[test]
fn phones_get_their_sensors_and_one_permission_and_no_secret_is_committed() {
    let read = |file: &str| fs::read_to_string(root().join("godot").join(file)).unwrap();
    assert!(read("project.godot").contains("sensors/enable_accelerometer=true"));
    let presets = read("export_presets.cfg");
    let is_granted = |line: &&str| line.starts_with("permissions/") && line.ends_with("=true");
    assert_eq!(
        presets.lines().filter(is_granted).collect::<Vec<_>>(),
        ["permissions/vibrate=true"]
    );
    for (key, value) in presets.lines().filter_map(|line| line.split_once('=')) {
        let is_secret = key.contains("password") || key.starts_with("keystore/");
        assert!(!is_secret || value == "\"\"", "{key} is set");
        if let Some(icon) = value.trim_matches('"').strip_prefix("res://") {
            assert!(root().join("godot").join(icon).is_file(), "{key}: {icon} is missing");
        }
    }
}
