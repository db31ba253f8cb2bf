extends "addon_case.gd"


func settings_of(type):
	var properties = ClassDB.class_get_property_list(type, true)
	return properties.filter(func(property): return property.usage & PROPERTY_USAGE_STORAGE)


func test_each_gives_a_sound_level_with_no_setting_changed():
	for type in GENERATORS:
		var generator = add(type)
		var levels = record(generator.generated)
		var level = generator.generate()
		check_eq(level.verify(), [], type)
		check_eq(levels, [level])
		check_eq(generator.last_error, "")


func test_a_maze_has_its_size_and_its_corners():
	var level = maze(20, 12, {"corridor_width": 1, "wall_width": 2})
	check_eq(
		[level.size, level.start, level.exit], [Vector2i(62, 38), Vector2i(2, 35), Vector2i(59, 2)]
	)


func test_a_seed_of_64_bits_is_kept_and_decides_the_level():
	for type in GENERATORS:
		var level = generate(type, {"seed": 9223372036854775807})
		check_eq(level.seed, 9223372036854775807)
		check_eq(generate(type, {"seed": 9223372036854775807}).to_json(), level.to_json())
		check(generate(type, {"seed": 9223372036854775806}).to_text() != level.to_text())


func test_a_failure_gives_null_a_reason_and_a_signal_and_is_then_forgotten():
	var generator = add("EllerMazeGenerator", {"width": 0})
	var reasons = record(generator.failed)
	check_eq(generator.generate(), null)
	check("width" in generator.last_error)
	check_eq(reasons, [generator.last_error])
	generator.width = 3
	check(generator.generate())
	check_eq(generator.last_error, "")


func test_every_number_that_a_setting_cannot_hold_is_refused_by_name():
	var odd = {TYPE_INT: [-1, (1 << 32) + 3, -(1 << 32) + 3, 1 << 62], TYPE_FLOAT: [NAN, INF, -0.5]}
	for type in GENERATORS:
		for setting in settings_of(type).filter(func(property): return property.name != "seed"):
			for value in odd.get(setting.type, []):
				var generator = add(type, {setting.name: value})
				var what = "%s.%s = %s" % [type, setting.name, value]
				check_eq(generator.generate(), null, what)
				check(setting.name in generator.last_error, what + ": " + generator.last_error)


func test_a_colour_that_is_no_colour_is_refused():
	var cave = add("CaveGenerator", {"strata_colors": PackedColorArray([Color(NAN, 0, 0)])})
	check_eq(cave.generate(), null)
	check("strata_colors" in cave.last_error)


func test_every_number_has_a_range_in_the_inspector():
	for type in GENERATORS:
		for setting in settings_of(type):
			if setting.type in [TYPE_INT, TYPE_FLOAT] and setting.name != "seed":
				check(
					setting.hint in [PROPERTY_HINT_RANGE, PROPERTY_HINT_ENUM, PROPERTY_HINT_FLAGS],
					setting.name
				)


func test_a_copy_and_a_saved_scene_keep_the_settings():
	var settings = {"seed": -(1 << 62) - 1, "connection": RoomDungeonGenerator.CONNECTION_VERTICAL}
	var original = add("RoomDungeonGenerator", settings)
	ResourceSaver.save(scene_of(original.duplicate()), "user://generator.tscn")
	var loaded = load("user://generator.tscn").instantiate()
	add_child(loaded)
	check_eq(loaded.generate().to_json(), original.generate().to_json())


func test_nothing_touches_the_global_random_numbers():
	seed(5)
	var expected = randi()
	seed(5)
	for type in GENERATORS:
		var generator = add(type)
		generator.generate_async()
		await until(func(): return not generator.is_generating())
		await built(generator.generate())
	EllerMazeStream.new().next_section()
	check_eq(randi(), expected)
