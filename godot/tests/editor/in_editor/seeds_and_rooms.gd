@tool
extends "editor_case.gd"
## The seed browser, and hand-made rooms from the toolbar to a bake.


func page_is_full():
	return tools.seed_browser.list.item_count == tools.seed_browser.PAGE_SIZE


func test_a_click_on_a_thumbnail_picks_its_seed():
	var builder = await open_with(maze(), "browsed")
	var generator = builder.get_generator()
	var first_seed = generator.seed
	await select(builder)
	await press("Seeds")
	await until(page_is_full)
	tools.seed_browser.turn_page(1)
	await frames(2)
	await until(page_is_full)
	check_eq(generator.seed, first_seed, "browsing leaves the seed alone")
	var list = tools.seed_browser.list
	list.item_selected.emit(3)
	await settle(builder)
	check_eq(builder.level.seed, 27, "the previewed seed")
	var steps = "Steps: %d\n" % builder.level.get_metrics().solution_length
	check(steps in list.get_item_text(3), "the caption has this level's metrics")
	check(list.get_item_icon(3).get_width() > list.get_item_icon(3).get_height(), "a wide picture")
	await undo()
	check_eq(generator.seed, first_seed, "the seed after undo")

	generator.height = 20
	await frames(2)
	await until(page_is_full)
	check(list.get_item_icon(3).get_width() < list.get_item_icon(3).get_height(), "a tall picture")
	tools.seed_browser.close()


func test_a_new_room_appears_in_the_preview_and_in_the_bake():
	var made = LevelBuilder2D.new()
	made.name = "Builder"
	made.add_child(RoomDungeonGenerator.new(), true)
	var builder = await open_with(made, "baked_rooms")
	await select(builder)
	await press("NewRoom")
	tools.room_dialog.hide()
	tools.room_dialog.file_selected.emit("res://shrine.tscn")
	await frames(3)
	check_eq(root.name, "Shrine", "the room is opened")
	var altar = Polygon2D.new()
	altar.name = "Altar"
	root.add_child(altar)
	altar.owner = root
	save()

	EditorInterface.open_scene_from_path("res://baked_rooms.tscn")
	await settle(builder)
	check(builder.find_child("Altar", true, false), "the saved room's prop is previewed")
	builder.get_generator().templates[0].min_count = 3
	await settle(builder)
	check_eq(builder.find_children("Altar", "", true, false).size(), 3, "altars in the preview")
	await bake(builder)
	var text = save()
	check("addons/mazewright" not in text and "RoomDoorSpot" not in text, "the bake is plain")
	await reopen()
	check_eq(root.find_children("Altar").size(), 3, "altars in the bake")
	await select(root.get_node("Builder"))
	await press("Check")
	check_eq(tools.overlay.problems.size(), 0, "problems")


## Opens a mission's dungeon, and in it a new room with a floor of 16 by 12.
func open_new_room(builder, file):
	builder.name = "Builder"
	builder.add_child(MissionDungeonGenerator.new(), true)
	DirAccess.make_dir_absolute("res://dungeons")
	builder = await open_with(builder, "dungeons/for_" + file)
	await select(builder)
	await press("NewRoom")
	check_eq(tools.room_dialog.current_dir, "res://dungeons", "the folder offered")
	var fields = tools.room_dialog.fields
	fields.get_node("Width").value = 16
	var height = fields.get_node("Height").get_line_edit()
	height.grab_focus()
	height.text = "12"
	height.release_focus()
	fields.get_node("Tags").text = " fight, ,moss"
	fields.get_node("Turns").button_pressed = true
	tools.room_dialog.hide()
	tools.room_dialog.file_selected.emit("res://dungeons/%s.tscn" % file)
	await frames(3)
	return builder.get_generator()


func test_a_new_room_has_the_size_and_tags_asked_for_and_is_ready_to_paint():
	for builder in [LevelBuilder2D.new(), LevelBuilder3D.new()]:
		var file = "arena_3d" if builder is Node3D else "arena"
		var generator = await open_new_room(builder, file)
		var selected = EditorInterface.get_selection().get_selected_nodes()
		check_eq(selected, [root.get_child(0)], "what is selected")
		var template = generator.templates[0]
		check_eq([template.resource_name, Array(template.tags)], [file, ["fight", "moss"]], "names")
		check(template.can_turn and template.can_mirror, "it may be posed")
		check_eq(template.min_count, 0, "how often a tagged room must appear")
		var used = generator.generate().rooms.filter(func(room): return room.template == 0)
		check(used and used[0].rect.get_area() == 16 * 12, "a room of that size is used")
		await close_scenes()


func test_a_room_begun_again_over_its_file_is_listed_once_and_opens_bare():
	var generator = await open_new_room(LevelBuilder2D.new(), "again")
	root.get_node("East").free()
	save()
	EditorInterface.open_scene_from_path("res://dungeons/for_again.tscn")
	await settle(generator.get_parent())
	generator.templates[0].weight = 5
	await select(generator.get_parent())
	await press("NewRoom")
	tools.room_dialog.fields.get_node("Tags").text = "rest"
	tools.room_dialog.hide()
	tools.room_dialog.file_selected.emit("res://dungeons/again.tscn")
	await frames(3)
	var listed = generator.templates.map(func(it): return [Array(it.tags), it.weight])
	check_eq(listed, [[["rest"], 5.0]], "the templates")
	check(root.has_node("East"), "the open room is the new one")
	check_eq(EditorInterface.get_selection().get_selected_nodes(), [root.get_child(0)], "selected")


func test_a_door_spot_is_judged_again_after_painting_and_undoing():
	await open_new_room(LevelBuilder2D.new(), "painted")
	var tiles = root.get_node("Tiles")
	var draws = []
	root.get_node("East").draw.connect(func(): draws.append(tiles.get_used_rect().size.x))
	var history = EditorInterface.get_editor_undo_redo()
	history.create_action("Paint tiles", UndoRedo.MERGE_DISABLE, tiles)
	var source = tiles.get_cell_source_id(Vector2i.ZERO)
	var wall = tiles.get_cell_atlas_coords(Vector2i.ZERO)
	history.add_do_method(tiles, "set_cell", Vector2i(19, 0), source, wall)
	history.add_undo_method(tiles, "erase_cell", Vector2i(19, 0))
	history.commit_action()
	await frames(3)
	check_eq(draws.slice(-1), [20], "the width that the spot has seen")
	await undo()
	check_eq(draws.slice(-1), [18], "the width after undo")
