extends "addon_case.gd"
## Many builders, dropped jobs and levels that are too large.

const PLAYER = "res://addons/mazewright/defaults/player.tscn"
const BARE = {"navigation_enabled": false, "occluders_enabled": false}


func thread_count():
	return DirAccess.get_directories_at("/proc/self/task").size()


func test_large_and_small_builders_start_together():
	var builders = []
	for side in [65, 5, 65, 65, 65, 65, 5]:
		builders.append(add("LevelBuilder2D", BARE))
		builders[-1].build(maze(side, side, {"locks": 1}))
		check(load(PLAYER))
	for builder in builders:
		await until(builder.is_built)
		check(builder.get_placed(&"key")[0] is Area2D)


func test_builders_share_one_budget_and_all_get_their_turn():
	var rows = (
		["#".repeat(130), "#" + ".".repeat(128) + "#"]
		+ range(128).map(func(_row): return "#".repeat(130))
	)
	var changes = {"width": 130, "height": 130, "tiles": rows, "keys": [], "doors": []}
	var level = hall(changes)
	var by_frame = {}
	# Each takes longer than the whole budget, however fast or busy the machine is.
	var on_placed = func(_node):
		by_frame.get_or_add(Engine.get_process_frames(), []).append(true)
		OS.delay_msec(4)
	var builders = ["LevelBuilder2D", "LevelBuilder3D", "LevelBuilder2D"].map(add.bind(BARE))
	for builder in builders:
		builder.placed.connect(on_placed)
		builder.build(level)
	for builder in builders:
		await until(builder.is_built)
	check_eq(by_frame.values(), range(6).map(func(_frame): return [true]))


func test_a_large_level_is_cleared_from_play_at_once_and_freed_later():
	var builder = await built(maze(65, 65), {"start_scene": load(PLAYER)})
	var start = builder.tile_to_world(builder.level.start)
	var player = builder.get_placed(&"start")[0]
	builder.clear()
	check_eq([ray(start, start + Vector2.UP * 99), builder.level], [{}, null])
	check(not player.is_inside_tree() and not made(builder, "TileMapLayer").is_empty())
	await until(func(): return builder.get_child_count(true) == 0)


func test_the_walls_of_a_replaced_large_level_are_gone_before_the_next_has_anything():
	var builder = await built(maze(65, 65), {"navigation_enabled": false})
	var wall = builder.tile_to_world(Vector2i.ZERO)
	var hits = func(): return not ray(wall - Vector2(99, 0), wall).is_empty()
	check(hits.call())
	builder.collision_enabled = false
	builder.build(maze(65, 65))
	await until(func(): return builder.get_tile_layer() != null)
	check(not hits.call())
	builder.collision_enabled = true
	builder.build(maze(65, 65))
	await until(builder.is_built)
	builder.build(maze(65, 65))
	await frames(1)
	builder.clear()
	check(not hits.call(), "nor do they linger after clear()")


func test_a_huge_level_is_drawn_where_it_is_seen_or_asked_for():
	var rows = range(520).map(func(y): return "#" + ("." if y == 1 else "#").repeat(518) + "#")
	var level = hall({"width": 520, "height": 520, "tiles": rows, "keys": [], "doors": []})
	var builder = await built(level, {"collision_enabled": false, "navigation_enabled": false})
	var drawn = func():
		return made(builder, "TileMapLayer").filter(func(it): return it.get_used_rect().has_area())
	check_eq(drawn.call().size(), 4, "around the start")
	check(builder.get_tile_layer(Vector2i(300, 300)).get_cell_tile_data(Vector2i(300, 300)))
	builder.set_tile(Vector2i(400, 400), GeneratedLevel.TILE_FLOOR)
	await builder.changed
	var occluders = made(builder, "LightOccluder2D").size()
	# With no window nothing is ever on a screen.
	var dug = builder.tile_to_world(Vector2i(400, 400))
	for lookout in made(builder, "VisibleOnScreenNotifier2D"):
		if lookout.rect.has_point(lookout.to_local(dug)):
			lookout.screen_entered.emit()
	check_eq(made(builder, "LightOccluder2D").size(), occluders + 2)
	check_eq(drawn.call().size(), 4 + 1 + 9)
	check_eq(
		builder.get_tile_layer(Vector2i(400, 400)).get_cell_tile_data(Vector2i(400, 400)).terrain, 1
	)


func test_dropped_jobs_pile_up_no_threads():
	if OS.get_name() != "Linux":
		return check(true, "only Linux lists a process's threads")
	var generator = add("CaveGenerator", {"width": 2000, "height": 2000})
	var before = thread_count()
	var most = before
	for request in 100:
		generator.generate_async()
		most = maxi(most, thread_count())
	generator.cancel()
	# Four at work, and as many again that are just ending.
	check(most <= before + 8, "from %d threads to %d" % [before, most])
	await until(func(): return thread_count() <= before)


func test_a_level_past_the_limit_is_refused_and_the_old_one_kept():
	var huge = maze(1024, 1024)
	for type in ["LevelBuilder2D", "LevelBuilder3D"]:
		expect_error("Cannot build 2049×2049 tiles: a builder takes at most 4194304")
		var builder = add(type)
		builder.build(hall())
		builder.build(huge)
		check_eq([builder.level.size, builder.create_nodes(huge)], [Vector2i(9, 5), null])
