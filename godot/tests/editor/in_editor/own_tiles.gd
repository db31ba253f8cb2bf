@tool
extends "editor_case.gd"
## The Tiles dock, and Bake and Check with what it makes.

const Terrains = preload("res://addons/mazewright/editor/tiles/terrains.gd")

var dock:
	get:
		return tools.tile_picker


func open_dock(file):
	var builder = await open_with(maze(), file)
	await select(builder)
	await press("Tiles")
	return builder


func choose(role):
	var index = range(dock.roles.item_count).map(dock.roles.get_item_text).find(role)
	dock.roles.select(index)
	dock.roles.item_selected.emit(index)
	await frames(1)


func pick(role, cell, side := 16):
	await choose(role)
	dock.click((cell + Vector2(0.5, 0.5)) * side)


func count(builder, terrain):
	return Terrains.get_members(builder.tile_set, terrain).size()


func test_a_picture_becomes_a_tile_set_in_one_step_that_can_be_corrected_and_undone():
	var builder = await open_dock("from_picture")
	dock.take_file("res://addons/art/rocks.png")
	await settle(builder)
	check_eq([count(builder, "wall"), count(builder, "floor")], [15, 1], "pieces")
	check_eq(builder.get_tile_layer().tile_set, builder.tile_set, "the preview follows")
	var tile = Terrains.get_members(builder.tile_set, "wall")[0]
	var get_mode = func():
		return builder.tile_set.get_terrain_set_mode(
			Terrains.get_data(builder.tile_set, tile).terrain_set
		)
	var sides = range(dock.layout.item_count).find_custom(
		func(it): return dock.layout.get_item_text(it).begins_with("16 sides")
	)
	dock.layout.select(sides)
	dock.layout.item_selected.emit(sides)
	check_eq(
		[count(builder, "wall"), get_mode.call()],
		[16, TileSet.TERRAIN_MODE_MATCH_SIDES],
		"corrected"
	)
	await undo()
	check_eq(
		[count(builder, "wall"), get_mode.call()],
		[15, TileSet.TERRAIN_MODE_MATCH_CORNERS],
		"undone"
	)
	await undo()
	check(not builder.tile_set and not builder.dual_grid, "one step took it all back")
	await redo()
	await reopen()
	check_eq(count(root.get_node("Builder"), "wall"), 15, "saved")


func test_terrains_are_found_by_their_names_as_the_builder_reads_them():
	var tile_set = TileSet.new()
	tile_set.add_terrain_set()
	for terrain in ["Wall", " wall : Upper Face @ Vault", "wall:topleft"]:
		tile_set.add_terrain(0)
		tile_set.set_terrain_name(0, tile_set.get_terrains_count(0) - 1, terrain)
	var asked = ["wall", "wall:upper face@vault", "wall:top left", "wall@vault"]
	check_eq(asked.map(func(it): return Terrains.find(tile_set, it).y), [0, 1, -1, -1], "found")


func test_clicks_pick_and_unpick_and_the_first_floor_replaces_the_plain_one():
	var builder = await open_dock("clicked")
	dock.take_file("res://addons/art/hedges.png")
	await choose("Floor")
	dock.take_file("res://addons/art/dungeon.png")
	for x in 3:
		await pick("Floor", Vector2(x, 0))
	dock.click(Vector2(20, 4), MOUSE_BUTTON_RIGHT)
	var floors = Terrains.get_members(builder.tile_set, "floor")
	check_eq(floors.map(func(it): return it.y), [0, 2], "columns")
	check_eq(builder.tile_set.get_source_count(), 2, "sources")
	for step in 4:
		await undo()
	check_eq(builder.tile_set.get_source_count(), 3, "the plain floor is back")
	check_eq(count(builder, "floor"), 1, "alone")


func test_a_marker_gets_a_picture_of_several_tiles_and_a_new_room_fits_thin_walls():
	var builder = await open_with(make_dungeon(), "picked_markers")
	await select(builder)
	await press("Tiles")
	dock.take_file("res://addons/art/dungeon.png")
	await settle(builder)
	for entry in [["Floor", 0, 0], ["Face", 0, 1], ["Cap", 0, 2], ["Left", 1, 2], ["Chest", 1, 0]]:
		await pick(entry[0], Vector2(entry[1], entry[2]))
	dock.click(Vector2(20, 20), MOUSE_BUTTON_LEFT, true)
	await reopen()
	builder = root.get_node("Builder")
	await settle(builder)
	var chest = builder.get_placed(&"chest")[0]
	check_eq([chest.texture.region, chest.offset], [Rect2(16, 0, 16, 32), Vector2(0, -8)], "chest")
	var generator = builder.get_generator()
	tools.room_dialog.ask(generator)
	tools.room_dialog.hide()
	tools.room_dialog.file_selected.emit("res://thin_room.tscn")
	await frames(2)
	check_eq(layers_under(root).map(func(it): return it.get_used_cells().size()), [63], "a plan")
	var level = generator.generate()
	check(level and level.rooms.any(func(it): return it.rect.size == Vector2i(7, 5)), "used")


func test_scene_tiles_are_picked_from_a_list_and_baked_as_cells():
	var builder = await open_dock("scene_tiles")
	dock.take_file("res://addons/art/dungeon.png")
	await pick("Floor", Vector2.ZERO)
	var post = Marker2D.new()
	post.name = "Post"
	var scene = PackedScene.new()
	scene.pack(post)
	post.free()
	var scenes = TileSetScenesCollectionSource.new()
	scenes.create_scene_tile(scene)
	builder.tile_set.add_source(scenes)
	await choose("Wall")
	dock.find_child("Source").item_selected.emit(1)
	dock.find_child("Scenes").item_clicked.emit(0, Vector2.ZERO, MOUSE_BUTTON_LEFT)
	await settle(builder)
	var rows = builder.level.get_rows()
	await bake(builder)
	await reopen()
	await select(root.get_node("Builder"))
	await press("Check")
	check_eq(tools.overlay.level.get_rows(), rows, "read back")
	check_eq(root.get_node("Builder/Tiles").get_child_count(), "".join(rows).count("#"), "scenes")


func make_dungeon():
	var builder = LevelBuilder2D.new()
	builder.name = "Builder"
	builder.add_child(RoomDungeonGenerator.new(), true)
	return builder


func test_thin_walls_follow_the_painting_of_a_baked_level():
	var builder = await open_dock("baked_thin")
	dock.take_file("res://addons/art/dungeon.png")
	for entry in [["Floor", 0, 0], ["Face", 0, 1], ["Cap", 0, 2], ["Left", 1, 2]]:
		await pick(entry[0], Vector2(entry[1], entry[2]))
	await check_bake(builder, "wall:face")


func test_an_isometric_level_is_baked_and_checked():
	var builder = await open_dock("baked_isometric")
	dock.take_file("res://addons/art/blocks.png")
	for field in ["SizeX", "SizeY"]:
		dock.find_child(field).value = 32
	dock.find_child("Isometric").button_pressed = true
	await pick("Floor", Vector2(0, 0), 32)
	await pick("Wall", Vector2(2, 0), 32)
	builder.tile_set.tile_layout = TileSet.TILE_LAYOUT_STACKED_OFFSET
	check_eq(builder.tile_set.tile_size, Vector2i(32, 16), "cells")
	await check_bake(builder, "wall")


## Walls up the solution with a tile of that terrain, and opens it again with one of floor.
func check_bake(builder, terrain):
	await settle(builder)
	var level = builder.level
	var tile = level.get_solution()[1]
	var cell = builder.tile_to_cell(tile)
	var baked = await bake(builder)
	var tiles = baked.get_node("Tiles")
	check(baked.y_sort_enabled and baked.get_node("Props").y_sort_enabled, "sorted")
	await press("Check")
	check_eq(tools.overlay.level.get_rows(), level.get_rows(), "read back")
	check_eq(tools.overlay.problems, [], "problems")
	var drawing = func():
		return layers_under(tiles).map(func(it): return it.get_used_cells().size())
	var before = drawing.call()
	for name in [terrain, "floor"]:
		var piece = Terrains.get_members(tiles.tile_set, name)[0]
		tiles.set_cell(cell, piece.x, Vector2i(piece.y, piece.z), piece.w)
		await press("Check")
		check_eq(tools.overlay.solution.is_empty(), name == terrain, "unwinnable with " + name)
		check_eq(drawing.call() == before, name == "floor", "the layers follow " + name)
	save()
