extends TestCase
## A hand-made room's own nodes: kept clear of, turned with it, and told where they are.

## `+` is a door spot. The room has no symmetry, so a wrong turn shows.
const ROWS := [
	"###+#######",
	"#.......###",
	"#.......###",
	"+.........#",
	"#.........#",
	"#..#......+",
	"#.........#",
	"#####+#####",
]
const TILE := 32.0
const TOLD := """extends Node2D
var level_kind: StringName
var level_room_tags: PackedStringArray
var level_room_doorways: Array[Dictionary]
var room_name := "my own"
var told_in_time := false
func _enter_tree() -> void:
	told_in_time = level_kind == &"room" and not level_room_doorways.is_empty()
"""

var dungeon
var builder
var room


func before_each():
	dungeon = RoomDungeonGenerator.new()
	dungeon.width = 80
	dungeon.height = 80
	dungeon.locks = 3
	builder = LevelBuilder2D.new()
	add_child(dungeon)
	add_child(builder)
	room = Node2D.new()
	var layer = add(TileMapLayer.new(), "Tiles", Vector2(-0.5, -0.5))
	layer.tile_set = preload("hand_made_rooms_test.gd").own_tile_set()
	for y in ROWS.size():
		for x in ROWS[y].length():
			layer.set_cell(Vector2i(x, y), 0, Vector2i(int(ROWS[y][x] != "."), 0))
			if ROWS[y][x] == "+":
				add(RoomDoorSpot.new(), "Spot%d_%d" % [x, y], Vector2(x, y))


## The centre of the room's first tile is at (3, -2) tiles, as a designer may leave it.
func add(node, node_name, tile):
	node.name = node_name
	node.position = (tile + Vector2(3, -2)) * TILE
	room.add_child(node)
	return node


func add_box(body, node_name, tile, size = Vector2(0.9, 0.9)):
	var shape = CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = size * TILE
	body.add_child(shape)
	return add(body, node_name, tile)


func packed(root):
	for node in root.find_children("*", "", true, false):
		node.owner = root
	var scene = PackedScene.new()
	scene.pack(root)
	root.free()
	return scene


func use_room(is_posed = true):
	var template = RoomTemplate.new()
	template.scene = packed(room)
	template.min_count = 8
	template.max_count = 8
	template.can_turn = is_posed
	template.can_mirror = is_posed
	dungeon.templates = [template]
	return template


## The painted tiles on which something that matters lies, over many seeds.
func tiles_used():
	var used = {}
	for seed_number in 60:
		dungeon.seed = seed_number
		var level = dungeon.generate()
		for tile in [level.start, level.exit] + level.keys.map(func(key): return key.at):
			var index = level.get_room_at(tile)
			if index >= 0 and level.rooms[index].template == 0:
				used[tile - level.rooms[index].rect.position + Vector2i.ONE] = true
	return used.keys()


func test_nothing_is_put_on_a_sprite_or_in_or_behind_a_body():
	var sprite = add(Sprite2D.new(), "Brazier", Vector2(1, 6))
	sprite.texture = ImageTexture.create_from_image(Image.create(30, 30, false, Image.FORMAT_RGB8))
	add_box(StaticBody2D.new(), "Table", Vector2(5, 3), Vector2(3, 0.8))
	# Thin, and on the lines between tiles. It shuts in the corner (1, 1).
	var fence = CollisionPolygon2D.new()
	fence.build_mode = CollisionPolygon2D.BUILD_SEGMENTS
	fence.polygon = [Vector2(-16, -16), Vector2(16, -16), Vector2(16, 16), Vector2(-16, 16)]
	add(StaticBody2D.new(), "Pen", Vector2(1, 1)).add_child(fence)
	var barrel = add_box(StaticBody2D.new(), "Barrel", Vector2(-3, 2))
	room.remove_child(barrel)
	var barrels = TileSetScenesCollectionSource.new()
	var tile = barrels.create_scene_tile(packed(barrel))
	var layer = add(TileMapLayer.new(), "Barrels", Vector2(-0.5, -0.5))
	layer.tile_set = room.get_node("Tiles").tile_set
	layer.set_cell(Vector2i(7, 1), layer.tile_set.add_source(barrels), Vector2i.ZERO, tile)
	var taken = [Vector2i(1, 6), Vector2i(5, 3), Vector2i(1, 1), Vector2i(7, 1)]
	var template = use_room(false)
	var used = tiles_used()
	check(used.size() > 2 and not used.any(func(at): return at in taken), str(used))

	room = template.scene.instantiate()
	for node_name in ["Brazier", "Table", "Pen", "Barrels"]:
		room.get_node(node_name).free()
	use_room(false)
	used = tiles_used()
	check(taken.all(func(at): return at in used), "a bare room uses them: %s" % [used])


func test_paths_and_navigation_go_around_furniture_that_alone_is_solid():
	add_box(StaticBody2D.new(), "Table", Vector2(5, 3), Vector2(0.8, 3))
	use_room(false)
	var level = dungeon.generate()
	builder.build(level)
	var node = builder.get_placed(&"room")[0]
	var table = node.get_meta("level_room_rect").position + Vector2i(4, 2)
	var path = level.find_path(table + Vector2i.LEFT, table + Vector2i.RIGHT)
	check(path.size() > 3 and table not in path, str(path))
	check_eq(GeneratedLevel.from_json(level.to_json()).get_ground(table), &"room_furniture")
	node.get_node("Table").free()
	var map = builder.get_world_2d().navigation_map
	var query = PhysicsPointQueryParameters2D.new()
	query.position = builder.tile_to_world(table)
	while NavigationServer2D.map_get_iteration_id(map) == 0 or not is_on_map(map, path[0]):
		await physics_ticks(1)
	check(not is_on_map(map, table))
	check_eq(builder.get_world_2d().direct_space_state.intersect_point(query), [])


func is_on_map(map, tile):
	var point = builder.tile_to_world(tile)
	return NavigationServer2D.map_get_closest_point(map, point).distance_to(point) < 1.0


func test_a_room_that_furniture_shuts_is_refused_unless_the_player_can_clear_it():
	for tile in [Vector2(3, 1), Vector2(1, 3), Vector2(9, 5), Vector2(5, 6)]:
		add_box(StaticBody2D.new(), "Crate", tile)
	var template = use_room()
	check_eq(dungeon.generate(), null)
	check("solid_furniture" in dungeon.last_error, dungeon.last_error)
	template.solid_furniture = false
	check(dungeon.generate() != null)


func test_tiles_and_nodes_land_right_in_all_eight_poses():
	add_box(StaticBody2D.new(), "Bench", Vector2(8.5, 3), Vector2(1.9, 0.9))
	add_box(CharacterBody2D.new(), "Guard", Vector2(2, 5))
	add_box(RigidBody2D.new(), "Crate", Vector2(6, 2)).gravity_scale = 0.0
	add(Node2D.new(), "Statue", Vector2(3, 5)).add_to_group("mazewright_upright", true)
	add(Label.new(), "Sign", Vector2(2, 4)).size = Vector2(3, 3) * TILE
	use_room()
	var poses = {}
	for seed_number in 6:
		dungeon.seed = seed_number
		var level = dungeon.generate()
		builder.build(level)
		await physics_ticks(2)
		for node in builder.get_node("Level/Rooms").get_children():
			var planned = level.rooms[node.get_meta("level_index")]
			poses[[planned.turns, planned.mirrored]] = true
			check_posed_room(level, planned, node)
	check_eq(poses.size(), 8)


func check_posed_room(level, planned, node):
	var layer = node.get_node("Tiles")
	for tile_y in range(planned.rect.position.y - 1, planned.rect.end.y + 1):
		for tile_x in range(planned.rect.position.x - 1, planned.rect.end.x + 1):
			var tile = Vector2i(tile_x, tile_y)
			var cell = layer.local_to_map(layer.to_local(builder.tile_to_world(tile)))
			var is_floor = level.get_tile(tile) == GeneratedLevel.TILE_FLOOR
			check_eq(is_floor, layer.get_cell_atlas_coords(cell).x != 1)
	var world = func(cell): return layer.to_global(layer.map_to_local(cell))
	for cell in [Vector2i(8, 3), Vector2i(9, 3)]:
		var query = PhysicsPointQueryParameters2D.new()
		query.position = world.call(cell)
		var hits = builder.get_world_2d().direct_space_state.intersect_point(query)
		check_eq(hits.map(func(hit): return hit.collider), [node.get_node("Bench")])
	var upright = {"Guard": Vector2i(2, 5), "Statue": Vector2i(3, 5)}
	for node_name in upright:
		check_upright(node.get_node(node_name), Vector2.ZERO, world.call(upright[node_name]))
	var label = node.get_node("Sign")
	check_upright(label, label.size / 2, layer.to_global(Vector2(4, 6) * TILE))
	var crate = node.get_node("Crate").global_transform
	check(crate.determinant() > 0 and crate.origin.distance_to(world.call(Vector2i(6, 2))) < 0.1)


func check_upright(node, point, expected):
	var transform = node.get_global_transform()
	check((transform * point).distance_to(expected) < 0.1, node.name)
	check(transform.x.normalized().x > 0.99 and transform.y.normalized().y > 0.99, node.name)


func test_a_room_is_told_its_facts_and_announced():
	var script = GDScript.new()
	script.source_code = TOLD
	script.reload()
	room.set_script(script)
	use_room().tags = ["library", " quiet ", ""]
	dungeon.corridor_width = 2
	dungeon.locks = 0
	var placed = []
	builder.placed.connect(func(node): placed.append(node))
	var level = dungeon.generate()
	builder.build(level)
	var rooms = placed.filter(func(node): return node.get_meta("level_kind") == &"room")
	check_eq(rooms.size(), 8)
	for node in rooms:
		var planned = level.rooms[node.get_meta("level_index")]
		check(node.told_in_time)
		check_eq(node.room_name, "my own")
		check_eq(node.level_room_tags, PackedStringArray(["library", "quiet"]))
		check_eq(node.get_meta("level_room_rect"), planned.rect)
		for doorway in node.level_room_doorways:
			check_eq(doorway.span.x * doorway.span.y, 2)
			check(planned.rect.has_point(doorway.tile - doorway.facing))
			check(level.is_walkable(doorway.tile + doorway.facing))
			var spot = node.get_node(NodePath(doorway.spot))
			check_near(spot.position.distance_to(doorway.position), TILE / 2, 0.1)


func test_a_missions_tags_choose_rooms_which_are_told_their_names():
	var template = use_room()
	template.min_count = 0
	template.tags = ["boss"]
	var generator = MissionDungeonGenerator.new()
	add_child(generator)
	generator.templates = [template]
	var level = generator.generate()
	builder.build(level)
	var nodes = builder.get_placed(&"room")
	check_eq(nodes.size(), 1)
	var planned = level.rooms[nodes[0].get_meta("level_index")]
	check("boss" in nodes[0].get_meta("level_room_tags") and planned.name != "")
	check_eq(nodes[0].get_meta("level_room_name"), planned.name)
	check_eq(nodes[0].get_meta("level_room_intensity"), planned.intensity)
	check_eq(nodes[0].get_meta("level_room_doorways").size(), planned.neighbors.size())
