extends "addon_case.gd"

const BARE = {"use_default_scenes": false, "navigation_enabled": false}


func test_collision_lies_exactly_between_floor_and_wall():
	for size in [30, 135]:
		var level = generate("CaveGenerator", {"width": size, "height": size})
		var builder = await built(level, BARE)
		var is_wrong = func(at):
			for way in [Vector2i.UP, Vector2i.DOWN, Vector2i.LEFT, Vector2i.RIGHT]:
				var hit = ray(builder.tile_to_world(at), builder.tile_to_world(at + way))
				if hit.is_empty() != level.is_walkable(at + way):
					return true
			return false
		check_eq(tiles_of(level).filter(level.is_walkable).filter(is_wrong), [])


func test_a_small_level_collides_as_soon_as_build_returns():
	add("LevelBuilder2D", BARE).build(hall())
	check_eq(ray(Vector2(24, 24), Vector2(500, 24)).position, Vector2(128, 24))


func test_the_walls_shapes_are_drawn_over_the_tiles_at_any_size():
	for cells in [5, 30, 70]:
		var builder = await built(maze(cells, cells))
		var parts = builder.get_child(0, true).get_children().map(func(part): return part.name)
		check_eq(parts.slice(0, 3), [&"Tiles", &"Walls", &"Occluders"], "%d cells" % cells)


func test_a_ball_slides_along_a_long_wall_without_a_bump():
	# Walls meet this one from behind, and it crosses several chunks.
	var rows = [
		"#".repeat(201), "#@%s>#" % ".".repeat(197), "#".repeat(201), "#.".repeat(100) + "#"
	]
	await built(GeneratedLevel.from_text("\n".join(rows)), BARE.merged({"bevel": 4.0}))
	var ball = roll(Vector2(30, 26), Vector2(400, 0))
	var speed = 400.0
	# Rounding makes the speed drift a little. A seam would take tens off it in one tick.
	while ball.position.x < 3000 and check_near(ball.linear_velocity.x, speed, 1.0):
		speed = ball.linear_velocity.x
		await physics_ticks()
	check_near(ball.position.y, 26.0, 0.5)


func test_full_bevels_make_a_staircase_one_slope():
	var rows = range(60).map(func(y): return "#".repeat(y + 1) + ".".repeat(60 - y))
	rows[0] = "#@>" + rows[0].substr(3)
	var settings = BARE.merged({"bevel": 8.0, "inner_bevel": 8.0})
	await built(GeneratedLevel.from_text("\n".join(rows)), settings)
	var ball = roll(Vector2(64, 32), Vector2.ZERO)
	await physics_ticks(30)
	while ball.position.y < 900 and check_near(ball.linear_velocity.angle(), PI / 4, 0.02):
		await physics_ticks()


func test_a_body_that_is_shoved_into_a_wall_comes_out_again():
	var level = GeneratedLevel.from_text("#########\n#@.....>#\n#########")
	for is_baked in [false, true]:
		var builder = await built(level, BARE)
		if is_baked:
			builder.clear()
			builder.add_child(builder.create_nodes(level))
		var player = mover(5.0, Vector2(24, 24), 2, 1 | 4)
		var enemy = mover(6.0, Vector2(72, 24), 4, 1)
		for tick in 240:
			await physics_ticks()
			enemy.velocity = enemy.position.direction_to(player.position) * 90.0
			enemy.move_and_slide()
			player.move_and_slide()
		check(player.position.x < 20, "it was shoved")
		enemy.free()
		for tick in 60:
			await physics_ticks()
			player.velocity = Vector2(60, 0)
			player.move_and_slide()
		check(player.position.x > 40, "it is at %s" % player.position)
		player.free()


func test_walls_and_obstacles_are_solid_throughout():
	var level = furnished()
	var builder = await built(level, BARE)
	var query = PhysicsPointQueryParameters2D.new()
	for tile in tiles_of(level):
		query.position = builder.tile_to_world(tile) + Vector2(3, 2)
		var is_hit = builder.get_world_2d().direct_space_state.intersect_point(query) != []
		check_eq(is_hit, not level.is_walkable(tile) or tile in OBSTACLES, str(tile))


func test_shapes_are_nodes_while_the_engine_draws_them():
	get_tree().debug_collisions_hint = true
	var builder = await built(hall(), BARE)
	get_tree().debug_collisions_hint = false
	builder.set_tile(Vector2i(3, 2), GeneratedLevel.TILE_FLOOR)
	await builder.changed
	var walls = made(builder, "StaticBody2D")[0]
	check_eq(walls.get_child_count(), walls.get_shape_owners().size())
	check_eq(ray(Vector2(56, 24), Vector2(56, 99)).position, Vector2(56, 64))


func test_a_large_baked_level_collides_to_its_far_corner():
	var level = maze(70, 70)
	var builder = add("LevelBuilder2D", BARE)
	builder.add_child(builder.create_nodes(level))
	var corner = builder.tile_to_world(level.size - Vector2i(2, 2))
	check_near(ray(corner, corner + Vector2(0, 99)).position, corner + Vector2(0, 8), 0.01)


func roll(from, velocity):
	var ball = add("RigidBody2D", {"position": from, "linear_velocity": velocity})
	ball.physics_material_override = make("PhysicsMaterial", {"friction": 0.0})
	ball.linear_damp_mode = RigidBody2D.DAMP_MODE_REPLACE
	ball.add_child(make("CollisionShape2D", {"shape": make("CircleShape2D", {"radius": 6.0})}))
	return ball


func mover(radius, at, layer, mask):
	var body = add("CharacterBody2D", {"position": at, "collision_layer": layer})
	body.collision_mask = mask
	body.motion_mode = CharacterBody2D.MOTION_MODE_FLOATING
	body.add_child(make("CollisionShape2D", {"shape": make("CircleShape2D", {"radius": radius})}))
	return body


func test_bevels_cut_and_fill_corners():
	await built(hall(), BARE.merged({"bevel": 4.0, "inner_bevel": 6.0}))
	check_near(ray(Vector2(24, 24), Vector2(40, 40)).position, Vector2(34, 34), 0.01)
	check_near(ray(Vector2(24, 24), Vector2(8, 8)).position, Vector2(19, 19), 0.01)


func test_layers_and_material_are_the_settings():
	var material = PhysicsMaterial.new()
	var settings = {"collision_layer": 1 << 31, "collision_mask": 6, "physics_material": material}
	await built(hall(), settings)
	check_eq(ray(Vector2(24, 24), Vector2(500, 24), 1), {}, "the default door is on the layer too")
	var walls = ray(Vector2(24, 24), Vector2(24, 0), 1 << 31).collider
	check_eq([walls.collision_mask, walls.physics_material_override], [6, material])


func test_each_part_can_be_switched_off():
	var builder = await built(
		hall(), BARE.merged({"collision_enabled": false, "occluders_enabled": false})
	)
	for type in ["CollisionObject2D", "LightOccluder2D", "NavigationRegion2D"]:
		check_eq(made(builder, type), [], type)
