//! The addon in a user's project: the first import, clashing names, and exports of a part.

#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::Path;

use mazewright_tests::{
    Godot, TempDir, copy_addon, copy_folder, empty_project, godot_bin, tempdir,
};

const SCRIPT: &str = r#"extends Node
func _ready():
	await get_tree().process_frame
	for builder in get_children():
		print(builder.name, " has an exit: ", builder.get_placed(&"exit")[0].has_signal("reached"))
	for file in ["res://keep.mission.json", "res://keep.tres"]:
		print(file, " has rooms: ", load(file).rooms.size())
	print("the level has rooms: ", $Keep.level.rooms.size())
	var settings = ProjectSettings.get_property_list()
	print("autoloads: ", settings.filter(func(each): return "autoload/" in each.name).size())
	print("unused: ", ResourceLoader.exists("res://addons/mazewright/examples/gallery.tscn"))
	get_tree().quit()
"#;

const SCENE: &str = r#"[gd_scene format=3]
[ext_resource type="Script" path="res://main.gd" id="1"]
[ext_resource type="MazewrightMission" path="res://keep.mission.json" id="2"]
[ext_resource type="MazewrightMission" path="res://keep.tres" id="3"]
[node name="Main" type="Node"]
script = ExtResource("1")
metadata/mission = ExtResource("3")
[node name="Keep" type="LevelBuilder2D" parent="."]
[node name="Dungeon" type="MissionDungeonGenerator" parent="Keep"]
mission = ExtResource("2")
[node name="Flat" type="LevelBuilder2D" parent="."]
[node name="Maze" type="EllerMazeGenerator" parent="Flat"]
locks = 1
[node name="Solid" type="LevelBuilder3D" parent="."]
[node name="Maze" type="EllerMazeGenerator" parent="Solid"]
locks = 1
"#;

const MISSION_FILE: &str = r#"{"format": 1, "start": "a", "exit": "b",
 "rooms": [{"name": "a"}, {"name": "b"}], "links": [{"from": "a", "to": "b"}]}"#;

const MISSION_RESOURCE: &str = r#"[gd_resource type="MazewrightMission" format=3]
[sub_resource type="MazewrightMissionRoom" id="1"]
name = "a"
[resource]
rooms = [SubResource("1")]
"#;

fn project_with_addon() -> TempDir {
    let project = tempdir().unwrap();
    empty_project(&project);
    copy_addon(&project);
    project
}

#[test]
fn the_first_import_ends_well_and_names_a_class_that_the_addon_displaces() {
    let (project, home) = (project_with_addon(), tempdir().unwrap());
    // The editor crashed only once its help was cached, as it is for anyone who has used it.
    Godot::project(&project).home(&home).import();
    fs::remove_dir_all(project.path().join(".godot")).unwrap();
    fs::write(project.path().join("mine.gd"), "class_name LevelRoom\nextends Node\n").unwrap();

    let log = Godot::project(&project).home(&home).arg("--import").spawn().wait();
    assert!(log.status.success(), "{}", log.text);
    let problems = log.problems();
    assert_eq!(problems.len(), 1, "{problems:?}");
    assert!(problems[0].contains("res://mine.gd is named LevelRoom"), "{problems:?}");
}

#[test]
fn an_export_of_selected_scenes_has_the_extension_its_default_scenes_and_the_missions() {
    let (project, export) = (project_with_addon(), tempdir().unwrap());
    let write = |file, text: &str| fs::write(project.path().join(file), text).unwrap();
    let settings = "config_version=5\n[application]\nrun/main_scene=\"res://main.tscn\"\n";
    write("project.godot", settings);
    write("main.gd", SCRIPT);
    write("main.tscn", SCENE);
    write("keep.mission.json", MISSION_FILE);
    write("keep.tres", MISSION_RESOURCE);
    write(
        "export_presets.cfg",
        r#"[preset.0]
        name="Linux"
        platform="Linux"
        runnable=true
        export_filter="scenes"
        export_files=PackedStringArray("res://main.tscn")
        include_filter=""
        exclude_filter=""
        [preset.0.options]
        binary_format/architecture="x86_64"
        "#,
    );
    let pack = export.path().join("game.pck");
    Godot::project(&project).args(["--export-pack", "Linux"]).arg(&pack).run();
    let saved = fs::read_to_string(project.path().join("project.godot")).unwrap();
    assert!(!saved.contains("autoload"), "{saved}");

    // A pack holds no library, and the editor's program looks for it in the same folder.
    let libraries = Path::new("addons/mazewright/bin");
    copy_folder(project.path().join(libraries), export.path().join(libraries));
    let game = Godot::program(godot_bin()).arg("--path").arg(export.path());
    let log = game.arg("--main-pack").arg(&pack).run();
    for line in [
        "Flat has an exit: true",
        "Solid has an exit: true",
        "keep.mission.json has rooms: 2",
        "keep.tres has rooms: 1",
        "the level has rooms: 2",
        "autoloads: 0",
        "unused: false",
    ] {
        assert!(log.text.contains(line), "{line}: {}", log.text);
    }
}

#[test]
fn an_export_that_would_lack_the_library_names_the_cause() {
    let (project, export) = (project_with_addon(), tempdir().unwrap());
    let template = export.path().join("template.zip");
    fs::write(&template, "").unwrap();
    let preset = |number: u32, name: &str, option: &str| {
        format!(
            "[preset.{number}]\nname={name:?}\nplatform=\"Web\"\nrunnable=false\n\
             export_filter=\"all_resources\"\ninclude_filter=\"\"\nexclude_filter=\"\"\n\
             [preset.{number}.options]\ncustom_template/release={template:?}\n{option}\n"
        )
    };
    let presets = preset(0, "Threads", "variant/thread_support=true") + &preset(1, "Plain", "");
    drop(fs::remove_dir_all(project.path().join("addons/mazewright/bin/web")));
    fs::write(project.path().join("export_presets.cfg"), presets).unwrap();
    for (name, phrases) in [
        // The engine lists the features, with the one that the addon has turned on.
        ("Threads", ["turn off Thread Support", "web_extensions"]),
        ("Plain", ["ERROR: Mazewright", "lacks res://addons/mazewright/bin/web/"]),
    ] {
        let godot = Godot::project(&project).args(["--export-release", name]);
        let log = godot.arg(export.path().join("index.html")).spawn().wait().text;
        assert!(phrases.iter().all(|phrase| log.contains(phrase)), "{log}");
    }
}
