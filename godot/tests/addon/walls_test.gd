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


func test_a_ball_slides_along_a_long_wall_without_a_bump():
	var builder = await built(maze(100, 1), BARE.merged({"bevel": 4.0}))
	check_eq(made(builder, "CollisionShape2D")[0].shape.segments.size(), 2 * 12)
	var ball = add("RigidBody2D", {"position": Vector2(30, 26), "linear_velocity": Vector2(400, 0)})
	ball.physics_material_override = make("PhysicsMaterial", {"friction": 0.0})
	ball.linear_damp_mode = RigidBody2D.DAMP_MODE_REPLACE
	ball.add_child(make("CollisionShape2D", {"shape": make("CircleShape2D", {"radius": 6.0})}))
	while ball.position.x < 3000 and check_near(ball.linear_velocity.x, 400.0, 0.5):
		await physics_ticks()
	check_near(ball.position.y, 26.0, 0.5)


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


func test_occluders_follow_the_same_outline():
	var builder = await built(maze(40, 40), BARE.merged({"occluder_light_mask": 4}))
	var segments = PackedVector2Array()
	for node in made(builder, "LightOccluder2D"):
		check_eq(node.occluder_light_mask, 4)
		var line = node.occluder.polygon
		for index in line.size() - 1:
			segments.append_array([line[index], line[index + 1]])
	check(segments == made(builder, "CollisionShape2D")[0].shape.segments)


func test_each_part_can_be_switched_off():
	var builder = await built(
		hall(), BARE.merged({"collision_enabled": false, "occluders_enabled": false})
	)
	for type in ["CollisionObject2D", "LightOccluder2D", "NavigationRegion2D"]:
		check_eq(made(builder, type), [], type)
