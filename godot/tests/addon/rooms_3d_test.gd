extends "addon_case.gd"
## Hand-made rooms as 3D scenes, from their templates to the built level.

const Kits = preload("kits.gd")
const ROWS = ["#######", "#.....#", "#.#...#", "#.....#", "#######"]
const SPOTS = {"North": Vector2i(3, 0), "West": Vector2i(0, 1), "South": Vector2i(2, 4)}
const ALTAR = Vector2i(5, 3)
const CORNER = Vector2i(-3, 5)


## Its plan has cells of 1 m, and is moved and painted away from its origin.
func new_room():
	var room = Node3D.new()
	var plan = make("MazewrightRoomPlan", {"name": "Plan", "cell_size": Vector3.ONE})
	plan.position = Vector3(0.3, 2, 7)
	plan.prepare()
	room.add_child(plan)
	for y in ROWS.size():
		for x in ROWS[y].length():
			var item = plan.ITEM_WALL if ROWS[y][x] == "#" else plan.ITEM_FLOOR
			plan.set_cell_item(Vector3i(CORNER.x + x, 0, CORNER.y + y), item)
	for title in SPOTS:
		put(room, make("MazewrightDoorSpot3D", {"name": title}), SPOTS[title])
	var altar = make("StaticBody3D", {"name": "Altar"})
	var shape = make("BoxShape3D", {"size": Vector3.ONE * 0.6})
	altar.add_child(make("CollisionShape3D", {"shape": shape, "position": Vector3.UP * 0.3}))
	put(room, altar, ALTAR)
	put(room, make("Label3D", {"name": "Sign"}), Vector2i(3, 2))
	put(room, make("Node3D", {"name": "Statue"}), Vector2i(4, 2))
	room.get_node("Statue").add_to_group("mazewright_upright", true)
	return room


func put(room, node, tile):
	var plan = room.get_node("Plan")
	node.position = (
		plan.transform * plan.map_to_local(Vector3i(CORNER.x + tile.x, 0, CORNER.y + tile.y))
	)
	room.add_child(node)


func dungeon(room, settings := {}):
	var template = make("RoomTemplate", settings.merged({"scene": Kits.pack(room), "min_count": 3}))
	return add("RoomDungeonGenerator", {"templates": [template]})


func build(level, properties := {}):
	var builder = add("LevelBuilder3D", properties.merged({"navigation_enabled": false}))
	builder.build(level)
	await until(builder.is_built)
	return builder


func test_furniture_lands_on_its_tiles_however_the_room_is_turned():
	var generator = dungeon(new_room(), {"can_turn": true, "can_mirror": true})
	var poses = {}
	for seed in 4:
		generator.seed = seed
		var level = generator.generate()
		var builder = await build(level, {"kit": Kits.new().whole()} if seed % 2 else {})
		check_eq(builder.get_placed(&"room").size(), 3)
		for room in builder.get_placed(&"room"):
			var planned = level.rooms[room.get_meta("level_index")]
			poses[[planned.turns, planned.mirrored]] = true
			check(not room.has_node("Plan"), "the plan is not placed")
			var altar = room.get_node("Altar").global_position
			check_near(altar, builder.tile_to_world(builder.world_to_tile(altar)), 0.001)
			check_eq(level.get_ground(builder.world_to_tile(altar)), &"room_furniture")
			check(room.get_node("Sign").global_basis.determinant() > 0.0, "text is never mirrored")
			check_near(room.get_node("Statue").global_basis.x.normalized(), Vector3.RIGHT, 0.001)
			for doorway in room.get_meta("level_room_doorways"):
				var spot = room.get_node(NodePath(doorway.spot)).global_position
				check_near(spot, builder.tile_to_world(doorway.tile), 0.001)
				check_near(room.to_global(doorway.position), spot, 0.001)
		builder.free()
	check(poses.size() >= 5, str(poses))


func test_what_hangs_high_or_lies_flat_is_not_in_the_way():
	for height in [-0.29, 0.9]:
		var room = new_room()
		room.get_node("Altar").get_child(0).position.y = height
		var level = dungeon(room).generate()
		check(tiles_of(level).all(func(tile): return not level.get_ground(tile)), str(height))


func test_a_bake_has_none_of_the_addons_nodes():
	var nodes = add("LevelBuilder3D").create_nodes(dungeon(new_room()).generate())
	check_eq(nodes.get_node("Rooms").get_child_count(), 3)
	check_eq(made(nodes, "MazewrightDoorSpot3D") + made(nodes, "GridMap"), [])
	nodes.free()


func test_a_room_without_a_plan_is_refused_by_name():
	var generator = dungeon(Node3D.new())
	check_eq(generator.generate(), null)
	check("no MazewrightRoomPlan" in generator.last_error, generator.last_error)
