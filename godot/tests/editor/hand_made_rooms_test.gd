extends TestCase
## Rooms painted as scenes, from their templates to the built level.

const PILLARED := ["#######", "#.....#", "#.#.#.#", "#.....#", "#######"]

var dungeon
var builder


func before_each():
	dungeon = RoomDungeonGenerator.new()
	builder = LevelBuilder2D.new()
	add_child(dungeon)
	add_child(builder)


## Two tiles with no terrain, twice the built-in size: a floor, and a wall that collides.
static func own_tile_set():
	var tile_set = TileSet.new()
	tile_set.tile_size = Vector2i(32, 32)
	tile_set.add_physics_layer()
	var atlas = TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(32, 16, false, Image.FORMAT_RGB8))
	tile_set.add_source(atlas)
	atlas.create_tile(Vector2i(0, 0))
	atlas.create_tile(Vector2i(1, 0))
	atlas.get_tile_data(Vector2i(1, 0), 0).add_collision_polygon(0)
	return tile_set


## The layer is moved, and painted away from its origin, as a designer may leave it.
func template_of(rows, spots = [Vector2i(3, 0), Vector2i(0, 2)]):
	var room = Node2D.new()
	var layer = TileMapLayer.new()
	layer.name = "Tiles"
	layer.tile_set = own_tile_set()
	layer.position = Vector2(10, 70)
	room.add_child(layer)
	var corner = Vector2i(-3, 5)
	for y in rows.size():
		for x in rows[y].length():
			layer.set_cell(corner + Vector2i(x, y), 0, Vector2i(int(rows[y][x] == "#"), 0))
	for spot in spots + [Vector2i(1, 1)]:
		var node = RoomDoorSpot.new() if spot in spots else Sprite2D.new()
		node.position = layer.position + layer.map_to_local(corner + spot)
		room.add_child(node, true)
	for child in room.get_children():
		child.owner = room
	var template = RoomTemplate.new()
	template.scene = PackedScene.new()
	template.scene.pack(room)
	room.free()
	return template


func rooms_of(level, template):
	return level.rooms.filter(func(room): return room.template == template)


func count_over_seeds(template):
	var counts = []
	for seed_number in 20:
		dungeon.seed = seed_number
		counts.append(rooms_of(dungeon.generate(), template).size())
	return counts


func test_counts_and_weights_decide_how_often_a_room_is_used():
	dungeon.templates.assign([template_of(PILLARED), template_of(PILLARED)])
	dungeon.templates[0].min_count = 1
	dungeon.templates[0].max_count = 2
	dungeon.templates[1].weight = 0.0
	var counts = count_over_seeds(0)
	check(counts.min() >= 1 and counts.max() == 2, str(counts))
	check_eq(count_over_seeds(1).max(), 0)
	dungeon.templates[0].min_count = 0
	dungeon.plain_room_weight = 1000.0
	check(count_over_seeds(0).count(0) > 15)


func test_rooms_can_be_pinned_as_start_and_exit():
	dungeon.templates.assign([template_of(PILLARED), template_of(PILLARED)])
	dungeon.templates[0].role = RoomTemplate.ROLE_START
	dungeon.templates[1].role = RoomTemplate.ROLE_EXIT
	for seed_number in 10:
		dungeon.seed = seed_number
		var level = dungeon.generate()
		check_eq(level.rooms[level.get_room_at(level.start)].template, 0)
		check_eq(level.rooms[level.get_room_at(level.exit)].template, 1)


func test_a_level_from_json_says_that_its_rooms_lack_their_scenes():
	dungeon.templates.assign([template_of(PILLARED)])
	dungeon.templates[0].min_count = 1
	expect_error("without their scenes")
	builder.build(GeneratedLevel.from_json(dungeon.generate().to_json()))
	check(not builder.has_node("Level/Rooms"))


func test_a_rooms_tiles_and_props_are_built_in_its_place():
	dungeon.templates.assign([template_of(PILLARED)])
	dungeon.templates[0].min_count = 2
	dungeon.generate_async()
	var level = await dungeon.generated
	check_eq(level.to_json(), dungeon.generate().to_json())
	builder.build(level)
	var rooms = rooms_of(level, 0)
	check_eq(builder.get_node("Level/Rooms").get_child_count(), rooms.size())
	for index in rooms.size():
		var corner = rooms[index].rect.position - Vector2i.ONE
		var node = builder.get_node("Level/Rooms").get_child(index)
		check_eq(
			node.get_node("Sprite2D").global_position, builder.tile_to_world(corner + Vector2i.ONE)
		)
		var layer = node.get_node("Tiles")
		var doorways = []
		for y in PILLARED.size():
			for x in PILLARED[y].length():
				var tile = corner + Vector2i(x, y)
				var cell = layer.local_to_map(layer.to_local(builder.tile_to_world(tile)))
				if layer.get_cell_source_id(cell) < 0:
					doorways.append(Vector2i(x, y))
				check_eq(level.is_walkable(tile), layer.get_cell_atlas_coords(cell).x != 1)
		check(doorways and doorways.all(func(at): return at in [Vector2i(3, 0), Vector2i(0, 2)]))


func test_a_rooms_tiles_take_after_the_builder_and_go_where_it_digs():
	dungeon.templates.assign([template_of(PILLARED)])
	dungeon.templates[0].min_count = 1
	builder.light_mask = 2
	builder.build(dungeon.generate())
	var layer = builder.get_node("Level/Rooms").get_child(0).get_node("Tiles")
	check_eq([layer.light_mask, layer.use_parent_material], [2, true])
	var cells = layer.get_used_cells().size()
	builder.set_tile(rooms_of(builder.level, 0)[0].rect.position, GeneratedLevel.TILE_SOLID)
	await builder.changed
	check_eq(layer.get_used_cells().size(), cells - 1)


func test_a_faulty_room_is_named():
	var empty = RoomTemplate.new()
	var faults = {
		"has no scene": empty,
		"is empty": null,
		"has no door spot": template_of(PILLARED, []),
		"in the outer wall": template_of(PILLARED, [Vector2i(3, 3)]),
		"no TileMapLayer": template_of([]),
	}
	for phrase in faults:
		dungeon.templates.assign([faults[phrase]])
		check_eq(dungeon.generate(), null)
		check(phrase in dungeon.last_error and "entry 0" in dungeon.last_error, dungeon.last_error)
