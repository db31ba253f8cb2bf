extends "addon_case.gd"
## The engine's navigation agents, in scenes that the builders place.

const SETTINGS = ["path_desired_distance", "target_desired_distance", "path_search_max_polygons"]


func walker(is_3d, shape, agent_settings := {}):
	var suffix = "3D" if is_3d else "2D"
	var body = make("CharacterBody" + suffix)
	if not is_3d:
		body.motion_mode = CharacterBody2D.MOTION_MODE_FLOATING
	var agent = make("NavigationAgent" + suffix, agent_settings.merged({"name": "Agent"}))
	for child in [make("CollisionShape" + suffix, {"shape": shape}), agent]:
		body.add_child(child)
		child.owner = body
	return scene_of(body)


func placed_in(level, is_3d, scene):
	var settings = {"start_scene": scene, "use_default_scenes": false}
	var builder = add("LevelBuilder3D" if is_3d else "LevelBuilder2D", settings)
	builder.build(level)
	await until(builder.is_built)
	return builder


## The tile at which it ends. Like one that gives chase, it asks for a new path in every tick.
func walk(builder, tile, speed):
	var body = builder.get_placed(&"start")[0]
	var agent = body.get_node("Agent")
	for tick in 1500:
		agent.target_position = builder.tile_to_world(tile)
		await physics_ticks()
		if agent.is_navigation_finished():
			return builder.world_to_tile(body.global_position)
		body.velocity = body.global_position.direction_to(agent.get_next_path_position()) * speed
		if body is Node3D:
			body.velocity.y = -2.0
		body.move_and_slide()
	return null


func test_an_untouched_agent_crosses_a_maze():
	var level = maze(5, 4)
	for shape in [
		make("CircleShape2D", {"radius": 4.0}), make("RectangleShape2D", {"size": Vector2(6, 6)})
	]:
		var builder = await placed_in(level, false, walker(false, shape))
		check_eq(await walk(builder, level.exit, 200.0), level.exit, str(shape))
		builder.free()


func test_an_untouched_3d_agent_crosses_a_maze_though_its_origin_is_above_the_floor():
	var level = maze(5, 4)
	var builder = await placed_in(level, true, walker(true, CapsuleShape3D.new()))
	builder.get_placed(&"start")[0].position.y = 1.0
	check_eq(await walk(builder, level.exit, 15.0), level.exit)


func test_an_agent_finds_the_whole_of_a_long_way():
	var builder = await placed_in(maze(90, 90), false, walker(false, CircleShape2D.new()))
	var agent = builder.get_placed(&"start")[0].get_node("Agent")
	agent.target_position = builder.tile_to_world(builder.level.exit)
	await physics_ticks(2)
	check_eq(agent.get_final_position(), agent.target_position)


func test_the_owners_values_are_kept():
	var own = {SETTINGS[0]: 7.0, SETTINGS[1]: 30.0, SETTINGS[2]: 99}
	var builder = await placed_in(hall(), false, walker(false, CircleShape2D.new(), own))
	check_eq(SETTINGS.map(builder.get_placed(&"start")[0].get_node("Agent").get), own.values())


func test_an_agent_from_elsewhere_can_be_fitted():
	var agent = add("NavigationAgent2D")
	add("LevelBuilder2D", {"scale": Vector2(2, 2)}).fit_agents(self)
	check_eq(SETTINGS.map(agent.get), [6.0, 10.0, 0])


func gated(door):
	var switches = [{"id": 0, "at": [1, 3]}] if door.kind == "switch" else []
	var doors = [door.merged({"tiles": [[4, 1]], "facing": [1, 0]})]
	return hall({"format": 2, "keys": [], "switches": switches, "doors": doors})


## Whether there is a way forward through the gate, and one back.
func ways(builder):
	var is_3d = builder is Node3D
	var server = Engine.get_singleton("NavigationServer3D" if is_3d else "NavigationServer2D")
	var map = (builder.get_world_3d() if is_3d else builder.get_world_2d()).navigation_map
	var ends = [builder.level.start, builder.level.exit].map(builder.tile_to_world)
	var leads = func(from, to):
		return server.map_get_path(map, from, to, true)[-1].distance_to(to) < 0.01
	return [leads.call(ends[0], ends[1]), leads.call(ends[1], ends[0])]


func test_paths_respect_each_kind_of_gate():
	var cases = [
		[{"kind": "one_way"}, [true, false]],
		[{"kind": "shortcut"}, [false, false]],
		[{"kind": "secret"}, [false, false]],
		[{"kind": "switch", "switch": 0, "open_when": true}, [false, false]],
		[{"kind": "switch", "switch": 0, "open_when": false}, [true, true]],
	]
	for is_3d in [false, true]:
		for each in cases:
			var builder = await placed_in(gated(each[0]), is_3d, null)
			var is_open = each[1][1]
			check_eq([ways(builder), builder.is_door_open(0)], [each[1], is_open], str(each[0]))
			builder.set_door_open(0, not is_open)
			await until(func(): return ways(builder) == [not is_open, not is_open])
			builder.free()


func test_an_agent_walks_through_a_one_way_gate_and_not_back():
	for is_3d in [false, true]:
		var shape = SphereShape3D.new() if is_3d else make("CircleShape2D", {"radius": 3.5})
		var builder = await placed_in(gated({"kind": "one_way"}), is_3d, walker(is_3d, shape))
		var speed = 4.0 if is_3d else 40.0
		check_eq(await walk(builder, builder.level.exit, speed), builder.level.exit)
		check((await walk(builder, builder.level.start, speed)).x >= 3)
		builder.free()
