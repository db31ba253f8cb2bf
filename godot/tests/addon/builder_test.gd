extends "addon_case.gd"


func with_generator(properties := {}, settings := {}):
	var builder = make("LevelBuilder2D", properties)
	builder.add_child(make("EllerMazeGenerator", settings))
	add_child(builder)
	return builder


func test_a_child_generator_is_built_with_no_code():
	var builder = with_generator({}, {"seed": 8})
	var levels = record(builder.built)
	check_eq(builder.get_tile_layer().get_used_rect().size, Vector2i(41, 25))
	await until(builder.is_built)
	await frames(3)
	check_eq(levels.map(func(level): return level.seed), [8])


func test_a_generator_that_is_added_later_or_asked_again_is_built_too():
	var builder = add("LevelBuilder2D")
	var generator = CaveGenerator.new()
	builder.add_child(generator)
	await until(builder.is_built)
	generator.seed = 3
	generator.generate_async()
	await until(func(): return builder.level.seed == 3)
	generator.reparent(self)
	generator.seed = 4
	generator.generate()
	check_eq(builder.level.seed, 3)


func test_build_on_ready_can_be_switched_off():
	var builder = with_generator({"build_on_ready": false})
	await frames(3)
	check_eq(builder.level, null)
	builder.rebuild()
	check(builder.level)


func test_a_child_generator_that_fails_says_why():
	expect_error("made no level: height")
	check_eq(with_generator({}, {"height": -1}).level, null)


func test_a_null_level_is_an_error_that_keeps_the_old_one():
	var builder = await built(hall())
	expect_error("the level is null or empty")
	builder.build(null)
	builder.build(GeneratedLevel.new())
	check(builder.is_built() and builder.get_tile_layer())


func test_positions_hold_under_a_moved_turned_and_scaled_parent():
	var parent = add(
		"Node2D", {"position": Vector2(300, -70), "rotation": 0.5, "scale": Vector2(3, 3)}
	)
	var builder = make("LevelBuilder2D", {"position": Vector2(5, 9)})
	parent.add_child(builder)
	builder.build(hall())
	await until(builder.is_built)
	var layer = builder.get_tile_layer()
	for tile in [Vector2i(3, 3), Vector2i(-2, -1)]:
		check_near(builder.tile_to_world(tile), layer.to_global(layer.map_to_local(tile)), 0.01)
		check_eq(builder.world_to_tile(builder.tile_to_world(tile)), tile)
	var key = builder.tile_to_world(Vector2i(3, 3))
	check_near(builder.get_placed(&"key")[0].global_position, key, 0.01)
	check_near(
		ray(key, builder.tile_to_world(Vector2i(4, 3))).position.distance_to(key), 24.0, 0.01
	)
	check(reaches(builder, Vector2i(3, 3)))


func test_positions_hold_outside_the_tree():
	var parent = Node2D.new()
	var builder = LevelBuilder2D.new()
	parent.add_child(builder)
	for x in [100, 200]:
		parent.position.x = x
		check_eq(builder.tile_to_world(Vector2i.ZERO), Vector2(x + 8, 8))
	parent.free()


func test_it_clears_only_what_it_made():
	var builder = await built(hall())
	var mine = make("TileMapLayer", {"name": "Level"})
	builder.add_child(mine)
	builder.build(maze(3, 3))
	builder.clear()
	check_eq([builder.get_children(true), builder.level, builder.is_built()], [[mine], null, false])
	check_eq(ray(Vector2(24, 24), Vector2(24, -99)), {})


func test_what_it_made_is_neither_saved_nor_copied():
	var builder = await built(hall())
	var copy = builder.duplicate()
	check_eq(copy.get_child_count(true), 0)
	copy.free()
	var scene = PackedScene.new()
	scene.pack(builder)
	check_eq(
		[scene.get_state().get_node_count(), scene.get_state().get_node_property_count(0)], [1, 0]
	)


func test_built_comes_once_after_build_returns_and_in_a_pause():
	get_tree().paused = true
	var builder = add("LevelBuilder2D")
	var levels = record(builder.built)
	var last = hall()
	builder.build(maze(3, 3))
	builder.build(last)
	check_eq(levels, [])
	await until(builder.is_built)
	await frames(3)
	check_eq(levels, [last])


func test_a_large_level_is_painted_over_several_frames():
	var builder = add("LevelBuilder2D", {"navigation_enabled": false})
	builder.build(maze(150, 150))
	var layer_counts = {}
	var note_progress = func():
		layer_counts[made(builder, "TileMapLayer").size()] = true
		return builder.is_built()
	await until(note_progress)
	check(layer_counts.size() > 2 and layer_counts.has(0) and layer_counts.has(100))


func test_a_large_build_may_be_replaced_cleared_or_freed_halfway():
	var large = maze(100, 100, {"locks": 2})
	for stop in ["build", "clear", "free"]:
		var builder = add("LevelBuilder2D")
		var levels = record(builder.built)
		builder.build(large)
		await until(func(): return builder.get_tile_layer() != null)
		match stop:
			"build":
				builder.build(hall())
			"clear":
				builder.clear()
			"free":
				builder.free()
		await frames(20)
		if stop == "build":
			await until(builder.is_built)
			check_eq(made(builder, "TileMapLayer").size(), 1)
			builder.free()
		check_eq(levels.size(), 1 if stop == "build" else 0, stop)


func test_handlers_may_call_back():
	var builder = with_generator()
	var seeds = []
	builder.placed.connect(func(node): builder.world_to_tile(node.global_position))
	builder.built.connect(
		func(level):
			seeds.append(level.seed)
			builder.get_generator().seed += 1
			builder.call("rebuild" if level.seed < 2 else "clear")
	)
	await until(func(): return builder.level == null)
	check_eq(seeds, [0, 1, 2])
	builder.placed.connect(func(_node): builder.clear())
	builder.build(hall())
	check_eq(builder.get_child_count(true), 1)


func test_plain_nodes_are_made_at_once_and_in_one_piece():
	var builder = add("LevelBuilder2D")
	var nodes = builder.create_nodes(maze(70, 70, {"locks": 1}))
	check(builder.level == null and nodes.get_parent() == null)
	add_child(nodes)
	check_eq(nodes.get_node("Tiles").get_used_rect().size, Vector2i(141, 141))
	for part in [
		"Walls/Solid0_0_0", "Navigation/Floor", "Navigation/Door0", "Occluders", "Props/Key0"
	]:
		check(nodes.has_node(part), part)


func test_a_hundred_rebuilds_leak_no_node_or_memory():
	var builder = with_generator({}, {"locks": 3})
	var usage = []
	for count in [10, 100]:
		for rebuild in count:
			builder.rebuild()
			await until(builder.is_built)
		await frames(3)
		usage.append(
			[Performance.get_monitor(Performance.OBJECT_COUNT), OS.get_static_memory_usage()]
		)
	# The engine's threads may still hold a few objects; a leak would be a hundred.
	check_near(usage[1][0], usage[0][0], 20)
	check_near(usage[1][1], usage[0][1], 20_000)
	check_eq(Node.get_orphan_node_ids(), [])


## Godot counts only its own allocator, so a leak on Rust's heap shows only in the process's size.
func test_a_hundred_large_levels_leave_the_process_no_larger():
	var builder = add("LevelBuilder2D")
	var sizes = []
	for count in [20, 100]:
		for rebuild in count:
			builder.build(maze(300, 300))
			# Longer waits than those of until(), or a busy machine would run out of frames.
			while builder.get_tile_layer() == null:
				OS.delay_msec(20)
				await frames()
		builder.clear()
		await frames(3)
		sizes.append(Memory.resident_kib())
	check(sizes[1] - sizes[0] < 20_000, "each level has 350 KiB of tiles: %s" % [sizes])
