extends "addon_case.gd"
## What scripts do to a builder as it becomes ready, and generators that are scripts.

const BUILDERS = ["LevelBuilder2D", "LevelBuilder3D"]


class Parent:
	extends Node
	var on_ready: Callable

	func _ready():
		on_ready.call(get_child(0))


class OnlyAsync:
	extends Node
	signal generated(level)
	signal failed(reason)
	var level

	func generate_async():
		generated.emit.call_deferred(level)


class Silent:
	extends Node
	signal generated(level)
	signal failed(reason)
	var level

	func generate():
		return level


class WithArguments:
	extends Node
	signal generated(level)
	signal failed(reason)

	func generate(_size):
		pass

	func is_generating(_really):
		return true


func under_parent(type, on_ready, builder = make(type)):
	if builder.get_generator() == null:
		builder.add_child(make("EllerMazeGenerator", {"width": 5, "height": 4, "locks": 1}))
	var parent = Parent.new()
	parent.on_ready = on_ready
	parent.add_child(builder)
	add_child(parent)
	return builder


func test_a_seed_and_a_handler_given_in_the_parents_ready_count():
	for type in BUILDERS:
		for seed in [0, 7]:
			var placed = []
			var set_up = func(builder):
				builder.get_generator().seed = seed
				builder.placed.connect(placed.append)
			var builder = under_parent(type, set_up)
			check_eq(placed.size(), 4)
			var levels = record(builder.built)
			await until(builder.is_built)
			check_eq(levels.map(func(level): return level.seed), [seed])
			check_eq(placed, builder.get_placed())
			builder.free()


func test_the_level_can_be_read_there_before_and_after_a_change():
	var seen = []
	var set_up = func(builder):
		seen.append([builder.level.seed, builder.find_child("Exit", true, false) != null])
		builder.get_generator().seed = 7
		seen.append(builder.level.seed)
		builder.get_generator().locks = 2
		seen.append(builder.get_placed(&"key").size())
	for type in BUILDERS:
		seen.clear()
		under_parent(type, set_up)
		check_eq(seen, [[0, true], 7, 2])


func test_nodes_are_kept_and_told_once_if_nothing_that_shapes_them_changes():
	var builder = make("LevelBuilder2D")
	var early = record(builder.placed)
	var once = []
	var set_up = func(_builder):
		builder.next_level_on_exit = true
		builder.placed.connect(once.append, CONNECT_ONE_SHOT)
	under_parent("", set_up, builder)
	await until(builder.is_built)
	check_eq([early, once], [builder.get_placed(), early.slice(0, 1)])


func test_the_builders_own_settings_count_until_the_frame_ends():
	var builder = under_parent("LevelBuilder2D", func(each): each.use_default_scenes = false)
	check(builder.get_placed(&"key")[0] is Marker2D)
	builder.get_generator().seed = 3
	await frames(1)
	builder.get_generator().seed = 4
	await until(builder.is_built)
	check_eq(builder.level.seed, 3)


func test_a_script_that_builds_or_clears_there_has_the_last_word():
	var own = hall()
	var build_own = func(builder):
		builder.get_generator().seed = 7
		builder.build(own)
	var start_job = func(builder):
		builder.get_generator().seed = 7
		builder.get_generator().generate_async()
	check(under_parent("LevelBuilder3D", start_job).get_generator().is_generating())
	var builders = (
		[build_own, func(builder): builder.clear()]
		. map(func(set_up): return under_parent("LevelBuilder2D", set_up))
	)
	await frames(2)
	check_eq(builders.map(func(builder): return builder.level), [own, null])


func test_a_script_with_either_method_is_a_generator():
	for type in BUILDERS:
		for generator in [OnlyAsync.new(), Silent.new()]:
			generator.level = hall()
			var builder = make(type)
			builder.add_child(generator)
			add_child(builder)
			await until(builder.is_built)
			check_eq(builder.level, generator.level)
			builder.free()


func test_a_method_that_cannot_be_called_is_named():
	expect_error("Cannot call generate() on Mine")
	var builder = make("LevelBuilder2D")
	builder.add_child(WithArguments.new())
	builder.get_child(0).name = "Mine"
	add_child(builder)
	expect_error("set_open() must take one argument")
	var script = make("GDScript", {"source_code": "extends Node2D\nfunc set_open() -> void: pass"})
	script.reload()
	builder.door_scene = scene_of(make("Node2D", {"script": script}))
	builder.use_default_scenes = false
	builder.build(hall())
	builder.set_door_open(0, true)


func test_a_mission_and_a_template_changed_in_the_parents_ready_count():
	var scene = load("res://addons/mazewright/examples/dungeon/rooms/entrance.tscn")
	for change in ["room", "tag", "template"]:
		var mission = make("MazewrightMission", {"start": "gate", "exit": "hall"})
		mission.add_room("gate")
		mission.add_room("hall")
		mission.add_link("gate", "hall")
		var template = make("RoomTemplate", {"scene": scene, "max_count": 0})
		var generator = make(
			"MissionDungeonGenerator", {"mission": mission, "templates": [template]}
		)
		var builder = make("LevelBuilder2D")
		builder.add_child(generator)
		var before = []
		var set_up = func(_builder):
			before.append(builder.level.to_json())
			match change:
				"room":
					mission.add_room("crypt")
					mission.add_link("gate", "crypt")
				"tag":
					mission.get_room("hall").tags.append("boss")
				"template":
					template.max_count = 1
					template.min_count = 1
		under_parent("LevelBuilder2D", set_up, builder)
		var json = builder.level.to_json()
		check(json != before[0], change)
		check_eq(json, generator.generate().to_json(), change)
		builder.free()
