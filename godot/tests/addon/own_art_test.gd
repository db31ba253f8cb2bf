extends "addon_case.gd"
## Walls with faces, floor under walls, sorting by y, and terrains for rooms.

const SampleArt = preload("sample_art.gd")
const ROOM = [
	"#########",
	"#.......#",
	"#.......#",
	"#.......#",
	"#...#...#",
	"#.......#",
	"#.......#",
	"#.......#",
	"#########"
]


func room(changes := {}):
	var fields = {"format": 2, "height": 9, "tiles": ROOM, "keys": [], "doors": []}
	return hall(fields.merged(changes, true))


func dressed(style, properties := {}):
	var builder = SampleArt.dress(add("LevelBuilder2D"), style)
	for property in properties:
		builder.set(property, properties[property])
	return builder


func terrain(layer, cell):
	var tile = layer.get_cell_tile_data(cell)
	return layer.tile_set.get_terrain_name(tile.terrain_set, tile.terrain) if tile else ""


## The terrains that are drawn over a tile's place, from the back.
func seen(builder, tile):
	var found = []
	for layer in made(builder, "TileMapLayer"):
		var name = terrain(layer, layer.local_to_map(layer.to_local(builder.tile_to_world(tile))))
		if name:
			found.insert(0 if layer.name == &"Floor" else found.size(), name)
	return found


func column(builder, x, rows):
	return rows.map(func(y): return seen(builder, Vector2i(x, y)))


func drawing(builder):
	var cells = {}
	for layer in made(builder, "TileMapLayer"):
		var kind = str(layer.name).get_slice("Tiles", 0)
		for cell in layer.get_used_cells():
			cells[[kind, cell]] = [
				layer.get_cell_source_id(cell), layer.get_cell_atlas_coords(cell)
			]
	return cells


func test_a_tall_wall_has_rows_of_face_under_a_top_that_covers_the_floor_behind():
	var builder = dressed("tall")
	builder.build(room())
	var pillar = [
		["floor"], ["floor", "wall"], ["floor", "wall:upper face"], ["wall:face"], ["floor"]
	]
	check_eq(column(builder, 4, [1, 2, 3, 4, 5]), pillar)
	check_eq(
		column(builder, 2, [-3, -2, -1, 0]), [[], ["wall"], ["wall:upper face"], ["wall:face"]]
	)
	for layer in made(builder, "TileMapLayer"):
		check_eq(layer.y_sort_enabled, layer.name != &"Floor")
		check_eq(layer.position.y + layer.y_sort_origin, 0.0, "sorted where the wall stands")


func test_tall_walls_hide_no_narrow_passage_unless_told_to():
	var level = maze(6, 6)
	var hidden = func(builder):
		builder.build(level)
		return tiles_of(level).filter(level.is_walkable).filter(
			func(at): return seen(builder, at).size() > 1
		)
	check_eq(hidden.call(dressed("tall")), [])
	check(hidden.call(dressed("tall", {"overhang": LevelBuilder2D.OVERHANG_ALWAYS})))
	var low = dressed("tall", {"overhang": LevelBuilder2D.OVERHANG_NEVER})
	low.build(room())
	check_eq(column(low, 4, [3, 4]), [["floor"], ["wall:face"]])


func test_thin_walls_have_caps_and_sides_and_mirror_the_side_that_is_missing():
	var builder = dressed("thin")
	builder.build(room())
	check_eq(
		column(builder, 2, [-1, 0, 7, 8]),
		[["wall:cap"], ["wall:face"], ["floor", "wall:cap"], ["wall:face"]]
	)
	var side = [["wall:top left"], ["wall:left"], ["wall:left"], ["wall:bottom left"]]
	check_eq(column(builder, 0, [-1, 0, 7, 8]), side)
	check_eq(column(builder, 8, [-1, 0, 7, 8]), side)
	var tiles = builder.get_tile_layer(Vector2i(2, 0))
	check(tiles.get_node("Right").is_cell_flipped_h(Vector2i(8, 3)))
	check(not tiles.get_node("Left").is_cell_flipped_h(Vector2i(0, 3)))


func test_a_set_that_lacks_a_part_is_told_which_and_gets_the_nearest():
	var builder = dressed("thin")
	SampleArt.Picks.new(builder).clear("wall:left")
	expect_error('No tile has the terrain "wall:left"')
	builder.build(room())
	check_eq(seen(builder, Vector2i(0, 3)), ["wall:face"])


func test_see_through_walls_get_floor_under_them():
	var builder = dressed("hedges")
	check(builder.floor_under_walls and not dressed("plain").floor_under_walls)
	builder.build(room())
	check_eq(seen(builder, Vector2i(4, 4)), ["floor", "wall"])
	check_eq(builder.get_tile_layer(Vector2i(1, 1)).name, &"Floor")


func test_y_sort_reaches_walls_and_scenes_and_leaves_the_floor_below():
	var player = load("res://addons/mazewright/defaults/player.tscn")
	for level in [hall(), maze(70, 70)]:
		for is_sorted in [false, true]:
			var builder = await built(
				level,
				{"y_sort_enabled": is_sorted, "start_scene": player, "navigation_enabled": false}
			)
			var start = builder.get_placed(&"start")[0]
			for node in [builder.get_tile_layer(Vector2i.ZERO), start.get_parent()]:
				while node != builder:
					check_eq(node.y_sort_enabled, is_sorted, node.name)
					node = node.get_parent()
			check(not builder.get_tile_layer(level.start).y_sort_enabled)
			check_eq(start.z_index, 0 if is_sorted else 1)
			check_eq(
				made(builder, "TileMapLayer").any(func(it): return it.name == &"Floor"), is_sorted
			)


func test_digging_gives_the_tiles_of_a_fresh_build_and_they_read_back():
	var dice = RandomNumberGenerator.new()
	dice.seed = 5
	for style in SampleArt.STYLES:
		var builder = dressed(
			style, {"overhang": LevelBuilder2D.OVERHANG_ALWAYS, "navigation_enabled": false}
		)
		builder.build(generate("CaveGenerator", {"width": 24, "height": 24}))
		for change in 12:
			var tile = Vector2i(dice.randi_range(2, 21), dice.randi_range(2, 21))
			builder.set_tile(
				tile, dice.randi_range(GeneratedLevel.TILE_SOLID, GeneratedLevel.TILE_FLOOR)
			)
			await builder.changed
		var dug = drawing(builder)
		var level = builder.level
		builder.build(level)
		check(dug == drawing(builder), style)
		var nodes = builder.create_nodes(level)
		var rows = builder.read_tiles(nodes.get_node("Tiles"), Rect2i(Vector2i.ZERO, level.size))
		nodes.free()
		var floor_only = func(text): return "\n".join(text).replace(" ", "#")
		check_eq(floor_only.call(rows), floor_only.call(level.get_rows()), style)
		builder.queue_free()


func test_rooms_with_a_tag_have_their_own_terrains_and_fall_back_on_the_levels():
	var builder = dressed("thin")
	SampleArt.pick(builder, {"Floor @ Throne": [[3, 0]], "wall:face@throne": [[4, 1]]})
	builder.build(room({"rooms": [{"rect": [5, 1, 3, 3], "tags": ["big", "THRONE"]}]}))
	check_eq(
		column(builder, 6, [-1, 0, 1, 6]),
		[["wall:cap"], ["wall:face@throne"], ["Floor @ Throne"], ["floor"]]
	)
	check_eq(column(builder, 2, [0, 1]), [["wall:face"], ["floor"]])


func test_animated_alternative_and_scene_tiles_are_painted():
	var builder = dressed("plain")
	SampleArt.pick(builder, {"water": [[0, 3]], "lava": [[0, 1]]})
	var atlas = builder.tile_set.get_source(builder.tile_set.get_source_id(0))
	atlas.set_tile_animation_frames_count(Vector2i(0, 3), 4)
	var scenes = TileSetScenesCollectionSource.new()
	var source = builder.tile_set.add_source(scenes)
	var picks = SampleArt.Picks.new(builder)
	picks.clear("wall")
	picks.pick_scene(
		"wall", Vector4i(source, 0, 0, scenes.create_scene_tile(scene_of(Sprite2D.new())))
	)
	var level = furnished()
	builder.build(level)
	var layer = builder.get_tile_layer()
	check_eq(layer.get_cell_atlas_coords(Vector2i(3, 3)), Vector2i(0, 3))
	check_eq(layer.get_cell_alternative_tile(Vector2i(3, 2)), 1, "the wall had that tile first")
	check_eq(made(layer, "Sprite2D").size(), 24)
	check_eq(builder.read_tiles(layer, Rect2i(Vector2i.ZERO, level.size)), level.get_rows())


func test_a_secret_door_is_covered_with_a_face():
	var builder = dressed("thin")
	builder.build(hall({"format": 2, "keys": [], "doors": [{"kind": "secret", "tiles": [[1, 2]]}]}))
	check("wall:face" in seen(builder, Vector2i(1, 2)))


func test_without_rock_only_walls_that_touch_floor_are_drawn():
	var builder = await built(hall(), {"rock_enabled": false})
	check_eq(column(builder, 6, [2, 3]), [["wall"], []])
	builder.set_tile(Vector2i(6, 2), GeneratedLevel.TILE_FLOOR)
	await builder.changed
	check_eq(column(builder, 6, [2, 3, 4]), [["floor"], ["wall"], []])


func test_a_strip_is_moved_against_the_floor_whichever_side_it_was_drawn_on():
	var builder = dressed("plain")
	SampleArt.pick(builder, {"wall:left": [[2, 2]], "wall:right": [[2, 2]]})
	var origins = ["wall:left", "wall:right"].map(
		func(name):
			var tile = SampleArt.Picks.Terrains.get_members(builder.tile_set, name)[0]
			return SampleArt.Picks.Terrains.get_data(builder.tile_set, tile).texture_origin
	)
	check_eq(origins, [Vector2i(-11, 0), Vector2i.ZERO])


func test_a_hand_made_rooms_flat_layer_stays_under_all_who_stand_in_it():
	var builder = dressed("thin")
	var scene = Node2D.new()
	var layer = make(
		"TileMapLayer",
		{
			"name": "Rug",
			"tile_set": load("res://tests/editor/hand_made_rooms_test.gd").own_tile_set()
		}
	)
	for at in tiles_of(room()):
		layer.set_cell(at - Vector2i(4, 4), 0, Vector2i(int(not room().is_walkable(at)), 0))
	for node in [layer, make("RoomDoorSpot", {"position": Vector2(16, -112)})]:
		scene.add_child(node)
		node.owner = scene
	var template = make(
		"RoomTemplate", {"scene": scene_of(scene), "min_count": 3, "can_turn": true}
	)
	builder.build(generate("RoomDungeonGenerator", {"templates": [template]}))
	for placed in builder.get_placed(&"room"):
		var rug = placed.get_node("Rug")
		var tiles = rug.get_used_cells().map(
			func(it): return builder.world_to_tile(rug.to_global(rug.map_to_local(it)))
		)
		var area = placed.get_meta(&"level_room_rect").grow(1)
		check(placed.y_sort_enabled and tiles.all(area.has_point))
		check_near(rug.global_position.y, area.position.y * 16.0, 0.01)


func test_settings_show_only_where_they_apply():
	var names = ["floor_under_walls", "face_height", "overhang", "dual_grid"]
	var shown = func(builder):
		var listed = builder.get_property_list().filter(
			func(it): return it.usage & PROPERTY_USAGE_EDITOR
		)
		return listed.map(func(it): return it.name).filter(func(it): return it in names)
	check_eq(shown.call(add("LevelBuilder2D")), [])
	check_eq(shown.call(dressed("thin")), names.slice(0, 2))
	check_eq(shown.call(dressed("tall")), names.slice(0, 3))
	check_eq(shown.call(dressed("rocks")), [names[0], names[3]])
