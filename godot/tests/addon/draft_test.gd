extends "steps_case.gd"

const FLOOR = GeneratedLevel.TILE_FLOOR


func test_a_draft_has_every_method_and_property_of_a_level():
	var draft = hall().edit()
	for method in ClassDB.class_get_method_list("GeneratedLevel", true):
		if method.flags & METHOD_FLAG_STATIC or method.name[0] == "_" or method.name == "edit":
			continue
		var own = draft.get_method_list().filter(func(each): return each.name == method.name)
		var is_stored = "room_templates" in method.name or "step_scenes" in method.name
		if not is_stored and check(own, method.name + " is missing"):
			for part in ["args", "default_args", "return"]:
				check_eq(own[0][part], method[part], method.name)
	for property in ClassDB.class_get_property_list("GeneratedLevel", true):
		check(property.usage & PROPERTY_USAGE_INTERNAL or property.name in draft, property.name)


func test_answers_follow_each_change_and_other_levels_stay_as_they_are():
	var level = hall()
	var draft = level.edit()
	var below_exit = Vector2i(7, 2)
	check_eq([draft.get_distance(draft.exit, below_exit), draft.markers.size()], [-1, 0])
	check(draft.set_tile(below_exit, FLOOR))
	var dug = draft.finish()
	check_eq(draft.get_distance(draft.exit, below_exit), 1)
	check_eq(draft.add_marker("rock", below_exit, {}, true), 0)
	check_eq([draft.get_distance(draft.exit, below_exit), draft.markers.size()], [-1, 1])
	check(not draft.is_walkable(below_exit) and not draft.finish().is_walkable(below_exit))
	draft.remove_marker(0)
	draft.set_ground(below_exit, "lava", true)
	check(not draft.is_walkable(below_exit) and not draft.finish().is_walkable(below_exit))
	draft.set_ground(below_exit, "ice")
	check_eq(
		[draft.get_distance(draft.exit, below_exit), draft.get_ground(below_exit)], [1, &"ice"]
	)
	check_eq(level.to_json(), hall().to_json())
	check_eq([dug.is_walkable(below_exit), dug.get_ground(below_exit)], [true, &""])


func test_ends_keys_and_doors_move_and_the_proof_sees_it():
	var draft = hall().edit()
	draft.move_key(0, Vector2i(6, 1))
	check(draft.finish().verify())
	draft.start = Vector2i(7, 1)
	draft.exit = Vector2i(3, 3)
	draft.move_door(0, [Vector2i(1, 2)])
	check_eq([draft.verify(), draft.doors[0].tiles], [[], [Vector2i(1, 2)]])
	draft.remove_door(0)
	draft.add_gate("secret", [Vector2i(1, 2)])
	draft.add_switch(2, Vector2i(5, 1))
	draft.add_switch_gate(2, [Vector2i(3, 1)], false)
	draft.add_gate("one_way", [Vector2i(2, 3)], Vector2i.RIGHT)
	draft.exit_key = 0
	var kinds = Array(draft.finish().doors).map(func(door): return door.kind)
	check_eq([kinds, draft.exit_key], [[&"secret", &"switch", &"one_way"], 0])


func test_data_comes_back_from_a_file_as_it_went_in():
	var data = {"lit": true, "fuel": 3, "heat": 2.0, "tags": ["a", null], "more": {"é": '"x"'}}
	var typed: Dictionary[StringName, int] = {&"fuel": 1}
	var draft = hall().edit()
	draft.add_marker("torch", Vector2i(2, 1), data)
	draft.add_marker("torch", Vector2i(3, 1), typed)
	var markers = GeneratedLevel.from_json(draft.finish().to_json()).markers
	check_eq([markers[0].data, markers[1].data], [data, {"fuel": 1}])


func test_a_refused_change_names_its_cause_and_changes_nothing():
	var draft = hall().edit()
	var tile = Vector2i(2, 1)
	var endless = {}
	endless.again = endless
	var refusals = {
		"outside the 9×5 map": draft.set_tile.bind(Vector2i.MAX, FLOOR),
		"7 is not TILE_VOID": draft.set_tile.bind(tile, 7),
		"is a part of a level": draft.add_marker.bind("key", tile),
		"cannot hold a Object": draft.add_marker.bind("torch", tile, {"node": self}),
		"is no string": draft.add_marker.bind("torch", tile, {1: 2}),
		"nested more than": draft.add_marker.bind("torch", tile, endless),
		"no finite number": draft.add_marker.bind("torch", tile, {"heat": INF}),
		"there is no marker 0": draft.remove_marker.bind(0),
		"-1 is out of range": draft.move_key.bind(-1, tile),
		"is no Vector2i": draft.add_door.bind(0, ["here"]),
		"needs a direction": draft.add_gate.bind("shortcut", [tile]),
		"is not floor": draft.set_ground.bind(Vector2i.ZERO, "ice"),
		"lie on the map": draft.add_room.bind(Rect2i(5, 0, 2147483647, 2)),
	}
	for cause in refusals:
		expect_error(cause)
		refusals[cause].call()
	endless.clear()
	check_eq(draft.to_json(), hall().to_json())


func test_sight_follows_doors_and_digging():
	var draft = hall().edit()
	var views = [[-1], [], [0]].map(func(open): return draft.can_see(draft.start, draft.exit, open))
	check_eq(views, [false, false, true])
	draft.remove_door(0)
	draft.add_switch_gate(0, [Vector2i(4, 1)], false)
	check(draft.can_see(draft.start, draft.exit), "it is open when the level begins")
	check(not draft.can_see(draft.start, draft.exit, []))
	check(Vector2i(3, 3) not in draft.get_visible_tiles(Vector2i(3, 1), 2))
	draft.set_tile(Vector2i(3, 2), FLOOR)
	check(Vector2i(3, 3) in draft.finish().get_visible_tiles(Vector2i(3, 1), 2))
