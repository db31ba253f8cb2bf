extends "steps_case.gd"

const SCATTER = [
	"for turn in 30:",
	"	var x := draft.rng.randi() % draft.size.x",
	"	var tile := Vector2i(x, draft.rng.randi() % draft.size.y)",
	"	if draft.is_free(tile):",
	"		draft.add_marker(name, tile, {'turn': turn})",
]


func every_kind_of_step() -> Array:
	return [
		make("OpenLoopsStep"),
		make("PaintGroundStep", {"ground": "ice"}),
		make("PlaceMarkersStep", {"kind": "torch", "spot": PlaceMarkersStep.SPOT_WALLS}),
		script_step(SCATTER),
	]


func test_steps_run_under_every_generator_and_a_thread_gives_the_same_level():
	for type in GENERATORS + ["MissionDungeonGenerator"]:
		var generator = with_steps(type, every_kind_of_step(), {"seed": 4})
		var level = generator.generate()
		if not check(level, generator.last_error):
			continue
		check_eq(level.verify(), [])
		check_eq(places_of(level, "torch").size(), 5, type)
		check(places_of(level, "Mine"), type)
		check(tiles_of(level).any(func(tile): return level.get_ground(tile) == "ice"), type)
		check_eq((await generate_later(generator)).to_json(), level.to_json(), type)


func test_steps_that_are_off_or_have_no_script_change_nothing():
	var steps = every_kind_of_step()
	steps.map(func(step): step.enabled = false)
	var generator = with_steps("RoomDungeonGenerator", steps + [MazewrightStep.new(), Node.new()])
	check_eq(generator.generate().to_json(), generate("RoomDungeonGenerator").to_json())


func test_a_script_has_numbers_of_its_own():
	var roll = ["draft.add_marker('die', draft.start, {'roll': draft.rng.randi()})"]
	var rolls = func(steps):
		var markers = Array(with_steps("EllerMazeGenerator", steps).generate().markers)
		return markers.map(func(marker): return marker.data.roll)
	var alone = rolls.call([script_step(roll)])
	var among = rolls.call([script_step(roll, "First"), make("OpenLoopsStep"), script_step(roll)])
	check_eq(among[1], alone[0])
	check(among[0] != among[1])
	var unnamed = rolls.call([script_step(roll, ""), script_step(roll, "")])
	check(unnamed[0] != unnamed[1])
	check_eq(rolls.call([script_step(roll, ""), script_step(roll, "")]), unnamed)


func test_a_level_that_is_broken_or_rejected_is_redrawn():
	var step = script_step(
		[
			"if calls % 3 == 1: draft.set_tile(draft.exit, GeneratedLevel.TILE_SOLID)",
			"if calls % 3 == 2: draft.reject('dull')",
		]
	)
	var generator = with_steps("EllerMazeGenerator", [step])
	var level = generator.generate()
	check_eq([step.calls, level.verify()], [3, []])
	check_eq((await generate_later(generator)).to_json(), level.to_json())


func test_a_step_that_always_breaks_the_level_is_named_with_the_problem():
	var bury = script_step(["draft.set_tile(draft.exit, GeneratedLevel.TILE_SOLID)"], "Bury")
	var generator = with_steps("EllerMazeGenerator", [bury, make("OpenLoopsStep")])
	check_eq(generator.generate(), null)
	var error = generator.last_error
	check(error.begins_with("Bury: ") and "the exit is not on floor" in error, error)
	check_eq(await generate_later(generator), null)
	check_eq(generator.last_error, error)


func test_any_error_in_a_script_fails_the_generation_with_its_message():
	var causes = {
		"var nothing: Variant = null\nnothing.explode()": "explode",
		"print(draft.rooms[99])": "99",
		"push_error('no luck')": "no luck",
		"draft.add_marker('torch', Vector2i(-4, 0))": "(-4, 0) is outside",
	}
	for line in causes:
		var step = script_step([line])
		var generator = with_steps("EllerMazeGenerator", [step])
		for threaded in [false, true]:
			expect_error(causes[line])
			check_eq(await generate_later(generator) if threaded else generator.generate(), null)
			var error = generator.last_error
			check(error.begins_with("Mine: ") and causes[line] in error, error)
		check_eq(step.calls, 2, "it is not tried again")


func test_a_script_of_the_wrong_form_is_named():
	var steps = {
		"must not await": script_step(["await renamed"]),
		"needs: func _apply(": scripted("MazewrightStep", "apply_it", ["draft.reject('')"]),
	}
	for cause in steps:
		var generator = with_steps("EllerMazeGenerator", [steps[cause]])
		check_eq(generator.generate(), null)
		check(cause in generator.last_error, generator.last_error)
		# The engine never frees the arguments of a function that is left waiting.
		steps[cause].renamed.emit()


func test_a_script_that_generates_its_own_level_ends():
	var step = script_step(["if not get_parent().generate(): push_error('too deep')"])
	expect_error("too deep")
	check_eq(with_steps("EllerMazeGenerator", [step]).generate(), null)


func test_no_script_runs_after_a_cancel_and_a_freed_step_fails_the_job():
	var step = script_step(["draft.reject('again')", "get_parent().cancel()"])
	var generator = with_steps("EllerMazeGenerator", [step])
	check_eq(await generate_later(generator), null)
	generator.generate_async()
	OS.delay_msec(20)
	generator.cancel()
	await frames(3)
	check_eq([step.calls, generator.last_error], [1, ""])
	generator.generate_async()
	step.free()
	await until(func(): return not generator.is_generating())
	check("freed" in generator.last_error, generator.last_error)


func test_the_scripts_of_all_generators_share_one_budget_and_all_get_their_turn():
	var by_frame = {}
	var count = func():
		var frame = Engine.get_process_frames()
		by_frame[frame] = by_frame.get(frame, 0) + 1
	var generators = []
	for index in 3:
		var steps = []
		for number in 8:
			# Three of these fill the budget, however fast or busy the machine is.
			steps.append(script_step(["get_meta('count').call()", "OS.delay_msec(1)"]))
			steps[-1].set_meta("count", count)
		generators.append(with_steps("EllerMazeGenerator", steps, {"width": 4, "height": 4}))
	for generator in generators:
		generator.generate_async()
	await until(func(): return not generators.any(func(each): return each.is_generating()))
	check_eq(by_frame.values().reduce(func(sum, calls): return sum + calls), 24)
	check(by_frame.values().max() <= 3 + 2, "calls in each frame: %s" % [by_frame.values()])


func test_a_bad_setting_names_the_step_and_the_setting():
	var cases = [
		["PlaceMarkersStep", {"kind": " "}, "kind: "],
		["PlaceMarkersStep", {"spot": 7}, "spot: "],
		["PlaceMarkersStep", {"data": {"at": Vector2.ONE}}, "data: "],
		["PaintGroundStep", {"min_size": 99}, "min_size: "],
		["OpenLoopsStep", {"share": NAN}, "share: "],
	]
	for case in cases:
		var step = make(case[0], case[1].merged({"name": "Odd"}))
		var generator = with_steps("CaveGenerator", [step])
		check_eq(generator.generate(), null)
		check(generator.last_error.begins_with("Odd: " + case[2]), generator.last_error)


func test_fields_that_dont_apply_are_hidden():
	var cases = [
		["PlaceMarkersStep", "density", 0.1, "count"],
		["PlaceMarkersStep", "area", PlaceMarkersStep.AREA_CORRIDORS, "room_tags"],
		["PaintGroundStep", "shape", PaintGroundStep.SHAPE_ROOMS, "max_size"],
		["OpenLoopsStep", "walls", OpenLoopsStep.WALLS_THIN, "share"],
	]
	for case in cases:
		var step = add(case[0])
		var is_shown = func(each):
			return each.name == case[3] and each.usage & PROPERTY_USAGE_EDITOR
		check(step.get_property_list().any(is_shown))
		step.set(case[1], case[2])
		check(not step.get_property_list().any(is_shown))


func test_builders_place_a_steps_scene_unless_they_have_their_own():
	var step = make("PlaceMarkersStep", {"kind": "torch", "scene": scene_of(Sprite2D.new())})
	var level = with_steps("EllerMazeGenerator", [step]).generate()
	ResourceSaver.save(level.edit().finish(), "user://with_scene.tres")
	for version in [level, load("user://with_scene.tres")]:
		var torches = (await built(version)).get_placed("torch")
		check_eq(Array(torches).map(func(node): return node.get_class()).count("Sprite2D"), 5)
	var builder = await built(level, {"marker_scenes": {"torch": scene_of(Marker2D.new())}})
	check(builder.get_placed("torch")[0] is Marker2D)


func test_two_scenes_for_one_kind_are_refused():
	var steps = [0, 1].map(
		func(_each): return make("PlaceMarkersStep", {"scene": scene_of(Node2D.new())})
	)
	var generator = with_steps("EllerMazeGenerator", steps)
	check_eq(generator.generate(), null)
	check("another scene" in generator.last_error)


func test_a_draft_applies_steps_of_every_class():
	var steps = every_kind_of_step()
	var level = with_steps("EllerMazeGenerator", steps).generate()
	var draft = generate("EllerMazeGenerator").edit()
	check(steps.all(draft.apply))
	check_eq(draft.to_json(), level.to_json())
	expect_error("no step")
	check(not draft.apply(self))


func test_a_step_that_a_script_applies_brings_its_scene():
	var step = script_step(["draft.apply(get_child(0))"])
	step.add_child(make("PlaceMarkersStep", {"enabled": false, "scene": scene_of(Node2D.new())}))
	var level = await generate_later(with_steps("EllerMazeGenerator", [step]))
	check_eq((await built(level)).get_placed("marker").size(), 5)


func test_nodes_give_the_pinned_level_of_the_same_steps_in_a_file():
	var generator = add("RoomDungeonGenerator", {"seed": 7})
	for fields in JSON.parse_string(project_file("tests/fixtures/steps.json")).steps:
		var type = fields.step.to_pascal_case() + "Step"
		fields.erase("step")
		for field in ["spot", "area", "solution", "shape", "walls"]:
			if field in fields:
				var constant = (field + "_" + fields[field]).to_upper()
				fields[field] = ClassDB.class_get_integer_constant(type, constant)
		generator.add_child(make(type, fields))
	check_eq(generator.generate().to_json(), project_file("tests/golden/steps.json"))


## The other recipes run themselves in the test of the docs.
func test_the_manuals_step_and_layout_make_levels_together():
	var manual = project_file("docs/open-levels.md")
	var nodes = ["ScriptedLevelGenerator", "MazewrightStep"].map(
		func(type):
			var script = GDScript.new()
			var start = "```gdscript\nextends " + type
			script.source_code = "extends " + type + manual.get_slice(start, 1).get_slice("```", 0)
			script.reload()
			return script.new()
	)
	add_child(nodes[0])
	nodes[0].add_child(nodes[1])
	nodes[0].locks = 2
	nodes[1].chance = 1.0
	for level_seed in 5:
		nodes[0].seed = level_seed
		var level = nodes[0].generate()
		if check(level, nodes[0].last_error):
			check_eq([level.rooms.size(), level.doors.size()], [6, 2])
			check(places_of(level, "statue").size() >= 4)
