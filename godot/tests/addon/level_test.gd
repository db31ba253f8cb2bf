extends "addon_case.gd"


func test_tiles_inside_and_outside_the_map():
	var level = hall()
	check_eq(level.size, Vector2i(9, 5))
	check_eq(level.get_tile(Vector2i(1, 1)), GeneratedLevel.TILE_FLOOR)
	check_eq(level.get_tile(Vector2i(0, 0)), GeneratedLevel.TILE_SOLID)
	check_eq(level.get_tile(Vector2i(9, 1)), GeneratedLevel.TILE_VOID)
	check(level.is_walkable(Vector2i(4, 1)) and not level.is_walkable(Vector2i(-1, 1)))


func test_keys_and_doors():
	var level = hall()
	var key: LevelKey = level.keys[0]
	check_eq(
		[key.id, key.at, key.color, key.shape], [0, Vector2i(3, 3), Color("ff4d6d"), &"circle"]
	)
	check_eq([level.get_key(0), level.get_key(1), level.exit_key], [key, null, -1])
	var door: LevelDoor = level.doors[0]
	check_eq([door.key, door.tiles, door.facing], [0, [Vector2i(4, 1)], Vector2i.LEFT])
	check_eq(door.sides, [Vector2i(3, 1), Vector2i(5, 1)])


func test_paths_respect_held_keys_in_any_kind_of_array():
	var level = hall()
	check_eq(level.find_path(level.start, level.exit), [])
	check_eq(level.get_distance(level.start, level.exit, [1]), -1)
	var typed: Array[int] = [0]
	for held in [[0], typed, level.get_key_order()]:
		check_eq(level.get_distance(level.start, level.exit, held), 6)
	check_eq(level.find_path(level.start, Vector2i(2, 1)), [level.start, Vector2i(2, 1)])


func test_the_solution_goes_by_the_key_and_the_metrics_count_that():
	var level = hall()
	var solution = level.get_solution()
	check_eq([solution[0], solution[4], solution[-1]], [level.start, level.keys[0].at, level.exit])
	var metrics = level.get_metrics()
	check_eq([metrics.solution_length, metrics.backtracking, metrics.dead_ends], [14, 8, 2])
	check(metrics.explorer_effort >= 14)
	check_eq(level.get_explorer_distances().size(), 32)
	check(level.get_explorer_distances(3, 2)[0] >= 14)


func test_rooms_form_a_tree_and_a_graph():
	var level = generate("LockKeyGenerator", {"depth": 2, "branching": 2})
	check_eq([level.rooms.size(), level.rooms[0].parent], [7, -1])
	var deepest: LevelRoom = level.rooms[level.get_room_at(level.exit)]
	check(deepest.rect.has_point(level.exit))
	check_eq(Array(deepest.neighbors), [deepest.parent])
	check_eq(level.rooms[deepest.parent].parent, 0)
	check_eq(level.get_room_at(Vector2i.ZERO), -1)


func test_a_dungeons_exit_key_is_in_a_chest():
	var level = generate("RoomDungeonGenerator")
	var key = level.get_key(level.exit_key)
	var there = level.markers.filter(func(marker): return marker.at == key.at)
	check_eq(there.map(func(marker): return marker.kind), [&"chest"])
	check(not level.is_walkable(there[0].at - there[0].facing))


func test_strata_have_the_generators_colours():
	var colors = PackedColorArray([Color.RED, Color.BLUE])
	var level = generate("CaveGenerator", {"strata_colors": colors, "color_jitter": 0.0})
	check_eq(level.get_strata_color(Vector2i.ZERO), Color.RED)
	check_eq(level.get_strata_color(level.size - Vector2i.ONE), Color.BLUE)
	check_eq(hall().get_strata_color(Vector2i.ZERO).a, 0.0)


func test_verify_gives_each_problem_with_its_place():
	var level = hall({"keys": [{"id": 0, "at": [6, 1]}]})
	var found = level.verify().filter(func(problem): return problem.kind == &"key_unreachable")
	check_eq([found[0].at, found[0].message], [Vector2i(6, 1), "key 0 cannot be reached"])
	check_eq([level.get_solution(), level.get_metrics()], [[], {}])


func test_it_survives_json_text_a_copy_and_resource_files():
	for type in GENERATORS:
		var level = generate(type, {"seed": -9223372036854775807})
		var json = level.to_json()
		check_eq(GeneratedLevel.from_json(json).to_json(), json)
		check_eq(GeneratedLevel.from_text(level.to_text()).to_text(), level.to_text())
		check_eq(level.duplicate().to_json(), json)
		for file in ["user://level.tres", "user://level.res"]:
			check_eq(ResourceSaver.save(level, file), OK)
			var loaded = ResourceLoader.load(file, "", ResourceLoader.CACHE_MODE_IGNORE)
			check_eq(loaded.to_json(), json, file)


func test_it_survives_godots_own_json_class():
	var level = generate("RoomDungeonGenerator")
	var text = JSON.stringify(JSON.parse_string(level.to_json()))
	check('"width":45.0' in text)
	check_eq(GeneratedLevel.from_json(text).to_json(), level.to_json())


func test_unreadable_text_gives_null_and_the_reason():
	check_eq(hall({"start": [40, 1]}), null)
	check("start" in GeneratedLevel.get_parse_error())
	check_eq(GeneratedLevel.from_text(""), null)
	check(hall())
	check_eq(GeneratedLevel.get_parse_error(), "")


func test_the_image_has_a_square_for_each_tile():
	var image = hall().to_image(3)
	check_eq(image.get_size(), Vector2i(27, 15))
	check(image.get_pixel(0, 0) != image.get_pixel(7, 4))
	expect_error("scale must be from 1")
	check_eq(hall().to_image(1 << 32 | 1), null)
