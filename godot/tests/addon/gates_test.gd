extends "play_case.gd"
## The default scenes of every kind of gate.

const RIGHT = [1, 0]


func test_a_kept_key_opens_all_its_doors_and_the_exit():
	var doors = [gate(4, {"key": 0}), gate(8, {"key": 0})]
	await play(row({"keys": [{"id": 0, "at": [3, 2]}], "doors": doors, "exit_key": 0}))
	var arrivals = record(builder.exit_reached)
	check(not await walk_to(5))
	await visit(3)
	check(await walk_to(11))
	check_eq([arrivals, builder.get_progress().get_keys()], [[player], PackedInt32Array([0])])


func test_each_door_spends_one_used_up_key():
	var keys = [{"id": 2, "at": [1, 2]}, {"id": 2, "at": [3, 2]}, {"id": 2, "at": [7, 2]}]
	var doors = [4, 6, 8].map(gate.bind({"key": 2}))
	await play(row({"keys": keys, "used_up": [2], "doors": doors}))
	await visit(1)
	await visit(3)
	check_eq(builder.get_progress().get_key_count(2), 2, "passing by a door spends nothing")
	check(not await walk_to(9))
	check_eq([tile_of(player).x, builder.get_progress().get_key_count(2)], [7, 0])
	check(await walk_to(1), "a spent door stays open")
	await visit(7)
	check(await walk_to(11))


func test_a_lever_stays_and_opens_its_doors_from_afar():
	var keys = [{"id": 0, "at": [1, 2], "name": "Gate lever"}]
	await play(row({"keys": keys, "doors": [gate(8, {"key": 0})]}))
	await visit(1)
	check(builder.is_door_open(0) and builder.get_placed(&"key")[0].visible)
	check(await walk_to(11))


func test_a_one_way_gate_passes_every_body_forward_and_none_back():
	await play(row({"doors": [gate(4, {"kind": "one_way", "facing": RIGHT})]}))
	check(await walk_to(5))
	check(not await walk_to(3))
	check(await walk_to(9))
	var enemy = add_body(Vector2i(2, 1))
	check(await walk_to(6, enemy))
	check(not await walk_to(2, enemy))


func test_a_one_way_gate_holds_while_another_body_stands_before_it():
	await play(row({"doors": [gate(4, {"kind": "one_way", "facing": RIGHT})]}))
	player.collision_layer = 2
	await step_to(Vector2i(4, 1))
	var behind = add_body(Vector2i(6, 1))
	check(not await walk_to(2, behind))


func test_a_rolling_ball_takes_a_one_way_gate_in_its_stride():
	await play(row({"doors": [gate(6, {"kind": "one_way", "facing": RIGHT})]}))
	var ball = add_body(Vector2i(3, 1), "RigidBody")
	var ticks = int(Engine.physics_ticks_per_second * 0.6)
	ball.gravity_scale = 0.0
	var ahead = builder.tile_to_world(Vector2i(1, 0)) - builder.tile_to_world(Vector2i.ZERO)
	ball.linear_velocity = ahead * 10.0
	await physics_ticks(ticks)
	check_eq(tile_of(ball).x, 9)
	ball.linear_velocity = ahead * -10.0
	await physics_ticks(ticks)
	check_eq(tile_of(ball).x, 7)


func test_a_shortcut_opens_only_from_its_own_side_and_then_stays_open():
	var shortcut = {"kind": "shortcut", "facing": [-1, 0]}
	await play(row({"doors": [gate(4, shortcut)]}))
	check(not await walk_to(5))
	player.global_position = builder.tile_to_world(Vector2i(7, 1))
	check(await walk_to(1))
	check(builder.is_door_open(0) and await walk_to(7))


func test_a_secret_door_gives_way_to_a_player_who_walks_into_it():
	await play(row({"doors": [gate(4, {"kind": "secret"})]}))
	await visit(3)
	check(not await walk_to(3, add_body(Vector2i(5, 1))), "it stops an enemy")
	check(not builder.is_door_open(0))
	get_child(-1).free()
	check(await walk_to(7) and await walk_to(1))
	check(builder.is_door_open(0))


func test_a_switch_flips_its_gates_each_time_that_it_is_stepped_on():
	var doors = [
		gate(4, {"kind": "switch", "switch": 1, "open_when": false}),
		gate(8, {"kind": "switch", "switch": 1, "open_when": true}),
	]
	var switches = [{"id": 1, "at": [5, 2]}, {"id": 1, "at": [7, 2]}]
	await play(row({"switches": switches, "doors": doors}))
	for is_on in [false, true, false]:
		check_eq([await walk_to(3), await walk_to(9)], [not is_on, is_on])
		check_eq([builder.is_door_open(0), builder.is_door_open(1)], [not is_on, is_on])
		check(builder.get_placed(&"switch").all(func(plate): return plate.is_on == is_on))
		await visit(7 if is_on else 5)


func test_a_gate_that_shuts_on_a_body_lets_it_out():
	var doors = [gate(4, {"kind": "switch", "switch": 0, "open_when": false})]
	await play(row({"switches": [{"id": 0, "at": [9, 2]}], "doors": doors}))
	check(await walk_to(4))
	builder.get_progress().flip(0)
	check(await walk_to(6))
	check(not await walk_to(2))


func test_an_enemy_takes_no_key_flips_no_switch_and_uses_no_exit():
	var things = {"keys": [{"id": 0, "at": [5, 2]}], "switches": [{"id": 0, "at": [7, 2]}]}
	var level = row(things.merged({"markers": [{"kind": "enemy", "at": [3, 1]}]}))
	var enemies = {"enemy": scene_of(new_body())}
	for start_scene in [default_scene("player"), scene_of(new_body()), null]:
		await play(level, {"marker_scenes": enemies, "start_scene": start_scene})
		var arrivals = record(builder.exit_reached)
		var bodies = builder.get_placed(&"enemy")
		if start_scene:
			bodies.push_front(add_body(Vector2i(4, 1)))
		for enemy in bodies:
			await visit(5, enemy)
			await visit(7, enemy)
			await walk_to(11, enemy)
			enemy.free()
		var progress = builder.get_progress()
		check_eq([progress.get_key_count(0), progress.is_on(0), arrivals], [0, false, []])
		builder.free()


func test_a_body_in_the_group_plays_and_others_then_do_not():
	var keys = [{"id": 0, "at": [3, 2]}, {"id": 1, "at": [7, 2]}, {"id": 2, "at": [9, 2]}]
	await play(row({"keys": keys}), {"start_scene": null})
	var first = add_body(Vector2i(3, 1))
	await visit(3, first)
	var second = add_body(Vector2i(9, 1))
	second.add_to_group(&"player")
	await visit(7, first)
	await visit(9, second)
	check_eq(builder.get_progress().get_keys(), PackedInt32Array([0, 2]))


func test_a_key_outlives_the_body_that_took_it():
	await play(row({"keys": [{"id": 0, "at": [1, 2]}], "doors": [gate(4, {"key": 0})]}))
	await visit(1)
	player.free()
	await physics_ticks(2)
	check(await walk_to(6, add_body(Vector2i(1, 1))))


func test_two_levels_in_one_scene_keep_their_keys_and_switches_apart():
	var doors = [gate(4, {"key": 0}), gate(8, {"kind": "switch", "switch": 0, "open_when": true})]
	var things = {"keys": [{"id": 0, "at": [1, 2]}], "switches": [{"id": 0, "at": [3, 2]}]}
	var level = row(things.merged({"doors": doors}))
	await play(level, {"position": Vector3(0, 0, 40) if is_3d else Vector2(0, 300)})
	var other = [builder, player]
	await play(level)
	await visit(1)
	await visit(3)
	check(await walk_to(11))
	builder = other[0]
	check(not await walk_to(5, other[1]) and not builder.is_door_open(1))


func test_the_rule_that_doors_are_told_is_the_passages():
	var doors = [gate(2, {"key": 0}), gate(4, {"key": 1}), gate(6, {"kind": "secret"})]
	doors.append(gate(7, {"kind": "one_way", "facing": RIGHT}))
	doors.append(gate(8, {"kind": "shortcut", "facing": RIGHT}))
	doors.append(gate(10, {"kind": "switch", "switch": 0, "open_when": false}))
	var keys = [{"id": 0, "at": [1, 2]}, {"id": 1, "at": [3, 2]}]
	var switches = [{"id": 0, "at": [5, 2]}]
	var level = row({"keys": keys, "used_up": [1], "switches": switches, "doors": doors})
	await play(level)
	for door in builder.get_placed(&"door"):
		for case in 8:
			var passage = level.get_passage()
			var state = {"keys": [0, 1] if case & 2 else [], "switches": [0] if case & 4 else []}
			passage.restore(state.merged({"opened": []}))
			var passes = passage.cross(door.get_meta("level_index"), case & 1 == 0)
			var is_spent = passage.get_keys().size() < state.keys.size()
			check_eq([door.door_rule[case] != 0, door.door_rule[case] == 3], [passes, is_spent])
	var by_hand = default_scene("door").instantiate()
	check_eq(by_hand.door_rule, builder.get_placed(&"door")[0].door_rule)
	by_hand.free()


func test_scenes_are_told_of_kinds_names_tags_and_data():
	var shortcut = {"kind": "shortcut", "facing": RIGHT, "tags": ["grand"], "optional": true}
	var fields = {
		"keys": [{"id": 3, "at": [1, 2], "name": "small"}],
		"used_up": [3],
		"switches": [{"id": 0, "at": [3, 2], "name": "red"}],
		"doors": [gate(4, shortcut), gate(6, {"key": 3})],
		"markers": [{"kind": "switch", "at": [5, 2], "solid": true, "data": {"lit": true}}],
	}
	await play(row(fields), {"marker_scenes": {"switch": scene_of(make(typed("Node")))}})
	var props = player.get_parent()
	var told = func(node, facts): return facts.map(props.get_node(node).get_meta)
	var facts = ["door_kind", "door_direction", "door_tags", "door_optional", "key_id"]
	var tags = PackedStringArray(["grand"])
	check_eq(told.call("Door0", facts), [&"shortcut", Vector2i.RIGHT, tags, true, -1])
	check_eq(told.call("Door1", ["key_name", "key_used_up", "switch_id"]), ["small", true, -1])
	check_eq(told.call("Switch0", ["switch_id", "switch_name"]), [0, "red"])
	check_eq(told.call("SwitchMarker0", ["marker_solid", "marker_data"]), [true, {"lit": true}])


func test_a_secret_door_wears_the_levels_wall_until_it_is_found():
	await play(row({"doors": [gate(4, {"kind": "secret"})]}))
	var cover = builder.get_placed(&"door")[0].get_node("Look/Cover0")
	var middle = builder.tile_to_world(Vector2i(4, 1))
	if is_3d:
		var box = cover.global_transform * cover.get_aabb()
		check(box.get_center().distance_to(middle + Vector3.UP) + absf(box.get_volume() - 8) < 0.01)
		var wall = load(DEFAULTS + "3d/wall.tres")
		check_eq(cover.get_surface_override_material(0), wall)
	else:
		var cell = cover.local_to_map(cover.to_local(middle))
		var wall = builder.get_tile_layer().get_cell_tile_data(Vector2i.ZERO).terrain
		check_eq(cover.get_cell_tile_data(cell).terrain, wall)
		check(not made(cover.get_parent(), "LightOccluder2D").is_empty())
	await walk_to(6)
	await until(func(): return not cover.is_visible_in_tree())
