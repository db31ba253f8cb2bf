extends "addon_case.gd"
## What is drawn of a kit is turned into a body of its own, and compared with the builder's
## collision and navigation.

const Kits = preload("kits.gd")
const SEEN = 2
## Corners, junctions, a crossing, ends, a lone post, thick wall, a pinch at (7, 5), and two doors.
const YARD = [
	"#############",
	"#...#...#...#",
	"#.#.#.......#",
	"#...#...#...#",
	"##.######.###",
	"#...#..#...# ",
	"#.....#....# ",
	"#...#......# ",
	"############ ",
]

var builder
var seen


func yard():
	var doors = [{"key": 0, "tiles": [[2, 4]]}, {"key": 0, "tiles": [[8, 2]]}]
	var fields = {"width": 13, "height": 9, "tiles": YARD, "exit": [5, 1], "doors": doors}
	return hall(fields)


func build(kit, level, properties := {}):
	for old in [builder, seen]:
		if old:
			old.free()
	builder = add("LevelBuilder3D", properties.merged({"kit": kit, "use_default_scenes": false}))
	builder.build(level)
	await until(builder.is_built)
	await solidify()


func solidify():
	var faces = PackedVector3Array()
	for piece in Kits.drawn(builder):
		faces += piece[1] * piece[0].get_faces()
	var shape = make("ConcavePolygonShape3D")
	shape.set_faces(faces)
	seen = make("StaticBody3D", {"collision_layer": SEEN})
	seen.add_child(make("CollisionShape3D", {"shape": shape}))
	add_child(seen)
	await physics_ticks(2)


## How far a ray goes. It meets only the fronts of what is seen.
func reach(from, way, mask):
	var query = PhysicsRayQueryParameters3D.create(from, from + way * 1000.0, mask)
	var hit = builder.get_world_3d().direct_space_state.intersect_ray(query)
	return from.distance_to(hit.position) if hit else INF


func floor_tiles():
	return tiles_of(builder.level).filter(builder.level.is_walkable)


func check_collision(what):
	var cell = builder.get_cell_size()
	var wrong = []
	for tile in floor_tiles().slice(0, 60):
		var from = builder.tile_to_world(tile) + Vector3(0.013, 0.4, 0.021) * cell
		var ways = [Vector3.DOWN, Vector3.UP]
		ways += range(16).map(func(turn): return Vector3.BACK.rotated(Vector3.UP, turn * PI / 8))
		for way in ways:
			var pair = [reach(from, way, 1), reach(from, way, SEEN)]
			var leaks = pair[1] == INF and way != Vector3.UP
			if leaks or absf(pair[0] - pair[1]) > 0.06 * cell.x:
				wrong.append([tile, way, pair])
	# A ray that grazes an edge may pass one of the two.
	var leaks = wrong.filter(func(it): return INF in it[2])
	check(wrong.size() <= 8 and not leaks, "%s: %d, %s" % [what, wrong.size(), wrong.slice(0, 3)])


func way_to(tile):
	var query = NavigationPathQueryParameters3D.new()
	query.map = builder.get_world_3d().navigation_map
	query.start_position = builder.tile_to_world(builder.level.start)
	query.target_position = builder.tile_to_world(tile)
	query.path_search_max_polygons = 0
	var result = NavigationPathQueryResult3D.new()
	NavigationServer3D.query_path(query, result)
	return result.path


func leads_to(tile):
	var way = way_to(tile)
	return way and way[-1].distance_to(builder.tile_to_world(tile)) < 0.01


func open_doors():
	for door in builder.level.doors.size():
		builder.set_door_open(door, true)
	for tick in 2000:
		if floor_tiles().all(leads_to):
			break
		OS.delay_msec(1)
		await physics_ticks()


func check_navigation(what):
	check(not leads_to(builder.level.exit), what + ": a shut door stops paths")
	await open_doors()
	var probe = PhysicsShapeQueryParameters3D.new()
	probe.shape = make("SphereShape3D", {"radius": builder.agent_radius * 0.7})
	probe.collision_mask = SEEN
	var space = builder.get_world_3d().direct_space_state
	var wrong = floor_tiles().filter(func(tile): return not leads_to(tile))
	var way = way_to(builder.level.exit)
	for index in way.size() - 1:
		for share in 8:
			probe.transform.origin = way[index].lerp(way[index + 1], share / 8.0) + Vector3.UP * 0.7
			wrong += [probe.transform.origin] if space.intersect_shape(probe) else []
	check_eq(wrong, [], what + ": paths")


func check_kit(kits, names, what):
	for placement in [MazewrightKit.PLACEMENT_CENTRED, MazewrightKit.PLACEMENT_LINING]:
		var settings = {"wall_placement": placement}
		await build(kits.kit(names, settings) if names else kits.whole(settings), yard())
		check_near(builder.get_cell_size().x, kits.size.x, 0.001, what)
		check_collision("%s, placement %d" % [what, placement])
		await check_navigation("%s, placement %d" % [what, placement])


func test_a_whole_kit():
	await check_kit(Kits.new(), [], "whole")
	var names = Kits.drawn(builder).map(func(piece): return piece[2].get_slice("_", 1))
	check("corner" in names and "doorway" in names, "a lining has corners and doorways")


func test_each_joint_gets_its_own_piece():
	await build(Kits.new().whole({"pillars": MazewrightKit.PILLARS_AT_BARE_JOINTS}), yard())
	var wanted = {
		Vector2i(0, 0): "wall_corner",
		Vector2i(4, 0): "wall_t",
		Vector2i(4, 4): "wall_x",
		Vector2i(4, 5): "wall_end",
		Vector2i(2, 2): "pillar",
		Vector2i(2, 4): "wall_doorway",
	}
	for tile in wanted:
		var is_there = func(piece):
			return (
				piece[2].begins_with(wanted[tile])
				and builder.world_to_tile(piece[1].origin) == tile
			)
		check(Kits.drawn(builder).any(is_there), "%s at %s" % [wanted[tile], tile])


func test_models_along_z_with_their_origin_at_a_corner():
	var turned = Transform3D(Basis(Vector3.UP, PI / 2), Vector3(1.5, 0, -1.5))
	await check_kit(Kits.new(Vector3(3, 4.5, 0.3), turned), [], "turned")


func test_mirrored_models_with_their_origin_in_the_middle():
	var mirrored = Transform3D(Basis.from_scale(Vector3(1, 1, -1)), Vector3(0, -1.5, 0))
	var kits = Kits.new(Vector3(4, 3, 1), mirrored)
	await build(kits.whole(), yard())
	for piece in Kits.drawn(builder):
		var box = piece[1] * piece[0].get_aabb()
		check(box.end.y < 3.05 and box.position.y > -0.21, piece[2])
	for batch in made(builder, "MultiMeshInstance3D"):
		check(batch.basis.determinant() < 0.0, "the node is mirrored, so that its faces show")


func test_only_a_wall_and_a_floor():
	await check_kit(Kits.new(Vector3(2, 2.5, 0.2)), ["wall", "floor_small"], "plain")


func test_a_corner_but_no_junction():
	await check_kit(Kits.new(), ["wall", "wall_half", "floor", "wall_corner"], "corner")


func test_thick_blocks():
	await build(
		Kits.new(Vector3(2, 2, 0.5)).kit(["block", "floor", "wall_doorway"]),
		yard(),
		{"agent_radius": 0.3}
	)
	check_collision("blocks")
	await check_navigation("blocks")


func test_one_sided_walls_face_the_floor():
	for facing in [PlaneMesh.FACE_X, PlaneMesh.FACE_Z]:
		var kit = MazewrightKit.new()
		if facing == PlaneMesh.FACE_Z:
			kit.wall_placement = MazewrightKit.PLACEMENT_CENTRED
		var wall = make(
			"PlaneMesh", {"orientation": facing, "flip_faces": facing == PlaneMesh.FACE_Z}
		)
		kit.pieces = [wall, PlaneMesh.new()]
		kit.ceiling_enabled = true
		await build(kit, yard())
		check_eq(kit.pieces[0].used_as, "Wall: 2 × 2 × 0 m, one-sided")
		check_collision("one-sided")
		check_near(
			reach(builder.tile_to_world(Vector2i.ONE) + Vector3.UP, Vector3.UP, SEEN), 1, 0.01
		)
		await check_navigation("one-sided")


func test_every_generator():
	var kit = Kits.new().whole()
	for type in GENERATORS + ["MissionDungeonGenerator"]:
		var settings = {
			"EllerMazeGenerator": {"width": 7, "height": 5, "locks": 1},
			"RoomDungeonGenerator": {"width": 24, "height": 24, "min_rooms": 4, "max_rooms": 4},
			"LockKeyGenerator": {"depth": 1},
			"CaveGenerator": {"width": 24, "height": 20},
			"MissionDungeonGenerator": {"max_room_size": 5},
		}[type]
		await build(kit, generate(type, settings))
		check_collision(type)
		await open_doors()
		check(leads_to(builder.level.exit), type)


func test_digging_gives_what_a_fresh_build_does():
	for placement in [MazewrightKit.PLACEMENT_CENTRED, MazewrightKit.PLACEMENT_LINING]:
		var kit = Kits.new().whole({"wall_placement": placement})
		await build(kit, yard(), {"mesh_chunk_size": 1})
		for tile in [Vector2i(4, 2), Vector2i(6, 4), Vector2i(11, 6)]:
			builder.set_tile(tile, GeneratedLevel.TILE_FLOOR)
		builder.set_tile(Vector2i(1, 7), GeneratedLevel.TILE_SOLID)
		await builder.changed
		seen.free()
		await solidify()
		check_collision("dug")
		check(leads_to(Vector2i(11, 6)), "through the new ways")
		var dug = Kits.drawn(builder).map(str)
		await build(kit, builder.level, {"mesh_chunk_size": 1})
		var fresh = Kits.drawn(builder).map(str)
		dug.sort()
		fresh.sort()
		check(dug == fresh, "the same pieces")


func test_blocking_ground_reaches_centred_walls():
	var kit = Kits.new().whole({"wall_placement": MazewrightKit.PLACEMENT_CENTRED})
	await build(kit, furnished())
	var by_the_wall = builder.tile_to_world(Vector2i(1, 1)) + Vector3(0, 1, -3)
	check_near(reach(by_the_wall, Vector3.RIGHT, 1), 6.0, 0.01, "no way round the crate")
	check(Array(way_to(Vector2i(7, 1))).any(func(at): return at.z > 12.0), "paths go by the water")


func test_one_sided_corners_are_used_on_the_side_that_they_face():
	var kit = make(
		"MazewrightKit", {"pieces": [make("QuadMesh", {"size": Vector2(2, 2)}), PlaneMesh.new()]}
	)
	for side in [1, -1]:
		var corner = make("Node3D", {"name": "inner_corner" if side > 0 else "outer_corner"})
		for arm in [Vector3.RIGHT, Vector3.BACK]:
			var half = make("MeshInstance3D", {"mesh": make("QuadMesh", {"size": Vector2(1, 2)})})
			var front = (Vector3(1, 0, 1) - arm) * side
			half.transform = Transform3D(Basis.looking_at(-front), arm / 2.0 + Vector3.UP)
			corner.add_child(half)
		kit.pieces += [Kits.pack(corner)]
		await build(kit, yard())
		check_collision("one-sided corners")
		var title = kit.pieces[-1].resource_name
		check(Kits.drawn(builder).any(func(piece): return piece[2].begins_with(title)), title)


func test_sections_of_an_endless_maze_join():
	var stream = make("EllerMazeStream", {"width": 4})
	var kit = Kits.new().whole()
	await build(kit, stream.next_section(3))
	var first = builder
	var second = add("LevelBuilder3D", {"kit": kit})
	second.position.z = first.level.size.y * 4.0
	second.build(stream.next_section(3))
	await until(second.is_built)
	var map = first.get_world_3d().navigation_map
	var from = first.tile_to_world(Vector2i(1, first.level.size.y - 1))
	var ends = tiles_of(second.level).filter(second.level.is_walkable).map(second.tile_to_world)
	var is_reached = func(to):
		return NavigationServer3D.map_get_path(map, from, to, true)[-1].distance_to(to) < 0.01
	check(ends.any(is_reached), "paths cross the seam")
	for along in 20:
		var at = Vector3(4, 1, second.position.z + along * 0.4 - 4.0)
		check(reach(at, Vector3.LEFT, 1) < 2.0, "the outer wall has no gap at %s" % at)


func test_an_agent_as_wide_as_the_radius_walks_round_pillars_and_through_doorways():
	await build(Kits.new().whole({"wall_placement": MazewrightKit.PLACEMENT_LINING}), yard())
	await open_doors()
	var body = add("CharacterBody3D", {"position": builder.tile_to_world(builder.level.start)})
	var shape = make("CapsuleShape3D", {"radius": builder.agent_radius})
	body.add_child(make("CollisionShape3D", {"shape": shape, "position": Vector3.UP * 1.01}))
	var agent = NavigationAgent3D.new()
	body.add_child(agent)
	builder.fit_agents(body)
	check(agent.path_desired_distance < builder.agent_radius, "it must not turn before a corner")
	agent.target_position = builder.tile_to_world(builder.level.exit)
	for tick in 12 * Engine.physics_ticks_per_second:
		if agent.is_navigation_finished():
			break
		body.velocity = body.position.direction_to(agent.get_next_path_position()) * 15.0
		body.move_and_slide()
		await physics_ticks()
	check_eq(builder.world_to_tile(body.position), builder.level.exit)
