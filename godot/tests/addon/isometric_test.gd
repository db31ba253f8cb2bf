extends "play_case.gd"

const SampleArt = preload("sample_art.gd")
const Terrains = preload("res://addons/mazewright/editor/tiles/terrains.gd")
const Layouts = preload("res://addons/mazewright/editor/tiles/layouts.gd")


func blocks(
	layout := TileSet.TILE_LAYOUT_DIAMOND_DOWN, axis := TileSet.TILE_OFFSET_AXIS_HORIZONTAL
):
	var tile_set = (
		SampleArt.dress(add("LevelBuilder2D", {"position": Vector2.ONE}), "isometric").tile_set
	)
	tile_set.tile_layout = layout
	tile_set.tile_offset_axis = axis
	return tile_set


func side():
	return 14.0


func test_tiles_positions_collision_and_paths_agree_in_every_layout():
	var level = maze(4, 3)
	for index in 12:
		builder = await built(level, {"tile_set": blocks(index % 6, int(index >= 6))})
		await physics_ticks()
		var query = PhysicsPointQueryParameters2D.new()
		var is_wrong = func(at):
			var layer = builder.get_tile_layer(at)
			var cell = builder.tile_to_cell(at)
			query.position = builder.tile_to_world(at)
			var hits = get_viewport().world_2d.direct_space_state.intersect_point(query)
			return (
				layer.map_to_local(cell) != query.position
				or builder.world_to_tile(query.position + Vector2(13, 1)) != at
				or (layer.name == &"Floor") != level.is_walkable(at)
				or hits.is_empty() != level.is_walkable(at)
			)
		check_eq(tiles_of(level).filter(is_wrong), [], "layout %d" % index)
		check(reaches(builder, level.exit))
		check_eq(builder.get_placed(&"exit")[0].position, builder.tile_to_world(level.exit))
		var area = Rect2i(Vector2i.ZERO, level.size)
		check_eq(builder.read_tiles(builder.get_tile_layer(), area), level.get_rows())


func test_paths_keep_their_distance_in_true_pixels_and_occluders_follow_the_walls():
	builder = await built(row(), {"tile_set": blocks(), "agent_radius": 5.0})
	var start = builder.tile_to_world(Vector2i(2, 1))
	var hit = ray(start, builder.tile_to_world(Vector2i(2, 0)))
	check_near(hit.position, builder.get_tile_transform() * Vector2(2.5, 1), 0.01)
	var map = get_viewport().world_2d.navigation_map
	check_near(
		NavigationServer2D.map_get_closest_point(map, hit.position).distance_to(hit.position),
		5.0,
		0.01
	)
	var faces = made(builder, "LightOccluder2D").filter(
		func(it): return it.name.begins_with("Face")
	)
	var corner = builder.get_tile_transform() * Vector2(12, 1)
	check(faces.any(func(it): return Array(it.occluder.polygon).any(corner.is_equal_approx)))


func test_pieces_are_those_that_godots_own_autotiling_picks():
	var level = generate("CaveGenerator", {"width": 16, "height": 16})
	for layout in [TileSet.TILE_LAYOUT_STACKED, TileSet.TILE_LAYOUT_DIAMOND_RIGHT]:
		builder = add("LevelBuilder2D", {"tile_set": blocks(layout)})
		var picks = SampleArt.Picks.new(builder)
		picks.stamp(
			"wall",
			SampleArt.picture("ramparts"),
			SampleArt.Slicing.new(),
			Vector2i.ZERO,
			Layouts.ALL.keys()[0]
		)
		builder.build(level)
		var walls = (
			tiles_of(level)
			. filter(func(at): return level.get_tile(at) == level.TILE_SOLID)
			. map(builder.tile_to_cell)
		)
		var reference = add("TileMapLayer", {"tile_set": builder.tile_set})
		var terrain = Terrains.find(builder.tile_set, "wall")
		reference.set_cells_terrain_connect(walls, terrain.x, terrain.y, false)
		var layer = builder.get_tile_layer(
			tiles_of(level).filter(func(at): return level.get_tile(at) == 1)[0]
		)
		check_eq(walls.map(layer.get_cell_atlas_coords), walls.map(reference.get_cell_atlas_coords))


func test_low_walls_stand_in_front_of_floor_and_the_player_shows_through_tall_ones():
	var dressed = add("LevelBuilder2D", {"tile_set": blocks()})
	SampleArt.pick(dressed, {"wall:front": [[3, 0]]})
	await play(row(), {"tile_set": dressed.tile_set})
	var columns = [Vector2i(2, 0), Vector2i(2, 2)].map(
		func(at): return builder.get_tile_layer().get_cell_atlas_coords(at).x
	)
	check_eq(columns, [2, 3])
	check(player.get_node("Sprite/Ghost").visible)


func test_a_door_stops_a_body_until_it_has_the_key_and_a_ledge_is_one_way():
	var doors = [gate(4, {"key": 0}), gate(8, {"kind": "one_way", "facing": [1, 0]})]
	await play(row({"keys": [{"id": 0, "at": [3, 2]}], "doors": doors}), {"tile_set": blocks()})
	check(not await step_to(Vector2i(5, 1)))
	for tile in [Vector2i(3, 1), Vector2i(3, 2), Vector2i(3, 1), Vector2i(10, 1)]:
		check(await step_to(tile), str(tile))
	check(not await step_to(Vector2i(7, 1)))


func test_a_hand_made_room_keeps_its_place_and_stays_upright_when_turned():
	var tile_set = blocks(TileSet.TILE_LAYOUT_STACKED)
	builder = add("LevelBuilder2D", {"tile_set": tile_set})
	var tiles = ["#######", "#.....#", "#.#...#", "#.....#", "#######"]
	var nodes = builder.create_nodes(
		hall({"width": 7, "tiles": tiles, "exit": [5, 1], "keys": [], "doors": []})
	)
	var room = Node2D.new()
	nodes.get_node("Tiles").reparent(room, false)
	nodes.free()
	for entry in [["RoomDoorSpot", Vector2(3.5, 0.5)], ["Marker2D", Vector2(2.5, 2.5)]]:
		room.add_child(make(entry[0], {"position": builder.get_tile_transform() * entry[1]}), true)
	for node in made(room, "Node"):
		node.owner = room
	var template = make("RoomTemplate", {"scene": scene_of(room), "min_count": 3, "can_turn": true})
	var level = generate("RoomDungeonGenerator", {"templates": [template]})
	builder.build(level)
	check(level.rooms.any(func(it): return it.turns > 0))
	for placed in builder.get_placed(&"room"):
		var pillar = placed.get_node("Marker2D")
		check_near(pillar.global_transform.x, Vector2.RIGHT, 0.001)
		var tile = builder.world_to_tile(pillar.global_position)
		check(placed.get_meta(&"level_room_rect").has_point(tile) and not level.is_walkable(tile))
