extends "play_case.gd"
## Each default scene replaced alone, by a picture or by a scene with a script.

const TOLD = "var told: Array[bool] = []\nfunc %s(value: bool) -> void: told.append(value)"


func locked():
	return row({"keys": [{"id": 0, "at": [3, 2]}], "doors": [gate(4, {"key": 0})], "exit_key": 0})


func picture() -> PackedScene:
	var sprite = make(typed("Sprite"))
	sprite.scale *= 0.1
	return scene_of(sprite)


## Gives it a shape that fills a tile.
func filled(node) -> PackedScene:
	var box = make("BoxShape3D" if is_3d else "RectangleShape2D")
	box.size = (Vector3.ONE if is_3d else Vector2.ONE) * side()
	var shape = make(typed("CollisionShape"), {"shape": box})
	node.add_child(shape)
	shape.owner = node
	return scene_of(node)


func check_it_is_won_only_with_the_key(properties):
	await play(locked(), properties)
	var arrivals = record(builder.exit_reached)
	check(not await walk_to(5), str(properties.keys()))
	await visit(3)
	check(await walk_to(11) and builder.is_door_open(0), str(properties.keys()))
	check_eq(arrivals, [player])


func test_a_picture_will_do_for_the_key_the_door_the_exit_or_all_three():
	var all = ["key_scene", "door_scene", "exit_scene"]
	for replaced in all.map(func(property): return [property]) + [all]:
		var properties = {}
		for property in replaced:
			properties[property] = picture()
		await check_it_is_won_only_with_the_key(properties)
		check(not builder.get_placed(&"key")[0].visible)
		check_eq(builder.get_placed(&"door")[0].visible, "door_scene" not in replaced)
		builder.free()


func test_a_key_with_a_script_may_signal_or_free_itself():
	var on_touch = """signal taken(id: int)
func _ready() -> void:
	body_entered.connect(touch)
func touch(body: Node) -> void:
	if body.is_in_group("player"): %s"""
	for source in [on_touch % "taken.emit(0)", on_touch % "queue_free()"]:
		var key = scripted("Area", source)
		key.scale *= 0.5
		await check_it_is_won_only_with_the_key({"key_scene": filled(key)})
		builder.free()


func test_a_key_that_has_a_signal_is_not_taken_by_a_touch():
	await play(locked(), {"key_scene": scene_of(scripted("Node", "signal collected"))})
	await visit(3)
	check(not await walk_to(5))
	builder.get_placed(&"key")[0].collected.emit()
	check(await walk_to(5))


func test_a_door_and_an_exit_with_scripts_are_told_when_to_open():
	var exit = scene_of(scripted("Node", TOLD % "set_open"))
	var door = filled(scripted("StaticBody", TOLD % "set_open"))
	await check_it_is_won_only_with_the_key({"door_scene": door, "exit_scene": exit})
	builder.set_door_open(0, false)
	check_eq(builder.get_placed(&"door")[0].told, [true, false])
	check_eq(builder.get_placed(&"exit")[0].told, [true])
	check_eq(builder.get_placed(&"door")[0].get_child_count(), 1)


func test_a_scripted_key_and_a_scripted_door_are_left_to_themselves():
	var key = scene_of(scripted("Node", "signal taken"))
	var door = filled(scripted("StaticBody", TOLD % "set_open"))
	await play(locked(), {"key_scene": key, "door_scene": door})
	builder.get_placed(&"key")[0].taken.emit()
	check(not await walk_to(5))
	check_eq(builder.get_placed(&"door")[0].told, [])


func test_a_default_scene_that_is_chosen_works_once():
	await check_it_is_won_only_with_the_key({"key_scene": default_scene("key")})
	check_eq(builder.get_progress().get_key_count(0), 1)


func test_every_other_gate_can_be_replaced_and_keeps_its_rule():
	var doors = [
		gate(2, {"key": 0}),
		gate(4, {"kind": "shortcut", "facing": [1, 0]}),
		gate(6, {"kind": "switch", "switch": 0, "open_when": true}),
		gate(8, {"kind": "secret"}),
		gate(10, {"kind": "one_way", "facing": [1, 0]}),
	]
	var keys = [{"id": 0, "at": [1, 2]}, {"id": 1, "at": [3, 2], "name": "lever"}]
	var switches = [{"id": 0, "at": [5, 2]}]
	var properties = {"used_up_key_scene": picture()}
	for role in ["used_up_door", "shortcut", "switch_gate", "secret", "one_way"]:
		properties[role + "_scene"] = filled(make(typed("StaticBody")))
	for role in ["switch", "lever"]:
		properties[role + "_scene"] = scene_of(scripted("Node", TOLD % "set_on"))
	var level = row({"keys": keys, "used_up": [0], "switches": switches, "doors": doors})
	await play(level, properties)
	check(builder.get_placed(&"door").all(func(door): return door.get_script() == null))
	check(not await walk_to(3))
	await visit(1)
	await visit(3)
	check(not await walk_to(7))
	await visit(5)
	check(await walk_to(11) and not await walk_to(9))
	check_eq(
		[builder.get_placed(&"key")[1].told, builder.get_placed(&"switch")[0].told],
		[[true], [true]]
	)
