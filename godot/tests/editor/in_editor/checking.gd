@tool
extends "editor_case.gd"
## Check, and the collision that follows a hand edit.

var level


func open_baked(file, made = maze()):
	var builder = await open_with(made, file)
	builder.position = builder.scale * 37.0
	builder.scale *= 2.0
	level = builder.level
	return await bake(builder)


func find_problem(phrase):
	await press("Check")
	var found = tools.overlay.problems.filter(func(problem): return phrase in problem.message)
	check(found, "a problem says " + phrase)
	return found[0].tiles[0] if found and found[0].tiles else null


func check_is_sound():
	await press("Check")
	check_eq(tools.overlay.problems.map(func(problem): return problem.message), [], "problems")
	check("can be won" in tools.overlay.headline, tools.overlay.headline)


func copy_tile(tiles, from, to):
	tiles.set_cell(to, tiles.get_cell_source_id(from), tiles.get_cell_atlas_coords(from))


func test_an_untouched_bake_reads_back_as_the_same_level():
	for type in ["EllerMazeGenerator", "RoomDungeonGenerator", "LockKeyGenerator", "CaveGenerator"]:
		var made = LevelBuilder2D.new()
		made.name = "Builder"
		made.add_child(ClassDB.instantiate(type), true)
		made.get_child(0).set("locks", 2)
		made.get_child(0).corridor_width = 2
		await open_baked("untouched_" + type, made)
		var before = save()
		await check_is_sound()
		check_eq(tools.overlay.solution, level.get_solution(), type + "'s solution")
		check(save() == before, "a check changes nothing")


func test_a_key_moved_behind_its_door_is_marked():
	var baked = await open_baked("moved_key")
	var key = baked.get_node("Props/Key0")
	var home = key.position
	key.position = baked.get_node("Props/Exit").position + Vector2(3, -5)
	await reopen()
	await select(root.get_node("Builder/Props/Key0"))
	check_eq(await find_problem("Key 0 cannot be reached"), level.exit, "the mark's tile")
	check("cannot be won" in tools.overlay.headline, tools.overlay.headline)
	root.get_node("Builder/Props/Key0").position = home
	await check_is_sound()


func test_a_moved_door_takes_its_navigation_along():
	var baked = await open_baked("moved_door")
	var door = baked.get_node("Props/Door0")
	door.position = baked.get_node("Tiles").map_to_local(level.get_solution()[1])
	check_eq(await find_problem("can never be opened"), level.get_solution()[1], "the mark's tile")
	var patch = door.get_node(door.door_navigation).navigation_polygon.vertices
	check(Array(patch).all(func(at): return at.distance_to(door.position) < 24), "its region moved")


func test_deleted_and_renumbered_nodes_are_noticed():
	var baked = await open_baked("deleted")
	baked.get_node("Props/Key1").key_id = 7
	await find_problem("Key 1 is needed")
	baked.get_node("Props/Door0").free()
	baked.get_node("Props/Door1").key_id = 7
	await check_is_sound()
	check_eq(
		baked.get_node("Props/Door1").key_color, baked.get_node("Props/Key1").key_color, "tint"
	)
	check_eq(baked.get_node("Navigation").get_child_count(), 2, "regions")
	baked.get_node("Props/Exit").free()
	await find_problem("one Exit")
	baked.get_node("Tiles").free()
	await press("Check")
	check("Tiles" in tools.overlay.problems[0].message, "the missing layer is named")


func corners_of(baked):
	var corners = []
	for node in baked.get_node("Walls").get_children():
		corners.append_array(node.get_parent().transform * node.transform * node.shape.points)
	corners.sort()
	return corners


func test_a_painted_wall_is_marked_and_collides_once_saved():
	var baked = await open_baked("painted", maze(LevelBuilder2D.new(), 0))
	var tiles = baked.get_node("Tiles")
	var blocked = level.get_solution()[3]
	var corners = corners_of(baked)
	baked.get_node("Walls").collision_layer = 4
	copy_tile(tiles, Vector2i.ZERO, blocked)
	save()
	check(corners_of(baked) != corners, "saving refits the collision")
	check_eq(baked.get_node("Walls").collision_layer, 4, "the designer's layer")
	check_eq(await find_problem("exit cannot be reached"), level.exit, "the mark's tile")
	copy_tile(tiles, level.start, blocked)
	await check_is_sound()
	check_eq(corners_of(baked), corners, "the collision after mending")


func test_a_level_may_grow_up_and_to_the_left():
	var baked = await open_baked("grown", maze(LevelBuilder2D.new(), 0))
	var tiles = baked.get_node("Tiles")
	copy_tile(tiles, level.start, Vector2i(0, 1))
	await find_problem("touches void")
	for y in 3:
		copy_tile(tiles, Vector2i.ZERO, Vector2i(-1, y))
	await check_is_sound()
	var corners = corners_of(baked)
	check(Vector2(-16, 0) in corners and Vector2(-16, 48) in corners, "the new walls collide")


func test_check_reads_a_mesh_and_a_grid_map():
	var baked = await open_baked("mesh", maze(LevelBuilder3D.new()))
	await check_is_sound()
	baked.get_node("Props/Key0").position = baked.get_node("Props/Exit").position
	check_eq(await find_problem("Key 0 cannot be reached"), level.exit, "the mark's tile")

	var made = maze(LevelBuilder3D.new(), 0)
	made.mesh_library = MeshLibrary.new()
	for item in 2:
		made.mesh_library.create_item(item)
		made.mesh_library.set_item_name(item, ["wall", "floor"][item])
	baked = await open_baked("grid_map", made)
	await check_is_sound()
	var blocked = level.get_solution()[3]
	baked.get_node("Tiles").set_cell_item(Vector3i(blocked.x, 0, blocked.y), 0)
	await find_problem("exit cannot be reached")


func test_a_level_in_a_background_tab_is_refitted_when_all_scenes_are_saved():
	var baked = await open_baked("background", maze(LevelBuilder2D.new(), 0))
	var corners = corners_of(baked)
	copy_tile(baked.get_node("Tiles"), Vector2i.ZERO, level.get_solution()[3])
	await open_baked("background_3d", maze(LevelBuilder3D.new()))
	check_eq(corners_of(baked), corners, "the collision before saving")
	await open_with(maze(), "foreground")
	EditorInterface.save_all_scenes()
	check(corners_of(baked) != corners, "saving refits the collision")


func test_a_refit_keeps_the_designers_shapes_and_nodes():
	var baked = await open_baked("kept")
	var outline = baked.get_node("Walls/Solid0_0_0")
	var mine = {"Walls": outline.duplicate(), "Navigation/Door1": Marker2D.new()}
	for parent in mine:
		baked.get_node(parent).add_child(mine[parent], true)
		mine[parent].owner = root
	outline.position.x = 3
	baked.get_node("Props/Key0").position = baked.get_node("Props/Start").position
	save()
	check_eq(outline.position.x, 3, "a hand-moved shape after moving a key")
	baked.get_node("Props/Door1").free()
	save()
	for node in mine.values():
		check(is_instance_valid(node) and node.owner == root, "the designer's node is still saved")


func test_a_renamed_terrain_is_named_and_changes_no_collision():
	var made = maze()
	made.wall_terrain = "left over"
	var baked = await open_baked("renamed", made)
	await check_is_sound()
	var polygon = baked.get_node("Navigation/Floor").navigation_polygon
	var tiles = baked.get_node("Tiles")
	tiles.tile_set = tiles.tile_set.duplicate(true)
	for terrain in tiles.tile_set.get_terrains_count(0):
		tiles.tile_set.set_terrain_name(0, terrain, "rock")
	await find_problem('terrain or item "wall"')
	check(baked.get_node("Navigation/Floor").navigation_polygon == polygon, "navigation is kept")


func test_the_corner_pieces_of_thin_walls_follow_the_painted_tiles():
	var made = maze(LevelBuilder2D.new(), 0)
	made.tile_set = load("res://addons/tile_sets.gd").complete(TileSet.TERRAIN_MODE_MATCH_CORNERS)
	var tiles = (await open_baked("corners", made)).get_node("Tiles")
	var before = tiles.get_node("Corners").tile_map_data
	copy_tile(tiles, Vector2i.ZERO, level.get_solution()[3])
	save()
	check(tiles.get_node("Corners").tile_map_data != before, "saving redraws them")
	copy_tile(tiles, level.start, level.get_solution()[3])
	save()
	check_eq(tiles.get_node("Corners").tile_map_data, before, "the pieces after mending")
