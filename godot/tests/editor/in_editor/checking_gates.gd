@tool
extends "editor_case.gd"
## Bake and Check with every gate, with obstacles and with grounds. without_addon.gd then plays
## the scenes named baked_gates*.tscn.

const MISSION = """{"format": 1, "start": "gate", "exit": "throne", "used_up": ["small"],
 "rooms": [{"name": "gate"}, {"name": "hall", "keys": ["small"]},
  {"name": "crank", "switches": ["red"]}, {"name": "cellar", "keys": ["big"]},
  {"name": "ledge"}, {"name": "hoard"}, {"name": "throne"}],
 "links": [{"from": "gate", "to": "hall"},
  {"from": "hall", "to": "crank", "key": "small"},
  {"from": "crank", "to": "cellar", "kind": "switch", "switch": "red"},
  {"from": "cellar", "to": "ledge", "kind": "one_way"},
  {"from": "ledge", "to": "gate", "kind": "shortcut"},
  {"from": "cellar", "to": "hoard", "kind": "secret"},
  {"from": "gate", "to": "throne", "key": "big", "tags": ["grand"]}]}"""
## A generator of the user's own, with no seed and no last_error. It has a switch and a gate, and a
## marker of the kind "switch", as a file of format 1 may.
const OWN_GENERATOR = """@tool
extends Node
signal generated(level: GeneratedLevel)
signal failed(reason: String)
func generate() -> void:
	generated.emit(GeneratedLevel.from_json(JSON.stringify({
		"format": 2, "width": 9, "height": 4, "start": [1, 1], "exit": [7, 1],
		"tiles": ["#########", "#.......#", "#...#####", "#########"],
		"switches": [{"id": 0, "at": [2, 1]}],
		"doors": [{"kind": "switch", "switch": 0, "tiles": [[5, 1]]}],
		"markers": [
			{"kind": "crate", "at": [1, 2], "solid": true},
			{"kind": "switch", "at": [3, 2], "solid": true}]})))
func is_generating() -> bool:
	return false
"""

var level


func open_baked(file, generator, made = LevelBuilder2D.new()):
	made.name = "Builder"
	made.add_child(generator, true)
	var builder = await open_with(made, file)
	level = builder.level
	root.set_meta("route", level.get_solution().map(builder.tile_to_world))
	return await bake(builder)


func every_gate():
	var generator = MissionDungeonGenerator.new()
	generator.mission = MazewrightMission.from_json(MISSION)
	return generator


func with_step(step, settings):
	var generator = RoomDungeonGenerator.new()
	for setting in settings:
		step.set(setting, settings[setting])
	generator.add_child(step, true)
	return generator


func found():
	await press("Check")
	return tools.overlay.problems.map(func(problem): return problem.kind)


func read_back(field):
	return JSON.parse_string(tools.overlay.level.to_json()).get(field)


func test_every_gate_reads_back_as_it_was_generated():
	for made in [LevelBuilder2D.new(), LevelBuilder3D.new()]:
		var file = "baked_gates_3d" if made is Node3D else "baked_gates"
		await open_baked(file, every_gate(), made)
		var before = save()
		check_eq(await found(), [], "problems")
		for field in ["keys", "used_up", "switches", "doors"]:
			check_eq(read_back(field), JSON.parse_string(level.to_json())[field], field)
		check_eq(tools.overlay.solution, level.get_solution(), "the solution")
		check(save() == before and "addons/mazewright" not in before, "it is plain, and unchanged")


func test_a_scripts_level_is_baked_and_its_marker_named_switch_is_no_switch():
	var file = FileAccess.open("res://own_generator.gd", FileAccess.WRITE)
	file.store_string(OWN_GENERATOR)
	file.close()
	var made = LevelBuilder2D.new()
	made.name = "Builder"
	made.add_child(load("res://own_generator.gd").new(), true)
	var builder = await open_with(made, "own_generator")
	builder.preview_enabled = false
	await select(builder)
	check_eq([tools.overlay.level, tools.overlay.headline], [null, ""], "with no preview")
	check(not tools.toolbar.get_node("Seeds").visible, "it has no seeds to browse")
	builder.preview_enabled = true
	await settle(builder)
	var baked = await bake(builder)
	baked.get_node("Props/Switch0").position.x += 16
	check_eq(await found(), [], "problems")
	check_eq(baked.get_node("Props/Switch0").get_meta("level_tile"), Vector2i(3, 1), "its tile")


func test_a_changed_gate_is_judged_and_gets_its_new_rule():
	var baked = await open_baked("changed_gates", every_gate())
	var shortcut = baked.get_node("Props/Door3")
	shortcut.rotation = PI
	check(&"trap" in await found(), "a shortcut that is turned round leaves a trap")
	check("stuck" in tools.overlay.headline or "cannot" in tools.overlay.headline, "the headline")
	shortcut.rotation = 0.0
	shortcut.door_kind = "one_way"
	check_eq(await found(), [], "problems")
	check_eq(shortcut.door_rule, baked.get_node("Props/Door2").door_rule, "its rule")
	baked.get_node("Props/Key0").key_used_up = false
	await found()
	check_eq(
		baked.get_node("Props/Door0").door_rule,
		baked.get_node("Props/Door5").door_rule,
		"a kept key's rule"
	)
	baked.get_node("Props/Switch0").free()
	check(&"switch_missing" in await found(), "a deleted switch is missed")


func test_markers_with_no_scene_are_baked_and_a_solid_one_blocks_the_way():
	var step = PlaceMarkersStep.new()
	var baked = await open_baked("solid", with_step(step, {"kind": "rock", "solid": true}))
	await reopen()
	baked = root.get_node("Builder")
	await select(baked)
	var markers = baked.get_node("Props").get_children().filter(
		func(node): return node.has_meta(&"marker_solid")
	)
	check_eq(
		markers.map(func(node): return node.get_meta(&"level_kind")),
		level.markers.map(func(marker): return marker.kind),
		"the baked markers"
	)
	check_eq(await found(), [], "problems")
	check_eq(tools.overlay.solution, level.get_solution(), "the solution")
	markers[0].position = Vector2(-100, -100)
	check_eq(await found(), [], "problems once a marker that is not solid has left")
	var tile = level.get_solution()[-2]
	markers[-1].position = baked.get_node("Tiles").map_to_local(tile)
	await found()
	check(tile not in tools.overlay.solution, "the solution avoids a moved rock")
	check_eq(markers[-1].get_meta(&"level_tile"), tile, "what the rock is told")


func test_grounds_read_back_whether_or_not_the_tiles_show_them():
	for made in [LevelBuilder2D.new(), LevelBuilder3D.new()]:
		for ground in ["water", "tar"]:
			var step = with_step(PaintGroundStep.new(), {"ground": ground, "blocks": true})
			made.grounds_enabled = ground == "water"
			await open_baked(ground + made.get_class(), step, made.duplicate())
			check_eq(await found(), [], "problems")
			check(read_back("grounds"), "it has a ground")
			check_eq(read_back("grounds"), JSON.parse_string(level.to_json()).grounds, ground)
		made.free()
