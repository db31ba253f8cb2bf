extends Node
## Measures [LevelBuilder2D] beside the engine's autotiling, and prints a JSON line for each row.
## Use an optimised library, and no --fixed-fps: frames must leave time for the worker threads.

const TileSets = preload("res://tests/addon/tile_sets.gd")
const RUNS = 7

var _work_began := 0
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
	get_tree().quit()


func _compare_with_engine(builder):
	var level = _maze(50)
	var ours = []
	var peer = []
	for run in RUNS:
		builder.clear()
		await get_tree().process_frame
		ours.append((await _time_build(builder, level)).reduce(func(sum, ms): return sum + ms))
		peer.append(_time_terrain_connect(level))
	_report(
		{
			"work": "LevelBuilder2D, 101×101 tiles, default settings",
			"ours": _median(ours),
			"baseline": _median(peer),
			"peer": "set_cells_terrain_connect, 47 tiles",
			"faster": 20,
		}
	)


## The median over the runs of each run's slowest frame. All but the first also take a level down.
func _find_slowest_frame(builder):
	var level = _maze(250)
	var slowest = []
	var frames = []
	for run in RUNS:
		var times = await _time_build(builder, level)
		slowest.append(times.max())
		frames.append(times.size())
	_report(
		{
			"work": "Slowest frame while building 501×501 tiles",
			"ours": _median(slowest),
			"limit": 8,
			"each_run": slowest,
			"frames": _median(frames),
		}
	)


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
	row["unit"] = "ms"
	row["peak_mib"] = OS.get_static_memory_peak_usage() / 1048576.0
	print(JSON.stringify(row, "", false))
