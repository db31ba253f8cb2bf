extends "addon_case.gd"

const TileSets = preload("tile_sets.gd")


func cells(layer, tiles):
	return tiles.map(layer.get_cell_atlas_coords)


func test_walls_get_the_pieces_that_godots_own_autotiling_picks():
	var level = maze(5, 4, {"wall_width": 2})
	var cave = generate("CaveGenerator", {"width": 30, "height": 24})
	for each in [level, cave]:
		await check_as_godots(each)


func check_as_godots(level):
	var walls = tiles_of(level).filter(func(at): return level.get_tile(at) == level.TILE_SOLID)
	for mode in 3:
		var tile_set = TileSets.complete(mode)
		var builder = await built(level, {"tile_set": tile_set})
		var reference = add("TileMapLayer", {"tile_set": tile_set})
		reference.set_cells_terrain_connect(walls, 0, 0, false)
		check_eq(cells(builder.get_tile_layer(), walls), cells(reference, walls), "mode %d" % mode)


func test_each_tile_has_its_kinds_terrain_and_void_has_none():
	for size in [40, 140]:
		var level = generate("CaveGenerator", {"width": size, "height": size})
		var builder = await built(level, {"navigation_enabled": false})
		var wrong = func(at):
			var data = builder.get_tile_layer(at).get_cell_tile_data(at)
			return (data.terrain + 1 if data else 0) != level.get_tile(at)
		check_eq(tiles_of(level).filter(wrong), [])
		check_eq(builder.get_tile_layer(level.size), null)


func test_variants_follow_their_probability_and_the_seed():
	var tile_set = TileSets.complete(TileSet.TERRAIN_MODE_MATCH_SIDES)
	var sides = [Vector2i.UP, Vector2i.DOWN, Vector2i.LEFT, Vector2i.RIGHT]
	var atlas = tile_set.get_source(TileSets.SOURCE)
	TileSets.add_tile(atlas, Vector2i(1, 1), 1, sides).probability = 0.25
	var level = maze(30, 30)
	var floors = tiles_of(level).filter(level.is_walkable)
	var reseeded = GeneratedLevel.from_json(level.to_json().replace('"0"', '"1"'))
	var painted = []
	for each in [level, level, reseeded]:
		painted.append(cells((await built(each, {"tile_set": tile_set})).get_tile_layer(), floors))
	check_near(painted[0].count(Vector2i(1, 1)) / float(floors.size()), 0.2, 0.04)
	check(painted[0] == painted[1] and painted[0] != painted[2])


func test_a_missing_piece_is_named_and_another_stands_in():
	var tile_set = TileSets.complete(TileSet.TERRAIN_MODE_MATCH_SIDES)
	tile_set.get_source(TileSets.SOURCE).remove_tile(Vector2i(3, 0))
	expect_error("joined to right + bottom (first needed at tile (0, 0))")
	var builder = await built(hall(), {"tile_set": tile_set})
	check_eq(builder.get_tile_layer().get_used_cells().size(), 45)


func test_a_missing_terrain_is_named_with_those_that_exist():
	var tile_set = TileSets.complete(TileSet.TERRAIN_MODE_MATCH_SIDES)
	tile_set.set_terrain_name(0, 0, "rock")
	expect_error('no terrain named "wall". Its terrains are ["rock", "Floor"]')
	var builder = await built(hall(), {"tile_set": tile_set})
	check_eq(builder.get_tile_layer().get_used_cells().size(), 11)
	builder.wall_terrain = "Rock"
	builder.build(hall())
	check_eq(builder.get_tile_layer().get_used_cells().size(), 45)


func test_a_hexagonal_tile_set_is_refused_by_name():
	expect_error("is Hexagon, and must be Square or Isometric")
	var tile_set = make("TileSet", {"tile_shape": TileSet.TILE_SHAPE_HEXAGON})
	check_eq((await built(hall(), {"tile_set": tile_set})).get_tile_layer().get_used_cells(), [])


func test_walls_may_join_the_void():
	for joins in [false, true]:
		var builder = await built(hall(), {"walls_join_void": joins})
		var data = builder.get_tile_layer().get_cell_tile_data(Vector2i(3, 0))
		check_eq(data.get_terrain_peering_bit(TileSet.CELL_NEIGHBOR_TOP_SIDE) == 0, joins)


func test_everything_follows_the_tile_sets_size():
	var tile_set = TileSets.complete(TileSet.TERRAIN_MODE_MATCH_SIDES, Vector2i(40, 24))
	var builder = await built(hall(), {"tile_set": tile_set})
	var start = builder.tile_to_world(builder.level.start)
	check_eq(start, Vector2(60, 36))
	check_eq(builder.get_placed(&"start")[0].position, start)
	check_eq(ray(start, Vector2(60, 999)).position, Vector2(60, 96))
	check(reaches(builder, Vector2i(3, 3)))


func terrain_at(builder, tile):
	var layer = builder.get_tile_layer(tile)
	return layer.tile_set.get_terrain_name(0, layer.get_cell_tile_data(tile).terrain)


func test_grounds_have_the_terrain_of_their_name():
	var tiles = [Vector2i(3, 1), Vector2i(3, 2), Vector2i(3, 3)]
	var builder = await built(furnished())
	check_eq(tiles.map(func(at): return terrain_at(builder, at)), ["floor", "lava", "water"])
	builder = await built(furnished(), {"grounds_enabled": false})
	check_eq(tiles.map(func(at): return terrain_at(builder, at)), ["floor", "floor", "floor"])


func test_a_ground_with_no_terrain_is_named_and_drawn_as_floor():
	expect_error('no terrain named "Lava"')
	expect_error('no terrain named "water"')
	var tile_set = TileSets.complete(TileSet.TERRAIN_MODE_MATCH_SIDES)
	check_eq(terrain_at(await built(furnished(), {"tile_set": tile_set}), Vector2i(3, 2)), "Floor")


func test_an_edge_that_was_drawn_against_lava_shows_only_beside_lava():
	var tile_set = TileSets.complete(TileSet.TERRAIN_MODE_MATCH_SIDES)
	var atlas = tile_set.get_source(TileSets.SOURCE)
	for terrain in [2, 3]:
		tile_set.add_terrain(0)
		tile_set.set_terrain_name(0, terrain, ["lava", "water"][terrain - 2])
		TileSets.add_tile(atlas, Vector2i(terrain, 1), terrain, [])
	var sides = [Vector2i.UP, Vector2i.DOWN, Vector2i.LEFT, Vector2i.RIGHT]
	for index in 4:
		var shore = TileSets.add_tile(atlas, Vector2i(4 + index, 1), 1, sides)
		shore.set_terrain_peering_bit(TileSets.PEERS[sides[index]], 2)
	var layer = (await built(furnished(), {"tile_set": tile_set})).get_tile_layer()
	var shores = layer.get_used_cells().filter(
		func(at):
			return layer.get_cell_atlas_coords(at).y == 1 and layer.get_cell_atlas_coords(at).x > 3
	)
	shores.sort()
	check_eq(shores, [Vector2i(2, 2), Vector2i(3, 1), Vector2i(4, 2)])


func test_thin_walls_are_drawn_on_the_corners_by_a_set_that_matches_corners():
	var settings = {"tile_set": TileSets.complete(TileSet.TERRAIN_MODE_MATCH_CORNERS)}
	var level = maze(6, 5)
	var corners = (await built(level, settings)).get_tile_layer().get_node("Corners")
	check_eq(corners.position, Vector2(-8, -8))
	for at in tiles_of(level):
		for way in [Vector2i(1, 1), Vector2i(-1, 1), Vector2i(-1, -1), Vector2i(1, -1)]:
			var bit = corners.get_cell_tile_data(at).get_terrain_peering_bit(TileSets.PEERS[way])
			check_eq(bit == 0, level.get_tile(at + way.mini(0)) == level.TILE_SOLID)


func test_tiles_are_read_right_in_the_frame_in_which_some_were_erased_or_put_far_off():
	var builder = add("LevelBuilder2D")
	var level = maze(3, 3)
	builder.build(level)
	var layer = builder.get_tile_layer()
	var wall = layer.get_cell_atlas_coords(Vector2i.ZERO)
	layer.erase_cell(Vector2i.ZERO)
	layer.set_cell(Vector2i(65536 + 1, 1), layer.get_cell_source_id(Vector2i.ONE), wall)
	var rows = level.get_rows()
	rows[0] = " " + rows[0].substr(1)
	check_eq(builder.read_tiles(layer, Rect2i(Vector2i.ZERO, level.size)), rows)
	check_eq(builder.read_tiles(layer, Rect2i(65536, 1, 2, 1)), PackedStringArray([" #"]))
