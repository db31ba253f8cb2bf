extends "addon_case.gd"

const PLAYER = preload("res://addons/mazewright/defaults/player.tscn")
const TOLD = """extends Node2D
var key_id := -9
var level_kind: StringName
var seen_in_ready: Array
func _ready() -> void:
	seen_in_ready = [level_kind, key_id, get_meta("level_tile"), global_position]
"""


func after_each():
	for action in [&"ui_left", &"ui_right", &"ui_up", &"ui_down"]:
		Input.action_release(action)


func told_scene():
	var script = make("GDScript", {"source_code": TOLD})
	script.reload()
	return scene_of(make("Node2D", {"script": script}))


## Holds an arrow key for a second, which takes the default player 7 tiles or to a wall.
func walk(action):
	Input.action_press(action)
	await physics_ticks(Engine.physics_ticks_per_second)
	Input.action_release(action)


func test_scenes_are_told_what_they_are_before_they_are_ready():
	var scene = told_scene()
	var settings = {
		"start_scene": scene, "exit_scene": scene, "key_scene": scene, "door_scene": scene
	}
	var builder = add("LevelBuilder2D", settings)
	builder.marker_scenes = {"Chest": scene}
	var placed = record(builder.placed)
	builder.build(
		hall({"markers": [{"kind": "chest", "at": [2, 3]}, {"kind": "enemy", "at": [6, 1]}]})
	)
	var expected = [
		[&"chest", -9, Vector2i(2, 3), Vector2(40, 56)],
		[&"exit", -1, Vector2i(7, 1), Vector2(120, 24)],
		[&"door", 0, Vector2i(4, 1), Vector2(72, 24)],
		[&"key", 0, Vector2i(3, 3), Vector2(56, 56)],
		[&"start", -9, Vector2i(1, 1), Vector2(24, 24)],
	]
	check_eq(placed.map(func(node): return node.seen_in_ready), expected)
	check_eq(builder.get_placed(), placed)
	check_eq(builder.get_placed(&"key"), [placed[3]])
	check_eq(placed[3].get_meta("key_color"), builder.level.keys[0].color)


func test_a_wide_door_stands_in_the_middle_of_its_tiles():
	var level = maze(6, 6, {"locks": 1, "corridor_width": 2})
	var builder = await built(level)
	var door = builder.get_placed(&"door")[0]
	var ends = level.doors[0].tiles.map(builder.tile_to_world)
	check_eq(door.position, (ends[0] + ends[1]) / 2)
	check_eq(door.door_span, Vector2i(2, 2) - level.doors[0].facing.abs())


func test_wrong_scenes_are_named_in_warnings():
	expect_error("The key scene needs a Node2D as its root")
	expect_error('"chets" is no kind of marker')
	expect_error('the value for "enemy" is no PackedScene')
	var markers = {"chets": told_scene(), "enemy": 5}
	var level = hall({"markers": [{"kind": "chest", "at": [2, 3]}]})
	await built(level, {"key_scene": scene_of(Node3D.new()), "marker_scenes": markers})


func test_a_kind_of_the_users_own_draws_no_warning_in_a_level_without_it():
	var markers = {"torch": told_scene(), "chest2": told_scene(), "big_chest": told_scene()}
	var level = hall({"markers": [{"kind": "chest", "at": [2, 3]}]})
	check_eq((await built(level, {"marker_scenes": markers})).get_placed().size(), 4)


func test_plain_nodes_keep_the_markers_that_have_no_scene():
	var level = hall({"markers": [{"kind": "torch", "at": [2, 3]}]})
	for type in ["LevelBuilder2D", "LevelBuilder3D"]:
		var nodes = add(type).create_nodes(level)
		check_eq(nodes.get_node("Props/Torch0").get_meta("level_tile"), Vector2i(2, 3))
		nodes.free()


func test_the_default_scenes_make_a_game():
	var builder = await built(hall({"exit_key": 0}), {"start_scene": PLAYER})
	var arrivals = record(builder.exit_reached)
	var player = builder.get_placed(&"start")[0]
	await walk(&"ui_right")
	check_eq(builder.world_to_tile(player.position), Vector2i(3, 1), "the shut door stops it")
	for action in [&"ui_left", &"ui_down", &"ui_right", &"ui_left", &"ui_up"]:
		await walk(action)
	check(not builder.get_placed(&"key")[0].visible and not builder.is_door_open(0))
	await walk(&"ui_right")
	check(builder.is_door_open(0))
	check_eq(arrivals, [player])


func test_a_locked_exit_ignores_a_body_without_its_key():
	var builder = await built(hall({"exit_key": 0, "doors": []}), {"start_scene": PLAYER})
	var arrivals = record(builder.exit_reached)
	await walk(&"ui_right")
	check_eq(builder.world_to_tile(builder.get_placed(&"start")[0].position), builder.level.exit)
	check_eq(arrivals, [])


func test_the_exit_can_lead_to_the_next_seed():
	var builder = make("LevelBuilder2D", {"start_scene": PLAYER, "next_level_on_exit": true})
	builder.add_child(make("EllerMazeGenerator", {"width": 3, "height": 1}))
	add_child(builder)
	Input.action_press(&"ui_right")
	await until(func(): return builder.level.seed > 0)
	check_eq(builder.level.seed, 1)
	check_eq(builder.world_to_tile(builder.get_placed(&"start")[0].position), builder.level.start)


func test_a_new_level_may_be_built_from_body_entered():
	var builder = await built(hall(), {"start_scene": PLAYER})
	var next = maze(3, 3, {"locks": 1})
	var key = builder.get_placed(&"key")[0]
	key.body_entered.connect(func(_body): builder.build(next))
	await walk(&"ui_down")
	await walk(&"ui_right")
	await until(builder.is_built)
	check(builder.level == next and not is_instance_valid(key))


func test_a_kind_that_ends_in_a_digit_takes_no_other_name():
	var kinds = ["enemy1"] + range(10).map(func(_index): return "enemy")
	var markers = kinds.map(func(kind): return {"kind": kind, "at": [2, 1]})
	var scene = scene_of(Node2D.new())
	var builder = await built(
		hall({"markers": markers}), {"marker_scenes": {"enemy": scene, "enemy1": scene}}
	)
	check_eq(builder.get_placed(&"enemy1")[0].name, "Enemy1_0")
	check_eq(builder.get_placed(&"enemy")[-1].name, "Enemy10")
