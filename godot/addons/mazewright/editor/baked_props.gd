@tool
extends RefCounted
## Reads keys, switches, gates and obstacles back from a baked level's placed nodes.

const TileSpace := preload("tile_space.gd")

## The nodes of each kind, in the order of the level's own lists.
var placed: Dictionary[StringName, Array] = {
	&"start": [], &"exit": [], &"key": [], &"switch": [], &"door": []
}
var markers: Array[Node] = []

var _space: TileSpace


func _init(root: Node, space: TileSpace) -> void:
	_space = space
	for node in root.find_children("*", "Node3D" if root is Node3D else "Node2D"):
		if node.has_meta(&"marker_solid"):
			markers.append(node)
		else:
			placed.get(node.get_meta(&"level_kind", &""), []).append(node)


## What a placed node was told, or what the designer has since made of it in the Inspector. A node
## from an older bake was told fewer facts.
static func get_fact(node: Node, fact: StringName, otherwise: Variant) -> Variant:
	return node.get(fact) if fact in node else node.get_meta(fact, otherwise)


## The nodes that bear on whether the level can be won. Other markers may stand anywhere.
func get_nodes() -> Array:
	var nodes := _get_obstacles()
	for list: Array in placed.values():
		nodes += list
	return nodes


## The fields of a level file, but for the start and the exit.
func read() -> Dictionary:
	var exit_key: int = get_fact(placed.exit[0], &"key_id", -1) if placed.exit else -1
	return {
		"exit_key": exit_key as Variant if exit_key >= 0 else null,
		"keys": placed.key.map(_read_opener.bind("key")),
		"used_up": _find_used_up(),
		"switches": placed.switch.map(_read_opener.bind("switch")),
		"doors": placed.door.map(_read_door),
		"markers": _get_obstacles().map(_read_obstacle),
	}


func get_tiles(node: Node) -> Array[Vector2i]:
	var span: Vector2i = get_fact(node, &"door_span", Vector2i.ONE).maxi(1)
	var tiles: Array[Vector2i] = []
	for y in span.y:
		for x in span.x:
			tiles.append(_space.get_tile(node, Vector2(x, y) - Vector2(span - Vector2i.ONE) / 2.0))
	tiles.sort()
	return tiles


static func to_pair(tile: Vector2i) -> Array:
	return [tile.x, tile.y]


func _get_obstacles() -> Array:
	return Array(markers).filter(
		func(node: Node) -> bool: return get_fact(node, &"marker_solid", false)
	)


## The ids of the keys that are used up. Keys with one id must agree on that, so one that the
## designer has changed decides for all.
func _find_used_up() -> Array:
	var choices: Dictionary[int, bool] = {}
	for key: Node in placed.key:
		var id: int = get_fact(key, &"key_id", 0)
		var is_used_up: bool = get_fact(key, &"key_used_up", false)
		if id not in choices or is_used_up != key.get_meta(&"key_used_up", false):
			choices[id] = is_used_up
	return choices.keys().filter(func(id: int) -> bool: return choices[id])


func _read_opener(node: Node, kind: String) -> Dictionary:
	return {
		"id": get_fact(node, kind + "_id", 0),
		"name": get_fact(node, kind + "_name", ""),
		"at": to_pair(_space.get_tile(node)),
	}


func _read_door(node: Node) -> Dictionary:
	var door := {
		"kind": get_fact(node, &"door_kind", &"lock"),
		"tiles": get_tiles(node).map(to_pair),
		"optional": get_fact(node, &"door_optional", false),
		"tags": get_fact(node, &"door_tags", []),
	}
	if door.kind == &"lock":
		door.key = get_fact(node, &"key_id", 0)
	elif door.kind == &"switch":
		door.switch = get_fact(node, &"switch_id", 0)
		door.open_when = get_fact(node, &"door_open_when", true)
	var direction: Vector2i = get_fact(node, &"door_direction", Vector2i.ZERO)
	if direction:
		door.facing = to_pair(_space.get_step(node, direction))
	return door


func _read_obstacle(node: Node) -> Dictionary:
	return {
		"kind": node.get_meta(&"level_kind"),
		"at": to_pair(_space.get_tile(node)),
		"facing": [0, 1],
		"solid": true,
	}
