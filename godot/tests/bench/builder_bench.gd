extends Node
## Measures [LevelBuilder2D] beside the engine's autotiling, and prints a JSON line for each row.
## Use an optimised library, and no --fixed-fps: frames must leave time for the worker threads.

const TileSets = preload("res://tests/addon/tile_sets.gd")
const RUNS = 21
const LARGE_RUNS = 7
const CHANGES = 41

var _work_began := 0
var _change_time := 0
var _frame_times := []


## The builder works in a handler of [signal SceneTree.process_frame]. Handlers run in the order of
## connection, so one before it and one after it time its share of each frame.
func _ready():
	get_tree().process_frame.connect(func(): _work_began = Time.get_ticks_usec())
	var builder = LevelBuilder2D.new()
	add_child(builder)
	get_tree().process_frame.connect(
		func(): _frame_times.append(Time.get_ticks_usec() - _work_began)
	)
	await _compare_with_engine(builder)
	await _find_slowest_frame(builder)
	builder.free()
	for type in ["LevelBuilder2D", "LevelBuilder3D"]:
		await _compare_change_with_rebuild(type)
	await _weigh_huge_level()
	get_tree().quit()


func _compare_with_engine(builder):
	var level = _maze(50)
	var ours = []
	var peer = []
	# With no window, the engine would sleep in every frame.
	var sleep = OS.low_processor_usage_mode_sleep_usec
	OS.low_processor_usage_mode_sleep_usec = 0
	for run in RUNS:
		builder.clear()
		await get_tree().create_timer(0.1).timeout
		# `built` comes on a physics tick, so each run starts at another point between two ticks.
		await get_tree().physics_frame
		await get_tree().create_timer(float(run) / RUNS / Engine.physics_ticks_per_second).timeout
		var began = Time.get_ticks_usec()
		builder.build(level)
		await builder.built
		ours.append((Time.get_ticks_usec() - began) / 1000.0)
		peer.append(_time_terrain_connect(level))
	OS.low_processor_usage_mode_sleep_usec = sleep
	_report(
		{
			"work": "LevelBuilder2D, 101×101 tiles, from build() to built by the clock",
			"ours": _median(ours),
			"baseline": _median(peer),
			"each_run": ours,
			"peer": "set_cells_terrain_connect, 47 tiles",
			"faster": 20,
		}
	)


## Each run's slowest frame, in the run that the machine disturbed least. The first doesn't count,
## since it has no level to take down.
func _find_slowest_frame(builder):
	var level = _maze(250)
	var slowest = []
	var frames = []
	for run in LARGE_RUNS:
		var times = await _time_build(builder, level)
		slowest.append(times.max())
		frames.append(times.size())
	_report(
		{
			"work": "Slowest frame while building 501×501 tiles",
			"ours": slowest.slice(1).min(),
			"limit": 8,
			"each_run": slowest,
			"frames": _median(frames),
		}
	)


## It has a viewport of its own, since a navigation map keeps the memory of its earlier levels.
func _weigh_huge_level():
	var level = _maze(500)
	var view = SubViewport.new()
	var builder = LevelBuilder2D.new()
	view.add_child(builder)
	add_child(view)
	var before = OS.get_static_memory_usage()
	builder.build(level)
	await builder.built
	var mib = (OS.get_static_memory_usage() - before) / 1048576.0
	_report({"work": "A built level of 1001×1001 tiles", "ours": mib, "limit": 450, "unit": "MiB"})
	view.queue_free()


func _compare_change_with_rebuild(type):
	var builder = ClassDB.instantiate(type)
	add_child(builder)
	var stop_clock = func(): _change_time += Time.get_ticks_usec() - _work_began
	get_tree().process_frame.connect(stop_clock)
	var costs = []
	for side in [64, 512]:
		var cave = CaveGenerator.new()
		add_child(cave)
		cave.width = side
		cave.height = side
		var level = cave.generate()
		var build = await _time_work(builder.build.bind(level), builder.built)
		costs.append(await _time_changes(builder))
		var work = "%s, set_tile in a cave of %d×%d tiles" % [type, side, side]
		_report({"work": work, "ours": costs[-1], "limit": 2})
		var beside = {"peer": "a full rebuild", "baseline": build, "faster": side / 16.0}
		_report(beside.merged({"work": work, "ours": costs[-1]}))
		builder.clear()
		await get_tree().create_timer(2.0).timeout
	var growth = "%s, set_tile at 64× the area" % type
	_report({"work": growth, "ours": costs[1], "baseline": costs[0], "times": 2})
	get_tree().process_frame.disconnect(stop_clock)
	builder.free()


## The median cost of walling up or digging out one tile beside the solution.
func _time_changes(builder) -> float:
	var way = builder.level.get_solution()
	var times = []
	for index in CHANGES:
		var tile = way[(index + 1) * way.size() / (CHANGES + 2)] + Vector2i.ONE
		var is_floor = builder.level.is_walkable(tile)
		var kind = GeneratedLevel.TILE_SOLID if is_floor else GeneratedLevel.TILE_FLOOR
		times.append(await _time_work(builder.set_tile.bind(tile, kind), builder.changed))
	return _median(times)


## The milliseconds in the call, and in the builder in each frame until it emits [param done].
func _time_work(call: Callable, done: Signal) -> float:
	await get_tree().process_frame
	var is_done = []
	done.connect(func(_level = null): is_done.append(true), CONNECT_ONE_SHOT)
	var began = Time.get_ticks_usec()
	call.call()
	_change_time = Time.get_ticks_usec() - began
	while not is_done:
		await get_tree().process_frame
	return _change_time / 1000.0


## The milliseconds in build(), and then those in the builder in each frame until it is done.
func _time_build(builder, level) -> Array:
	await get_tree().process_frame
	var began = Time.get_ticks_usec()
	builder.build(level)
	_frame_times = [Time.get_ticks_usec() - began]
	while not builder.is_built():
		await get_tree().process_frame
	return _frame_times.map(func(microseconds): return microseconds / 1000.0)


## The engine's quickest way to a like picture: only the walls are autotiled, and nothing collides.
func _time_terrain_connect(level) -> float:
	var layer = TileMapLayer.new()
	layer.tile_set = TileSets.complete(TileSet.TERRAIN_MODE_MATCH_CORNERS_AND_SIDES)
	add_child(layer)
	var cells = [[], []]
	for y in level.size.y:
		for x in level.size.x:
			cells[int(level.is_walkable(Vector2i(x, y)))].append(Vector2i(x, y))
	var began = Time.get_ticks_usec()
	layer.set_cells_terrain_connect(cells[0], 0, 0)
	for cell in cells[1]:
		layer.set_cell(cell, TileSets.SOURCE, TileSets.FLOOR)
	layer.update_internals()
	var elapsed = Time.get_ticks_usec() - began
	layer.free()
	return elapsed / 1000.0


func _maze(cells: int) -> GeneratedLevel:
	var maze = EllerMazeGenerator.new()
	add_child(maze)
	maze.width = cells
	maze.height = cells
	return maze.generate()


func _median(values: Array):
	var sorted = values.duplicate()
	sorted.sort()
	return sorted[sorted.size() >> 1]


func _report(row: Dictionary):
	row.get_or_add("unit", "ms")
	row["peak_mib"] = OS.get_static_memory_peak_usage() / 1048576.0
	print(JSON.stringify(row, "", false))
