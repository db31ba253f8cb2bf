@tool
extends "editor_case.gd"
## The preview follows its settings, and leaves no trace in any file.


func check_one_preview(builder, where):
	await settle(builder)
	var layers = layers_under(builder)
	check_eq(layers.size(), 1, where + ": layers")
	check_eq(layers[0].get_used_rect().size, Vector2i(17, 13), where + ": painted area")
	check_eq(builder.get_placed(&"key").size(), 2, where + ": keys")
	check_eq(builder.get_child_count(), 1, where + ": children")


func check_holds_no_preview(text, node_count):
	check_eq(text.count("[node "), node_count, "nodes in the file")
	check("sub_resource" not in text and "defaults" not in text, "no resources in " + text)


func test_a_dragged_slider_redraws_at_most_once_a_frame():
	var builder = await open_with(maze(), "dragged")
	var redraws = []
	builder.previewed.connect(func(_level): redraws.append(Engine.get_process_frames()))
	for frame in 20:
		for step in 5:
			builder.get_generator().width = 9 + frame + step
			builder.bevel = step
		await until(func(): return not builder.get_generator().is_generating())
		await frames(1)
	await settle(builder)
	check(redraws.size() > 5, "it redraws during the drag")
	check(redraws.all(func(frame): return redraws.count(frame) == 1), "one redraw a frame")
	check_eq(builder.level.size.x, 2 * 32 + 1, "the last value is shown")
	redraws.clear()
	await frames(10)
	check_eq(redraws, [], "redraws at rest")


func test_a_preview_is_not_saved_and_comes_back_on_reopening():
	var builder = await open_with(maze(), "saved")
	await check_one_preview(builder, "opened")
	check_holds_no_preview(save(), 3)
	await reopen()
	await check_one_preview(root.get_node("Builder"), "reopened")


func test_a_3d_preview_is_not_saved():
	var builder = await open_with(maze(LevelBuilder3D.new()), "saved_3d")
	var tiles = builder.find_children("Tiles", "", true, false)
	check(tiles.size() == 1 and tiles[0].get_child(0) is MeshInstance3D, "one set of meshes")
	check_holds_no_preview(save(), 3)


func test_a_duplicate_has_a_preview_of_its_own():
	var builder = await open_with(maze(), "duplicated")
	await select(builder)
	await shortcut(KEY_D)
	var copy = root.get_child(1)
	await check_one_preview(copy, "the copy")
	copy.get_generator().width = 3
	await settle(copy)
	check_eq(copy.level.size.x, 7, "the copy follows its own generator")
	await check_one_preview(builder, "the original")
	check_holds_no_preview(save(), 5)


func test_a_saved_branch_and_its_instances_show_one_preview_each():
	var builder = await open_with(maze(), "branched")
	await select(builder)
	var dock = get_tree().root.find_children("*", "SceneTreeDock", true, false)[0]
	for dialog in dock.find_children("*", "EditorFileDialog", false, false):
		dialog.file_selected.emit("res://branch.tscn")
	await frames(3)
	check_eq(root.get_node("Builder").scene_file_path, "res://branch.tscn", "the branch's file")
	check_holds_no_preview(FileAccess.get_file_as_string("res://branch.tscn"), 2)
	var second = load("res://branch.tscn").instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE)
	root.add_child(second, true)
	second.owner = root
	check_holds_no_preview(save(), 3)
	await reopen()
	for instance in root.get_children():
		await check_one_preview(instance, instance.name)
	await select(root.get_child(0))
	check(tools.toolbar.get_node("Bake").disabled, "an instance cannot be baked")


func test_the_overlay_follows_the_preview_and_names_a_failure():
	var builder = await open_with(maze(), "overlaid")
	await select(builder.get_generator())
	builder.get_generator().seed = 5
	await settle(builder)
	check_eq(tools.overlay.solution, builder.get_generator().generate().get_solution(), "solution")
	builder.get_generator().locks = 500
	await settle(builder)
	check("locks" in tools.overlay.headline, "the reason is shown: " + tools.overlay.headline)
	check(tools.toolbar.get_node("Bake").disabled, "nothing can be baked")


func test_the_toolbar_adds_a_generator_and_a_player_with_undo():
	var builder = LevelBuilder2D.new()
	builder.name = "Builder"
	await open_new(builder, "added")
	await select(root)
	tools.toolbar.get_node("AddGenerator").get_popup().index_pressed.emit(3)
	await settle(root)
	check(root.level and 'name="CaveGenerator"' in save(), "a cave is shown and saved")
	await press("AddPlayer")
	await settle(root)
	check(root.get_placed(&"start")[0] is CharacterBody2D, "a player stands at the start")
	await undo()
	check_eq(root.start_scene, null, "the start scene after undo")
	await undo()
	await frames(3)
	check(not root.level and root.get_child_count() == 0, "undo takes it away")
	check(tools.toolbar.get_node("AddGenerator").visible, "the menu is back")


func test_a_level_too_large_to_preview_is_left_to_the_game():
	var made = maze(LevelBuilder2D.new(), 0)
	made.get_child(0).width = 600
	made.get_child(0).height = 600
	var builder = await open_with(made, "too_large")
	check_eq(layers_under(builder), [], "the preview's layers")
	builder.get_generator().width = 8
	builder.get_generator().height = 8
	await settle(builder)
	check_eq(layers_under(builder).size(), 1, "the layers of a small one")


func test_the_overlay_shows_the_markers_that_have_no_scene():
	var made = maze()
	made.get_child(0).max_chests = 3
	made.get_child(0).mimic_chance = 0.0
	var builder = await open_with(made, "markers")
	await select(builder)
	check_eq(tools.overlay.markers.size(), 3, "chests drawn")
	builder.marker_scenes[&"chest"] = load("res://addons/mazewright/defaults/exit.tscn")
	await settle(builder)
	check_eq(tools.overlay.markers.size(), 0, "chests drawn over their scenes")


func test_every_class_has_an_icon():
	var file = ConfigFile.new()
	file.load("res://addons/mazewright/mazewright.gdextension")
	for type in ClassDB.get_class_list():
		var is_ours = ClassDB.class_get_api_type(type) == ClassDB.API_EXTENSION
		var parent = ClassDB.get_parent_class(type)
		var is_internal = parent == "Logger" or parent.begins_with("ResourceFormat")
		if is_ours and not is_internal:
			var icon = "res://addons/mazewright/".path_join(file.get_value("icons", type, "none"))
			check(ResourceLoader.exists(icon), type + " has an icon")
			var settings = FileAccess.get_file_as_string(icon + ".import")
			check("with_editor_theme=true" in settings, type + "'s icon follows the theme")
