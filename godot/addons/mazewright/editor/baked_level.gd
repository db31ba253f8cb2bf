@tool
extends RefCounted
## A baked level as it now stands in the scene, read back from its tiles and its placed nodes.

const BakedKit := preload("baked_kit.gd")
const BakedProps := preload("baked_props.gd")
const BakedTiles := preload("baked_tiles.gd")
const TileSpace := preload("tile_space.gd")

## Metadata of a baked level's root. The underscore hides it from the Inspector.
const RECORD := &"_mazewright_bake"
## The most tiles that one problem marks.
const MAX_SHADED := 5000

var root: Node
## Null if the nodes make no level at all. `find_problems()` then says why.
var level: GeneratedLevel
var space: TileSpace
var props: BakedProps

var _unreadable: Array[Problem] = []


class Problem:
	var kind: StringName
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
	var builder := make_builder()
	space = TileSpace.new(tiles, builder)
	props = BakedProps.new(root, space)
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
		settings.erase("floor_under_walls")
	var record := {"format": 1, "settings": settings, "seed": str(builder.level.seed)}
	record.merge(BakedTiles.record(baked.get_node(^"Tiles"), builder))
	if builder is LevelBuilder3D and builder.kit:
		record.kit = BakedKit.record(builder, baked)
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


## A builder like the one that was baked, which places no scenes. The caller frees it.
func make_builder() -> Node:
	var builder: Node = ClassDB.instantiate(
		"LevelBuilder3D" if root is Node3D else "LevelBuilder2D"
	)
	var settings: Dictionary = root.get_meta(RECORD).settings
	for setting: String in settings:
		builder.set(setting, settings[setting])
	builder.use_default_scenes = false
	# The record holds no materials, so a 3D builder would warn about every ground.
	builder.grounds_enabled = builder.grounds_enabled and builder is Node2D
	if has_kit():
		BakedKit.restore(builder, root.get_meta(RECORD).kit)
	var tiles := root.get_node(^"Tiles")
	if tiles is TileMapLayer:
		builder.tile_set = tiles.tile_set
		builder.y_sort_enabled = tiles.has_node(^"Floor")
	return builder


func has_kit() -> bool:
	return "kit" in root.get_meta(RECORD)


func find_problems() -> Array[Problem]:
	if _unreadable:
		return _unreadable
	var problems: Array[Problem] = []
	var shut: Dictionary[Vector2i, bool] = {}
	for problem in level.verify():
		var tiles: Array[Vector2i] = [problem.at]
		if problem.kind == &"door_stays_shut":
			tiles = level.doors[level.doors.find_custom(_holds.bind(problem.at))].tiles
			for tile in tiles:
				shut[tile] = true
		elif problem.kind == &"floor_unreachable":
			tiles = _flood(problem.at, shut)
		var sentence := problem.message.left(1).to_upper() + problem.message.substr(1) + "."
		problems.append(Problem.new(sentence, tiles))
		problems[-1].kind = problem.kind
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
	var kept: Dictionary = root.get_meta(RECORD)
	var area := BakedTiles.get_area(tiles, kept, builder)
	for node: Node in props.get_nodes():
		for tile in props.get_tiles(node):
			area = area.merge(Rect2i(tile, Vector2i.ONE))
	space.origin = area.position
	var data := {
		"format": 2,
		"seed": kept.get("seed", "0"),
		"width": area.size.x,
		"height": area.size.y,
		"start": _read_only_one(&"start"),
		"exit": _read_only_one(&"exit"),
	}
	data.merge(BakedTiles.read(tiles, kept, builder, area))
	data.merge(props.read())
	if has_kit():
		data.rooms = BakedKit.get_rooms(kept.kit, area)
	if "#" not in "".join(data.tiles):
		var wall: String = builder.wall_item if builder is Node3D else builder.wall_terrain
		var message := 'No tile is a wall. Name the walls\' terrain or item "%s".' % wall
		_unreadable.append(Problem.new(message))
		return
	level = GeneratedLevel.from_json(JSON.stringify(data))
	if not level:
		_unreadable.append(Problem.new(GeneratedLevel.get_parse_error()))


func _read_only_one(kind: StringName) -> Array:
	var tiles := props.placed[kind].map(space.get_tile)
	if tiles.size() != 1:
		var message := "It needs one %s node, and has %d." % [kind.capitalize(), tiles.size()]
		_unreadable.append(Problem.new(message, tiles))
	# A stand-in, so that the walls can still be read.
	return BakedProps.to_pair(tiles[0] if tiles else Vector2i.ZERO)


static func _holds(door: LevelDoor, tile: Vector2i) -> bool:
	return tile in door.tiles
