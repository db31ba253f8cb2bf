extends TestCase
## LevelBuilder3D on the real physics and navigation servers.

const HALL := ["#####", "#...#", "#.#.#", "#...#", "#####"]

var builder


func before_each():
	builder = LevelBuilder3D.new()
	add_child(builder)


func level_of(rows):
	var data = {"format": 1, "seed": "0", "width": rows[0].length(), "height": rows.size()}
	data.merge({"tiles": rows, "start": [1, 1], "exit": [3, 1], "keys": [], "doors": []})
	data.merge({"exit_key": null, "rooms": [], "markers": []})
	return GeneratedLevel.from_json(JSON.stringify(data))


func generated(type, settings = {}):
	var generator = ClassDB.instantiate(type)
	for setting in settings:
		generator.set(setting, settings[setting])
	var level = generator.generate()
	generator.free()
	return level


func build(level):
	builder.build(level)
	await builder.built


func part(path):
	return builder.get_node("Level/" + path)


func cast(from, to):
	var query = PhysicsRayQueryParameters3D.create(from, to)
	return builder.get_world_3d().direct_space_state.intersect_ray(query)


func path_between(from, to):
	var map = builder.get_world_3d().navigation_map
	var ends = [builder.tile_to_world(from), builder.tile_to_world(to)]
	return NavigationServer3D.map_get_path(map, ends[0], ends[1], true)


func leads_to(tile):
	return builder.world_to_tile(path_between(builder.level.start, tile)[-1]) == tile


func check_heights(level, step = 1):
	var wrong = []
	for index in range(0, level.size.x * level.size.y, step):
		var tile = Vector2i(index % level.size.x, index / level.size.x)
		var at = builder.tile_to_world(tile) + Vector3(0.1, 0, 0.23)
		var hit = cast(at + Vector3.UP * 9, at + Vector3.DOWN)
		var height = builder.wall_height if level.get_tile(tile) == level.TILE_SOLID else 0.0
		if not hit or absf(hit.position.y - height) > 0.01:
			wrong.append(tile)
	check_eq(wrong, [])


func test_collision_has_the_levels_walls_and_floor():
	builder.use_default_scenes = false
	builder.bevel = 0.4
	for type in ["EllerMazeGenerator", "RoomDungeonGenerator", "LockKeyGenerator", "CaveGenerator"]:
		await build(generated(type))
		check_heights(builder.level)


func test_a_large_level_comes_in_pieces_over_frames():
	builder.navigation_enabled = false
	builder.build(generated("EllerMazeGenerator", {"width": 66, "height": 66}))
	check(not builder.has_node("Level/Walls"))
	await builder.built
	check(part("Tiles").get_child_count() > 1)
	check_heights(builder.level, 7)


func test_the_mesh_is_merged_faces_outward_and_matches_the_collision():
	for bevel in [0.0, 0.5, 99.0]:
		builder.bevel = bevel
		await build(level_of(HALL))
		var mesh = part("Tiles/Tiles0").mesh
		check_eq(mesh.surface_get_array_len(0), 4, "the floor is one quad")
		var cut = minf(bevel, 1.0)
		var sides = (40.0 + 24.0 + 8.0 - 8 * cut * (2.0 - sqrt(2.0))) * 2.0
		var areas = [100.0, sides, 17 * 4.0 - 8 * cut * cut / 2.0]
		for surface in 3:
			check_near(facing_area(mesh.surface_get_arrays(surface)), areas[surface], 0.01)
		var pillar = cast(Vector3(3, 1, 3), Vector3(5, 1, 5))
		check_near(pillar.position.x, 4.0 + cut / 2.0, 0.01, "the bevel collides")


## A triangle that is wound against its normal counts as negative.
func facing_area(arrays):
	var area = 0.0
	var indices = arrays[Mesh.ARRAY_INDEX]
	for first in range(0, indices.size(), 3):
		var at = [0, 1, 2].map(func(step): return arrays[Mesh.ARRAY_VERTEX][indices[first + step]])
		area += (at[2] - at[0]).cross(at[1] - at[0]).dot(arrays[Mesh.ARRAY_NORMAL][indices[first]])
	return area / 2.0


func test_a_ball_slides_along_a_long_wall_with_no_bump():
	builder.use_default_scenes = false
	var wall = "#".repeat(62)
	await build(level_of([wall, "#%s#" % ".".repeat(60), "#%s#" % ".#".repeat(30), wall]))
	var ball = RigidBody3D.new()
	var shape = CollisionShape3D.new()
	shape.shape = SphereShape3D.new()
	ball.add_child(shape)
	ball.position = Vector3(3, 0.5, 2.5)
	ball.constant_force = Vector3(0, 0, -10)
	ball.can_sleep = false
	add_child(ball)
	await physics_ticks(60)
	var worst = 0.0
	while ball.position.x < 120.0:
		ball.linear_velocity.x = 10.0
		await physics_ticks(1)
		worst = maxf(worst, maxf(ball.linear_velocity.y, ball.linear_velocity.z))
	check_near(worst, 0.0, 0.05, "speed away from the floor or the wall")


func test_navigation_keeps_its_distance_and_follows_the_doors():
	builder.agent_radius = 0.7
	await build(generated("EllerMazeGenerator", {"locks": 1}))
	var level = builder.level
	check(leads_to(level.keys[0].at))
	check(not leads_to(level.exit), "the door is shut")
	builder.set_door_open(0, true)
	while not leads_to(level.exit):
		await physics_ticks(1)
	check(builder.is_door_open(0) and builder.get_placed(&"door")[0].is_open)
	var path = path_between(level.start, level.exit)
	var grazes = 0
	for index in path.size() - 1:
		for step in 10:
			var at = path[index].lerp(path[index + 1], step / 10.0)
			for way in [Vector3.LEFT, Vector3.RIGHT, Vector3.FORWARD, Vector3.BACK]:
				grazes += 0 if level.is_walkable(builder.world_to_tile(at + way * 0.69)) else 1
	check_eq(grazes, 0)
	builder.set_door_open(0, false)
	while leads_to(level.exit):
		await physics_ticks(1)


func test_grid_map_items_are_chosen_by_name_and_do_not_collide():
	var library = MeshLibrary.new()
	for item in [3, 8]:
		library.create_item(item)
		library.set_item_name(item, "Floor" if item == 3 else "WALL ")
	builder.mesh_library = library
	await build(level_of(HALL))
	check_eq(part("Tiles").get_used_cells_by_item(8).size(), 17)
	check_eq(part("Tiles").get_cell_item(Vector3i(1, 0, 2)), 3)
	check_eq(part("Tiles").map_to_local(Vector3i(1, 0, 2)), builder.tile_to_world(Vector2i(1, 2)))
	check_eq(part("Tiles").collision_layer, 0)
	check_eq(Array(builder.read_tiles(part("Tiles"), Rect2i(0, 0, 5, 5))), HALL)
	check_heights(builder.level)
	expect_error('no item named "pillar"')
	builder.wall_item = "pillar"
	await build(level_of(HALL))


func test_grounds_are_drawn_and_obstacles_collide():
	var data = JSON.parse_string(level_of(HALL).to_json())
	var lava = {"name": "lava", "blocks": true, "tiles": [[2, 1]]}
	var mud = {"name": "Mud", "blocks": false, "tiles": [[2, 3]]}
	data.merge({"format": 2, "grounds": [lava, mud]}, true)
	var level = GeneratedLevel.from_json(JSON.stringify(data).replace(".0", ""))
	builder.ground_materials = {"mud": StandardMaterial3D.new()}
	await build(level)
	check_eq(
		[3, 4].map(part("Tiles/Tiles0").get_active_material),
		[load("res://addons/mazewright/defaults/3d/lava.tres"), builder.ground_materials.mud]
	)
	check_near(cast(Vector3(3, 1, 3), Vector3(7, 1, 3)).position.x, 4.0, 0.01)
	check(Array(path_between(level.start, level.exit)).any(func(at): return at.z > 6.0))
	builder.mesh_library = MeshLibrary.new()
	for item in 3:
		builder.mesh_library.create_item(item)
		builder.mesh_library.set_item_name(item, ["wall", "floor", "lava"][item])
	expect_error('no item named "Mud"')
	await build(level)
	check_eq([Vector3i(2, 0, 1), Vector3i(2, 0, 3)].map(part("Tiles").get_cell_item), [2, 1])


func test_a_body_whose_centre_is_in_a_wall_comes_out_again():
	builder.use_default_scenes = false
	await build(level_of(HALL))
	var ball = RigidBody3D.new()
	ball.add_child(CollisionShape3D.new())
	ball.get_child(0).shape = SphereShape3D.new()
	ball.position = Vector3(1.8, 0.5, 5)
	add_child(ball)
	await physics_ticks(60)
	check(ball.position.x > 2.4, str(ball.position))


func test_digging_reaches_physics_and_navigation():
	builder.use_default_scenes = false
	await build(level_of(HALL))
	for kind in [GeneratedLevel.TILE_FLOOR, GeneratedLevel.TILE_SOLID]:
		builder.set_tile(Vector2i(2, 2), kind)
		await builder.changed
		check_heights(builder.level)
		check_eq(leads_to(Vector2i(2, 2)), kind == GeneratedLevel.TILE_FLOOR)


func test_scenes_stand_on_their_tiles_under_a_moved_parent():
	builder.transform = Transform3D(
		Basis(Vector3.UP, 0.7).scaled(Vector3.ONE * 1.5), Vector3(5, 2, 9)
	)
	var chest = PackedScene.new()
	var node = Node3D.new()
	chest.pack(node)
	node.free()
	builder.marker_scenes = {"chest": chest}
	await build(generated("RoomDungeonGenerator", {"locks": 2}))
	check(builder.get_placed(&"chest").size() > 0)
	check_eq(builder.get_placed(&"door").size(), 2)
	for placed in builder.get_placed():
		var tile = placed.get_meta("level_tile")
		check_near(placed.global_position.distance_to(builder.tile_to_world(tile)), 0.0, 0.001)
		check_eq(builder.world_to_tile(placed.global_position), tile)


func test_the_default_door_and_exit_need_their_keys():
	builder.start_scene = load("res://addons/mazewright/defaults/3d/player.tscn")
	await build(generated("RoomDungeonGenerator", {"locks": 1}))
	var player = builder.get_placed(&"start")[0]
	var door = builder.get_placed(&"door")[0]
	var escapes = []
	builder.exit_reached.connect(escapes.append)
	for has_keys in [false, true]:
		for target in [door] + builder.get_placed(&"exit"):
			player.position = target.position
			await physics_ticks(6)
		check_eq([door.is_open, escapes.size() == 1], [has_keys, has_keys])
		for key in builder.get_placed(&"key"):
			player.position = key.position
			await physics_ticks(6)


func test_bad_input_is_named():
	for value in [0.0, -1.0, NAN, INF]:
		expect_error("tile_size must be")
		builder.tile_size = value
		await build(level_of(HALL))
		check_eq(builder.tile_to_world(Vector2i.ZERO), Vector3(1, 0, 1))
	expect_error("not finite")
	builder.world_to_tile(Vector3.INF)
	expect_error("null")
	check(builder.read_tiles(null, Rect2i(0, 0, 1, 1)).is_empty())


func test_100_rebuilds_leak_nothing():
	var level = generated("EllerMazeGenerator", {"width": 4, "height": 4, "locks": 1})
	var counts = []
	for rebuilds in [3, 100]:
		for index in rebuilds:
			builder.build(level)
			await frames(1)
		await build(level)
		await frames(2)
		counts.append(Performance.get_monitor(Performance.OBJECT_COUNT))
	check_eq(counts[1], counts[0])
