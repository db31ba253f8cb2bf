extends "addon_case.gd"
## set_tile() on both builders.

const TileSets = preload("tile_sets.gd")
const VOID = GeneratedLevel.TILE_VOID
const SOLID = GeneratedLevel.TILE_SOLID
const FLOOR = GeneratedLevel.TILE_FLOOR
## In the hall, digging these makes a way round the door.
const TUNNEL = [Vector2i(4, 3), Vector2i(5, 3), Vector2i(5, 2)]


func settle(builder):
	var signals = []
	builder.changed.connect(signals.append.bind(true), CONNECT_ONE_SHOT)
	await until(func(): return signals != [])


func test_physics_and_navigation_agree_in_the_handler_of_changed():
	var builder = await built(hall())
	var seen = []
	builder.changed.connect(
		func():
			var is_clear = ray(Vector2(56, 56), Vector2(88, 56)).is_empty()
			seen.append([is_clear, reaches(builder, builder.level.exit)])
	)
	for kind in [FLOOR, SOLID, FLOOR]:
		for tile in TUNNEL:
			check(builder.set_tile(tile, kind))
			check_eq(builder.level.get_tile(tile), kind)
		await settle(builder)
		get_tree().paused = kind == SOLID
	await frames(5)
	check_eq(seen, [[true, true], [false, false], [true, true]])


func test_a_level_that_somebody_holds_never_changes():
	var builder = await built(hall())
	var held = [builder.level]
	var texts = [builder.level.to_text()]
	for tile in TUNNEL:
		builder.set_tile(tile, FLOOR)
		held.append(builder.level)
		texts.append(builder.level.to_text())
	check_eq(held.map(func(level): return level.to_text()), texts)
	check_eq(held[-1], builder.level)
	check_eq(
		held.map(func(level): return level.get_distance(level.start, level.exit)), [-1, -1, -1, 10]
	)


func test_no_change_is_lost_when_the_level_is_held_through_each():
	var builder = await built(maze(10, 10))
	for x in range(1, 20):
		var before = builder.level
		builder.set_tile(Vector2i(x, 2), FLOOR)
		builder.set_tile(Vector2i(x, 3), SOLID)
		check_eq(before.is_walkable(Vector2i(x - 1, 2)), x > 1)
	check_eq(Array(builder.level.get_rows()).slice(2, 4), ["#%s#" % ".".repeat(19), "#".repeat(21)])


func test_scenes_stay_and_open_doors_stay_open():
	var builder = await built(hall())
	var before = builder.get_placed()
	builder.set_door_open(0, true)
	builder.set_tile(Vector2i(4, 2), FLOOR)
	await settle(builder)
	check_eq(builder.get_placed(), before)
	check(builder.is_door_open(0) and reaches(builder, builder.level.exit))
	builder.set_door_open(0, false)
	await until(func(): return not reaches(builder, builder.level.exit))


func test_a_wall_is_kept_between_floor_and_void():
	var rows = ["####  ", "#..#  ", "####  "]
	var builder = await built(
		hall({"tiles": rows, "exit": [2, 1], "keys": [], "doors": [], "width": 6, "height": 3})
	)
	check(builder.set_tile(Vector2i(3, 1), FLOOR))
	for tile in [Vector2i(0, 1), Vector2i(-1, 1), Vector2i(99, 99)]:
		check(not builder.set_tile(tile, FLOOR))
	check(not builder.set_tile(Vector2i(4, 1), VOID))
	await settle(builder)
	check_eq(Array(builder.level.get_rows()), ["##### ", "#...# ", "##### "])
	check_eq(ray(Vector2(24, 24), Vector2(500, 24)).position, Vector2(64, 24))


func test_an_obstacle_can_be_cleared():
	var level = furnished()
	var builder = await built(level)
	builder.clear_obstacle(Vector2i(3, 3))
	check_eq(builder.level, level, "water is no obstacle")
	OBSTACLES.map(builder.clear_obstacle)
	await settle(builder)
	for tile in OBSTACLES:
		check(builder.level.is_walkable(tile) and not level.is_walkable(tile))
		check(reaches(builder, tile))
		check_eq(ray(builder.tile_to_world(tile + Vector2i.LEFT), builder.tile_to_world(tile)), {})


func test_bad_calls_are_named():
	expect_error("the builder has no level")
	check(not add("LevelBuilder3D").set_tile(Vector2i.ONE, FLOOR))
	var builder = await built(hall())
	for kind in [-1, 3]:
		expect_error("TILE_FLOOR of GeneratedLevel, not %d" % kind)
		check(not builder.set_tile(Vector2i.ONE, kind))
	await settle(builder)


func test_a_change_during_a_large_build_is_kept_and_a_new_build_drops_it():
	var builder = add("LevelBuilder2D")
	var level = maze(65, 65)
	builder.build(level)
	builder.set_tile(Vector2i(2, 2), FLOOR)
	await settle(builder)
	check_eq(builder.get_tile_layer().get_cell_tile_data(Vector2i(2, 2)).terrain, 1)
	builder.set_tile(Vector2i(4, 4), FLOOR)
	builder.build(level)
	check_eq(builder.level, level)


func test_a_body_may_dig_the_wall_that_it_rests_on():
	var builder = await built(hall(), {"use_default_scenes": false})
	var ball = add("RigidBody2D", {"position": Vector2(56, 24), "contact_monitor": true})
	ball.max_contacts_reported = 1
	ball.add_child(make("CollisionShape2D", {"shape": make("CircleShape2D", {"radius": 5.0})}))
	await until(func(): return ball.sleeping)
	builder.set_tile(Vector2i(3, 2), FLOOR)
	ball.body_entered.connect(func(_wall): builder.set_tile(Vector2i(4, 3), FLOOR))
	await physics_ticks(120)
	check_eq(builder.world_to_tile(ball.position), Vector2i(3, 3))
	check(builder.level.is_walkable(Vector2i(4, 3)))


## Everything that a builder made, as text that does not depend on the order of making.
func describe(builder) -> Dictionary:
	var parts = {"tiles": [], "collision": [], "navigation": [], "occluders": []}
	for node in made(builder, "Node"):
		if node is TileMapLayer:
			for at in node.get_used_cells():
				parts.tiles.append(str(node.name, at, node.get_cell_atlas_coords(at)))
		elif node is GridMap:
			for at in node.get_used_cells():
				parts.tiles.append(str(at, node.get_cell_item(at)))
		elif node is MeshInstance3D and node.mesh.get_surface_count() > 0:
			parts.tiles.append(str(node.mesh.get_faces(), node.get_active_material(0)))
		elif node is StaticBody2D or node is StaticBody3D:
			for id in node.get_shape_owners():
				var points = node.shape_owner_get_shape(id, 0).get("points")
				parts.collision.append(str(node.shape_owner_get_transform(id), points))
		elif node is NavigationRegion2D or node is NavigationRegion3D:
			var mesh = node.navigation_polygon if node is Node2D else node.navigation_mesh
			parts.navigation.append(str(node.name, node.enabled, mesh.get_vertices()))
		elif node is LightOccluder2D:
			parts.occluders.append(str(node.occluder.cull_mode, node.occluder.polygon))
	for part in parts.values():
		part.sort()
	return parts


func check_equals_a_fresh_build(type, level, settings, changes):
	var builder = add(type, settings.merged({"use_default_scenes": false}))
	builder.build(level)
	await until(builder.is_built)
	var first = describe(builder)
	var dice = RandomNumberGenerator.new()
	dice.seed = changes
	var at = level.start
	for change in changes:
		# Mostly near the last, so that most of an update's chunks lie outside it.
		var stride = 200 if change % 100 == 0 else 1
		at += Vector2i(dice.randi_range(-stride, stride), dice.randi_range(-stride, stride))
		at = Vector2i(posmod(at.x, level.size.x), posmod(at.y, level.size.y))
		builder.set_tile(at, [FLOOR, FLOOR, SOLID, SOLID, VOID][dice.randi() % 5])
		if dice.randi() % 30 == 0:
			await frames()
	await settle(builder)
	var dug = describe(builder)
	builder.build(GeneratedLevel.from_json(builder.level.to_json()))
	await until(builder.is_built)
	var fresh = describe(builder)
	check(dug.tiles != first.tiles and dug.collision != first.collision)
	for part in dug:
		check(dug[part] == fresh[part], "%s %s: %s" % [type, settings, part])
	builder.free()


func test_after_10000_changes_it_equals_a_fresh_build():
	var level = generate("RoomDungeonGenerator", {"width": 70, "height": 50, "locks": 2})
	await check_equals_a_fresh_build("LevelBuilder2D", level, {"bevel": 4, "inner_bevel": 2}, 10000)
	await check_equals_a_fresh_build("LevelBuilder3D", level, {"bevel": 0.5}, 10000)


func test_other_looks_and_sizes_equal_a_fresh_build_too():
	var library = MeshLibrary.new()
	for item in 2:
		library.create_item(item)
		library.set_item_name(item, ["wall", "floor"][item])
	var corners = TileSets.complete(TileSet.TERRAIN_MODE_MATCH_CORNERS)
	var large = maze(130, 32, {"locks": 1})
	var slopes = {"bevel": 8, "inner_bevel": 8, "agent_radius": 9}
	await check_equals_a_fresh_build("LevelBuilder2D", large, {"tile_set": corners}, 500)
	await check_equals_a_fresh_build("LevelBuilder3D", large, {"mesh_library": library}, 500)
	await check_equals_a_fresh_build("LevelBuilder2D", generate("CaveGenerator"), slopes, 500)
	await check_equals_a_fresh_build("LevelBuilder2D", furnished(), {}, 10)


## What a secret door's disguise draws, and where it stops light.
func disguise_of(builder):
	var look = builder.get_placed(&"door")[0].get_node("Look")
	return (
		made(look, "TileMapLayer").map(func(layer): return layer.tile_map_data)
		+ made(look, "LightOccluder2D").map(func(node): return node.occluder.polygon)
		+ made(look, "MeshInstance3D").map(func(node): return node.mesh.get_faces())
	)


func test_a_secret_door_is_disguised_as_the_walls_now_stand():
	var level = hall({"format": 2, "keys": [], "doors": [{"kind": "secret", "tiles": [[4, 1]]}]})
	for type in ["LevelBuilder2D", "LevelBuilder3D"]:
		var builder = add(type)
		builder.build(level)
		var before = disguise_of(builder)
		builder.set_tile(Vector2i(4, 2), FLOOR)
		await settle(builder)
		var after = disguise_of(builder)
		check(after != before, type)
		builder.build(builder.level)
		check_eq(after, disguise_of(builder), type)
		builder.free()


func test_a_hand_made_rooms_floor_gives_way_to_a_ground_but_outlasts_an_obstacle():
	var scene = load("res://addons/mazewright/examples/dungeon/rooms/hall.tscn")
	var template = make("RoomTemplate", {"scene": scene, "min_count": 1, "max_count": 1})
	var level = generate("RoomDungeonGenerator", {"templates": [template]})
	var builder = await built(level)
	var is_carpet = func(tile):
		var at = builder.tile_to_world(tile)
		return made(builder.get_placed(&"room")[0], "TileMapLayer").any(
			func(layer):
				return layer.get_cell_source_id(layer.local_to_map(layer.to_local(at))) >= 0
		)
	var carpet = tiles_of(level).filter(level.is_walkable).filter(is_carpet)
	var draft = level.edit()
	draft.set_ground(carpet[0], "lava", true)
	draft.add_marker("crate", carpet[1], {}, true)
	builder.build(draft.finish())
	builder.clear_obstacle(carpet[1])
	builder.set_tile(carpet[2], SOLID)
	await settle(builder)
	check_eq(carpet.slice(0, 4).map(is_carpet), [false, true, false, true])
	builder.grounds_enabled = false
	builder.build(draft.finish())
	check(is_carpet.call(carpet[0]))
