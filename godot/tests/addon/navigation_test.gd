extends "addon_case.gd"


func test_paths_work_in_the_handler_of_built():
	var builder = add("LevelBuilder2D")
	var reached = []
	builder.built.connect(func(level): reached.append(reaches(builder, level.exit)))
	for level in [
		maze(9, 9), generate("CaveGenerator"), maze(70, 70), generate("RoomDungeonGenerator")
	]:
		builder.build(level)
		await until(builder.is_built)
	check_eq(reached, [true, true, true, true])


func test_a_path_keeps_the_agents_radius_from_walls():
	for radius in [3.0, 8.0, 15.0]:
		var level = generate("CaveGenerator", {"corridor_width": 2})
		var builder = await built(level, {"agent_radius": radius})
		var way = path(builder.tile_to_world(level.start), builder.tile_to_world(level.exit))
		check(way[-1].distance_to(builder.tile_to_world(level.exit)) < 16)
		var query = PhysicsShapeQueryParameters2D.new()
		query.shape = make("CircleShape2D", {"radius": radius - 0.6})
		for index in way.size() - 1:
			query.transform.origin = way[index]
			query.motion = way[index + 1] - way[index]
			check_eq(builder.get_world_2d().direct_space_state.intersect_shape(query), [])


func test_doors_are_shut_until_opened_and_can_be_shut_again():
	var builder = await built(hall())
	check(not builder.is_door_open(0) and not reaches(builder, builder.level.exit))
	check_eq(path(Vector2(24, 24), Vector2(120, 24))[-1], Vector2(60, 24))
	for open in [true, false]:
		builder.set_door_open(0, open)
		await until(func(): return reaches(builder, builder.level.exit) == open)
		await physics_ticks(3)
		check_eq(builder.is_door_open(0), open)
		check_eq(ray(Vector2(24, 24), Vector2(120, 24)).is_empty(), open)


func test_opening_doors_in_key_order_leads_to_every_key_and_the_exit():
	var level = generate("LockKeyGenerator", {"corridor_width": 2, "entrances": 2})
	var builder = await built(level)
	check(not reaches(builder, level.exit))
	for id in level.get_key_order():
		await until(reaches.bind(builder, level.get_key(id).at))
		for index in level.doors.size():
			if level.doors[index].key == id:
				builder.set_door_open(index, true)
	await until(reaches.bind(builder, level.exit))


func test_a_door_has_a_state_without_navigation_or_scenes():
	for default_scenes in [true, false]:
		var builder = await built(
			hall(), {"navigation_enabled": false, "use_default_scenes": default_scenes}
		)
		check(not builder.is_door_open(0))
		builder.set_door_open(0, true)
		check(builder.is_door_open(0))


func test_the_regions_are_on_the_layers_given():
	await built(hall(), {"navigation_layers": 4})
	check(path(Vector2(24, 24), Vector2(24, 56), 1).is_empty())
	check_eq(path(Vector2(24, 24), Vector2(24, 56), 4)[-1], Vector2(24, 56))


func test_an_agent_that_fits_nowhere_is_a_warning():
	expect_error("agent_radius of 9 fits nowhere")
	await built(hall(), {"agent_radius": 9.0})


func test_a_door_that_does_not_exist_is_an_error():
	expect_error("There is no door 1")
	(await built(hall())).set_door_open(1, true)


func test_paths_go_round_obstacles():
	var builder = await built(furnished())
	var way = path(Vector2(24, 24), Vector2(120, 24))
	check_eq(Array(way).slice(1), [Vector2(44, 52), Vector2(68, 52), Vector2(120, 24)])
	check(not reaches(builder, OBSTACLES[0]))


func test_paths_follow_a_builder_that_was_moved_right_after_its_build():
	var builder = add("LevelBuilder2D")
	builder.build(maze(9, 9))
	builder.position = Vector2(5000, 0)
	await builder.built
	check(reaches(builder, builder.level.exit))


func test_a_built_levels_regions_are_read_on_threads_again():
	var builder = add("LevelBuilder2D")
	builder.build(maze(30, 30))
	await builder.built
	await physics_ticks(2)
	var regions = builder.find_children("*", "NavigationRegion2D", true, false)
	check(regions.size() > 1)
	for region in regions:
		check(NavigationServer2D.region_get_use_async_iterations(region.get_rid()))
