@tool
extends RefCounted
## A baked level as it now stands in the scene, read back from its tiles and its placed nodes.

const TileSpace := preload("tile_space.gd")

## Metadata of a baked level's root. The underscore hides it from the Inspector.
const RECORD := &"_mazewright_bake"
## The most tiles that one problem marks.
const MAX_SHADED := 5000

var root: Node
## Null if the nodes make no level at all. `find_problems()` then says why.
var level: GeneratedLevel
var space: TileSpace
## The nodes of each kind, in the order of the level's own lists.
var placed: Dictionary[StringName, Array] = {&"start": [], &"exit": [], &"key": [], &"door": []}

var _unreadable: Array[Problem] = []


class Problem:
	var message: String
	var tiles: Array[Vector2i]

	func _init(text: String, places: Array = []) -> void:
		message = text
		tiles.assign(places)


func _init(baked_root: Node) -> void:
	root = baked_root
	var tiles := root.get_node_or_null(^"Tiles")
	if not tiles or (tiles is TileMapLayer and not tiles.tile_set):
		_unreadable.append(Problem.new("It needs its child named Tiles, with a tile set."))
		return
	for node in root.find_children("*", "Node3D" if root is Node3D else "Node2D"):
		placed.get(node.get_meta(&"level_kind", &""), []).append(node)
	var builder := make_builder()
	space = TileSpace.new(tiles, builder)
	_read(tiles, builder)
	builder.free()


## Records on `baked` what is needed to read it back, as plain values that need no addon.
static func mark(baked: Node, builder: Node) -> void:
	var settings := {}
	for property in ClassDB.class_get_property_list(builder.get_class(), true):
		var is_plain: bool = property.type not in [TYPE_OBJECT, TYPE_DICTIONARY, TYPE_ARRAY]
		if property.usage & PROPERTY_USAGE_STORAGE and is_plain:
			settings[property.name] = builder.get(property.name)
	# The built-in tiles have terrains of the default names, whatever these settings say.
	if builder is LevelBuilder2D and not builder.tile_set:
		settings.erase("wall_terrain")
		settings.erase("floor_terrain")
	var record := {"format": 1, "settings": settings}
	if baked.get_node(^"Tiles") is MeshInstance3D:
		record.tiles = Array(builder.level.get_rows())
	baked.set_meta(RECORD, record)


static func find_above(node: Node) -> Node:
	while node and not node.has_meta(RECORD):
		node = node.get_parent()
	return node


## The baked levels that `scene` itself holds, and not through an instance.
static func find_all(scene: Node) -> Array[Node]:
	if not scene:
		return []
	var found := scene.find_children("*").filter(
		func(node: Node) -> bool: return node.owner == scene and not node.scene_file_path
	)
	found.append(scene)
	return found.filter(func(node: Node) -> bool: return node.has_meta(RECORD))


## What a placed node was told, or what the designer has since made of it in the Inspector.
static func get_fact(node: Node, fact: StringName) -> Variant:
	return node.get(fact) if fact in node else node.get_meta(fact)


## A builder like the one that was baked, which places no scenes. The caller frees it.
func make_builder() -> Node:
	var builder: Node = ClassDB.instantiate(
		"LevelBuilder3D" if root is Node3D else "LevelBuilder2D"
	)
	var settings: Dictionary = root.get_meta(RECORD).settings
	for setting: String in settings:
		builder.set(setting, settings[setting])
	builder.use_default_scenes = false
	var tiles := root.get_node(^"Tiles")
	if tiles is TileMapLayer:
		builder.tile_set = tiles.tile_set
	return builder


func find_problems() -> Array[Problem]:
	if _unreadable:
		return _unreadable
	var problems: Array[Problem] = []
	var shut: Dictionary[Vector2i, bool] = {}
	for problem in level.verify():
		var tiles: Array[Vector2i] = [problem.at]
		if problem.kind == &"door_stays_shut":
			tiles.assign(placed.door.map(_get_tiles).filter(_holds.bind(problem.at)).front())
			for tile in tiles:
				shut[tile] = true
		elif problem.kind == &"floor_unreachable":
			tiles = _flood(problem.at, shut)
		var sentence := problem.message.left(1).to_upper() + problem.message.substr(1) + "."
		problems.append(Problem.new(sentence, tiles))
	return problems


## The floor that is joined to `first`, up to the tiles in `seen`, to which it is added.
func _flood(first: Vector2i, seen: Dictionary[Vector2i, bool]) -> Array[Vector2i]:
	var tiles: Array[Vector2i] = [first]
	seen[first] = true
	for tile in tiles:
		for step: Vector2i in [Vector2i.LEFT, Vector2i.RIGHT, Vector2i.UP, Vector2i.DOWN]:
			if (
				tiles.size() < MAX_SHADED
				and level.is_walkable(tile + step)
				and tile + step not in seen
			):
				seen[tile + step] = true
				tiles.append(tile + step)
	return tiles


func _read(tiles: Node, builder: Node) -> void:
	var area := _find_area(tiles)
	space.origin = area.position
	var data := {
		"format": 1,
		"seed": "0",
		"width": area.size.x,
		"height": area.size.y,
		"tiles": _read_rows(tiles, builder, area),
		"start": _read_only_one(&"start"),
		"exit": _read_only_one(&"exit"),
		"exit_key": null,
		"keys": placed.key.map(_read_key),
		"doors": placed.door.map(_read_door),
		"rooms": [],
		"markers": [],
	}
	if "#" not in "".join(data.tiles):
		var wall: String = builder.wall_item if builder is Node3D else builder.wall_terrain
		var message := 'No tile is a wall. Name the walls\' terrain or item "%s".' % wall
		_unreadable.append(Problem.new(message))
		return
	if placed.exit and get_fact(placed.exit[0], &"key_id") >= 0:
		data.exit_key = get_fact(placed.exit[0], &"key_id")
	level = GeneratedLevel.from_json(JSON.stringify(data))
	if not level:
		_unreadable.append(Problem.new(GeneratedLevel.get_parse_error()))


## It begins at cell (0, 0) if it can, so that messages name the cells as the editor does.
func _find_area(tiles: Node) -> Rect2i:
	var area := Rect2i(0, 0, 1, 1)
	if tiles is TileMapLayer:
		area = area.merge(tiles.get_used_rect())
	elif tiles is GridMap:
		for cell: Vector3i in tiles.get_used_cells():
			area = area.merge(Rect2i(cell.x, cell.z, 1, 1))
	else:
		var rows: Array = root.get_meta(RECORD).tiles
		area.size = Vector2i(rows[0].length(), rows.size())
	for nodes: Array in placed.values():
		for node: Node in nodes:
			for tile in _get_tiles(node):
				area = area.merge(Rect2i(tile, Vector2i.ONE))
	return area


func _read_rows(tiles: Node, builder: Node, area: Rect2i) -> Array:
	if tiles is not MeshInstance3D:
		return builder.read_tiles(tiles, area)
	var baked_rows: Array = root.get_meta(RECORD).tiles
	var rows := []
	for y in range(area.position.y, area.end.y):
		var row: String = baked_rows[y] if y >= 0 and y < baked_rows.size() else ""
		rows.append((" ".repeat(-area.position.x) + row).rpad(area.size.x))
	return rows


func _read_only_one(kind: StringName) -> Array:
	var tiles := placed[kind].map(space.get_tile)
	if tiles.size() != 1:
		var message := "It needs one %s node, and has %d." % [kind.capitalize(), tiles.size()]
		_unreadable.append(Problem.new(message, tiles))
	# A stand-in, so that the walls can still be read.
	return _to_pair(tiles[0] if tiles else Vector2i.ZERO)


func _read_key(node: Node) -> Dictionary:
	return {"id": get_fact(node, &"key_id"), "at": _to_pair(space.get_tile(node))}


func _read_door(node: Node) -> Dictionary:
	return {"key": get_fact(node, &"key_id"), "tiles": _get_tiles(node).map(_to_pair)}


func _get_tiles(node: Node) -> Array[Vector2i]:
	var is_door: bool = node.get_meta(&"level_kind") == &"door"
	var span: Vector2i = get_fact(node, &"door_span").maxi(1) if is_door else Vector2i.ONE
	var tiles: Array[Vector2i] = []
	for y in span.y:
		for x in span.x:
			tiles.append(space.get_tile(node, Vector2(x, y) - Vector2(span - Vector2i.ONE) / 2.0))
	tiles.sort()
	return tiles


static func _holds(tiles: Array, tile: Vector2i) -> bool:
	return tile in tiles


static func _to_pair(tile: Vector2i) -> Array:
	return [tile.x, tile.y]
