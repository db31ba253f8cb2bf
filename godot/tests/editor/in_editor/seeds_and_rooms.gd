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
