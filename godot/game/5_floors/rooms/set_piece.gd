@tool
class_name SetPiece
extends RefCounted
## A hand-made room, read from its scene so that it can be put into a level in any pose.
##
## Its places are in tiles, from the top left corner of its floor.

var template: RoomTemplate
## Without its outer wall.
var size := Vector2i.ZERO
var walls: Array[Vector2i] = []
var door_spots: Array[Vector2i] = []
var prizes: Array[Vector2] = []
## Its scene without its things, which is all that the addon needs, and far quicker to read.
var shell := PackedScene.new()

## Each has a kind, areas, a facing and data.
var _props: Array[Dictionary] = []


## From a room's places to the level's, for a room that lies in [param rect].
static func pose(rect: Rect2i, turns: int, is_mirrored: bool) -> Transform2D:
	var turned := Transform2D(
		Vector2.LEFT if is_mirrored else Vector2.RIGHT, Vector2.DOWN, Vector2.ZERO
	)
	for turn in turns:
		turned = Transform2D(Vector2.DOWN, Vector2.LEFT, Vector2.ZERO) * turned
	var painted := turned.affine_inverse().basis_xform(rect.size).abs()
	return turned.translated(
		Vector2(rect.position) - (turned * Rect2(Vector2.ZERO, painted)).position
	)


func _init(of_template: RoomTemplate) -> void:
	template = of_template
	var room := template.scene.instantiate()
	var layer: TileMapLayer = room.get_node(^"Tiles")
	var inside := layer.get_used_rect().grow(-1)
	size = inside.size
	for tile in Ground.tiles_in(inside):
		var painted := layer.get_cell_tile_data(tile)
		if painted == null or painted.terrain == 0:
			walls.append(tile - inside.position)
	var corner := layer.position + Vector2(inside.position) * Ground.TILE
	for node in room.get_children():
		if node is RoomDoorSpot:
			door_spots.append(Ground.tile_at((node as Node2D).position - corner))
		elif node is RoomProp:
			_read(node, corner)
			node.free()
	shell.pack(room)
	# The addon names a room after its file.
	shell.set_path_cache(template.scene.resource_path)
	room.free()


## Whether it has a door spot beside this point of its outline.
func opens_at(point: Vector2) -> bool:
	return door_spots.any(
		func(spot: Vector2i) -> bool:
			return point.distance_to(Vector2(spot) + Vector2(0.5, 0.5)) < 1
	)


## Adds a marker for each of its things, and a door of [param key] for each of its doors.
func furnish(draft: MazewrightDraft, to_level: Transform2D, key := 0) -> void:
	for prop in _props:
		var areas: Array = prop.areas.map(func(area: Rect2) -> Rect2i: return to_level * area)
		var first: Rect2i = areas[0]
		if prop.kind == "door":
			draft.add_door(key, Ground.tiles_in(first))
			continue
		var data: Dictionary = prop.data.duplicate()
		if first.has_area():
			data.size = Fields.plain(first.size)
		if areas.size() > 1:
			data.parts = areas.slice(1).map(
				func(it: Rect2i) -> Array: return Fields.plain(it.position) + Fields.plain(it.size)
			)
		draft.add_marker(prop.kind, first.position, data, false, to_level.basis_xform(prop.facing))


func _read(prop: RoomProp, corner: Vector2) -> void:
	var at := ((prop.position - corner) / Ground.TILE).round()
	if prop.kind == RoomProp.PRIZE:
		prizes.append(at)
		return
	var areas := [Rect2(at, prop.size)]
	for part: RoomProp in prop.get_children():
		areas.append(Rect2(at + (part.position / Ground.TILE).round(), part.size))
	var data := {}.merged(prop.data)
	if prop.patrol > 0:
		data.patrol = prop.patrol
	_props.append(
		{"kind": prop.kind, "areas": areas, "facing": RoomProp.WAYS[prop.facing], "data": data}
	)
