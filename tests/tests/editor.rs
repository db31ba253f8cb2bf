//! The addon's tools in the real editor, and their baked levels once the addon is deleted.

use std::fs;

use mazewright_tests::{Godot, copy_addon, copy_folder, empty_project, root, tempdir};

#[test]
fn previews_bakes_and_checks_in_the_editor_and_plays_the_bakes_without_the_addon() {
    let folder = tempdir().unwrap();
    let project = folder.path();
    empty_project(project);
    copy_addon(project);
    copy_folder(root().join("godot/tests/editor/in_editor"), project.join("addons/in_editor"));
    copy_folder(root().join("godot/tests/addon/art"), project.join("addons/art"));
    for file in ["tile_sets.gd", "kits.gd"] {
        fs::copy(root().join("godot/tests/addon").join(file), project.join("addons").join(file))
            .unwrap();
    }
    Godot::project(project).import();
    let settings = fs::read_to_string(project.join("project.godot")).unwrap();
    let plugins =
        "[editor_plugins]\nenabled=PackedStringArray(\"res://addons/in_editor/plugin.cfg\")";
    fs::write(project.join("project.godot"), format!("{settings}\n{plugins}\n")).unwrap();

    let log = Godot::project(project).arg("--editor").user_args(["--run-tests"]).run();
    assert!(log.text.contains("editor tests: finished"), "{}", log.text);

    let play = |scene: &str| {
        let log = Godot::project(project)
            .args(["--script", "res://addons/in_editor/without_addon.gd"])
            .user_args([format!("res://{scene}.tscn")])
            .timeout(120)
            .run();
        assert!(log.text.contains("baked level: finished"), "{scene}: {}", log.text);
    };
    fs::remove_dir_all(project.join("addons/mazewright")).unwrap();
    fs::remove_file(project.join(".godot/extension_list.cfg")).unwrap();
    // These have the designer's own pictures, which must stay imported.
    play("baked_thin");
    play("baked_isometric");

    // The project's own scenes keep their ids.
    let ids = fs::read(project.join(".godot/uid_cache.bin")).unwrap();
    fs::remove_dir_all(project.join(".godot")).unwrap();
    fs::create_dir(project.join(".godot")).unwrap();
    fs::write(project.join(".godot/uid_cache.bin"), ids).unwrap();
    for scene in [
        "baked_2d",
        "baked_root",
        "baked_rooms",
        "baked_3d",
        "baked_gates",
        "baked_gates_3d",
        "baked_kit",
    ] {
        play(scene);
    }
}
