extends "steps_case.gd"

const COMB = [
	"draft.fill_rect(Rect2i(1, 1, draft.size.x, 1), GeneratedLevel.TILE_FLOOR)",
	"for x in range(1, draft.size.x, 2):",
	"	var tooth := Rect2i(x, 1, 1, draft.rng.randi_range(5, 9))",
	"	draft.fill_rect(tooth, GeneratedLevel.TILE_FLOOR)",
]
const SYMBOLS = {"wall": "#", "floor": ".", "water": "~"}
const PAINTING = ["#######", "#.....#", "#.###.#", "#.###.#", "#######"]


func laying_out(body: Array):
	var generator = scripted("ScriptedLevelGenerator", "_lay_out", body)
	add_child(generator)
	return generator


## A layer with the addon's own tiles, whose first cell is at [param corner]. A space is unpainted.
func painted(rows: Array, corner := Vector2i.ZERO) -> TileMapLayer:
	var layer = TileMapLayer.new()
	layer.tile_set = load("res://addons/mazewright/defaults/tiles.tres")
	for terrain in layer.tile_set.get_terrains_count(0):
		var symbol = SYMBOLS.get(layer.tile_set.get_terrain_name(0, terrain))
		var cells = []
		for y in rows.size():
			for x in rows[y].length():
				cells += [corner + Vector2i(x, y)] if rows[y][x] == symbol else []
		layer.set_cells_terrain_connect(cells, 0, terrain)
	return layer


func test_a_script_gets_ends_locks_markers_and_steps_on_either_thread():
	var generator = laying_out(COMB)
	generator.add_child(make("PlaceMarkersStep"))
	generator.width = 33
	generator.locks = 2
	generator.max_enemies = 3
	var level = generator.generate()
	check_eq([level.size, level.doors.size(), level.verify()], [Vector2i(33, 25), 2, []])
	check_eq([places_of(level, "enemy").size(), places_of(level, "marker").size()], [3, 5])
	check_eq((await generate_later(generator)).to_json(), level.to_json())
	generator.seed = 1
	check(generator.generate().get_rows() != level.get_rows())


func test_a_layout_can_be_asked_anything_before_it_has_ends():
	var questions = [
		"draft.verify(); draft.get_solution(); draft.get_metrics(); draft.to_text(); draft.to_image()",
		"draft.get_key_order(); draft.get_explorer_distances(); draft.finish().to_json()",
		"draft.add_door(0, [Vector2i(2, 1)]); draft.doors.size(); draft.get_solution()",
		"draft.get_key_order(); draft.get_metrics(); draft.remove_door(0)",
	]
	var generator = laying_out(questions + COMB + questions)
	check(generator.generate(), generator.last_error)


func test_a_layout_that_makes_no_level_says_why():
	expect_error("no luck")
	var generators = {
		"Add a painted TileMapLayer": add("ScriptedLevelGenerator"),
		"carved no floor": laying_out(["draft.start = Vector2i.ONE"]),
		"no luck": laying_out(["push_error('no luck')", "draft.start = Vector2i.ONE"]),
		"has no floor": with_steps("ScriptedLevelGenerator", [painted(["###"])]),
		"join_pockets": with_steps("ScriptedLevelGenerator", [painted(["...#..."])]),
	}
	for cause in generators:
		check_eq(generators[cause].generate(), null)
		check(cause in generators[cause].last_error, generators[cause].last_error)


func test_a_painted_layer_is_a_layout_and_keeps_its_coordinates():
	var layer = painted(PAINTING)
	var level = with_steps("ScriptedLevelGenerator", [layer]).generate()
	check_eq([Array(level.get_rows()), level.get_solution().size()], [PAINTING, 9])
	check(not layer.enabled, "the game would show it twice")

	layer = painted(PAINTING, Vector2i(3, 2))
	var start = make("Marker2D", {"name": "start", "position": layer.map_to_local(Vector2i(5, 3))})
	layer.add_child(start)
	level = with_steps("ScriptedLevelGenerator", [layer]).generate()
	check_eq([level.start, level.exit], [Vector2i(5, 3), Vector2i(8, 5)])


func test_floor_alone_gets_its_walls_wherever_it_is_painted():
	var layer = painted([".....", ".   .", ".   ."], Vector2i(-9, -3))
	var rows = with_steps("ScriptedLevelGenerator", [layer]).generate().get_rows()
	check_eq(rows[1].strip_edges(), PAINTING[1])
	check_eq(rows[4].strip_edges(), "### ###")


func test_a_script_goes_on_from_the_painted_layer():
	var generator = laying_out(["draft.set_tile(Vector2i(3, 2), GeneratedLevel.TILE_FLOOR)"])
	generator.add_child(painted(PAINTING))
	check_eq(generator.generate().get_rows()[2], "#.#.#.#")


func test_painted_water_becomes_a_ground():
	var generator = with_steps("ScriptedLevelGenerator", [painted(["#####", "#.~.#", "#####"])])
	var grounds = func():
		return [1, 2].map(func(x): return generator.generate().get_ground(Vector2i(x, 1)))
	check_eq(grounds.call(), [&"", &"water"])
	generator.floor_terrain = "not in the tile set"
	check_eq(grounds.call(), [&"", &""])
