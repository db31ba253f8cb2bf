@tool
extends "editor_case.gd"
## Steps and layouts of the user's own show in the preview, even from scripts that are no tools.

const STEP := """extends MazewrightStep
@export var amount := 2
func _apply(draft: MazewrightDraft) -> void:
	for index in amount:
		draft.add_marker("torch", Vector2i(1, 1 + 2 * index))
"""
const LAYOUT := """extends ScriptedLevelGenerator
func _lay_out(draft: MazewrightDraft) -> void:
	draft.fill_rect(Rect2i(1, 1, width, 2), GeneratedLevel.TILE_FLOOR)
"""


func saved_script(source, file) -> GDScript:
	FileAccess.open("res://%s.gd" % file, FileAccess.WRITE).store_string(source)
	return load("res://%s.gd" % file)


func markers_of(builder) -> int:
	await settle(builder)
	return builder.level.markers.size() if builder.level else -1


func test_the_preview_follows_built_in_steps():
	var builder = await open_with(maze(), "built_in_steps")
	var step = PlaceMarkersStep.new()
	builder.get_generator().add_child(step)
	check_eq(await markers_of(builder), 5, "added")
	step.count = 7
	check_eq(await markers_of(builder), 7, "changed")
	step.data.lit = true
	await settle(builder)
	check_eq(builder.level.markers[0].data, {"lit": true}, "changed inside its data")
	step.count = 9999
	check_eq(await markers_of(builder), -1, "impossible")
	step.free()
	check_eq(await markers_of(builder), 0, "removed")


func test_a_step_without_tool_follows_its_exports_and_its_script():
	var builder = maze()
	var step = MazewrightStep.new()
	step.name = "Torches"
	step.set_script(saved_script(STEP, "torches"))
	builder.get_child(0).add_child(step)
	builder = await open_with(builder, "script_step")
	step = builder.get_node("Generator/Torches")
	check_eq(await markers_of(builder), 2, "opened")
	step.amount = 3
	check_eq(await markers_of(builder), 3, "an export changed")
	step.get_script().source_code = STEP.replace("in amount", "in amount + 1")
	ResourceSaver.save(step.get_script())
	check_eq(await markers_of(builder), 4, "the script saved")
	step.runs_in_editor = false
	check_eq(await markers_of(builder), 0, "left out")


func test_a_layout_without_tool_is_previewed():
	var builder = LevelBuilder2D.new()
	var generator = ScriptedLevelGenerator.new()
	builder.name = "Builder"
	generator.set_script(saved_script(LAYOUT, "strip"))
	builder.add_child(generator, true)
	builder = await open_with(builder, "script_layout")
	builder.get_generator().width = 6
	await settle(builder)
	check_eq(builder.level.get_rows()[1], "#....#", "the first row")


func test_a_painted_layout_follows_the_brush_and_is_saved_as_it_was():
	var builder = LevelBuilder2D.new()
	var layer = TileMapLayer.new()
	builder.name = "Builder"
	layer.tile_set = load("res://addons/mazewright/defaults/tiles.tres")
	builder.add_child(ScriptedLevelGenerator.new(), true)
	builder.get_child(0).add_child(layer, true)
	builder = await open_with(builder, "painted_layout")
	layer = builder.get_generator().get_child(0)
	var terrains = range(layer.tile_set.get_terrains_count(0))
	var floor_terrain = terrains.find_custom(
		func(terrain): return layer.tile_set.get_terrain_name(0, terrain) == "floor"
	)
	layer.set_cells_terrain_connect([Vector2i(1, 1), Vector2i(2, 1)], 0, floor_terrain)
	await settle(builder)
	check_eq(builder.level.get_rows()[1], "#..#", "the first row")
	var text = save()
	check("enabled" not in text and "z_index" not in text, text)
