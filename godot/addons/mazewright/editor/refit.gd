@tool
extends RefCounted
## Fits a baked level's collision, navigation and occluders to its hand-edited tiles and doors.
## They follow from those alone, so this needs no undo: the next refit follows an undone edit.

const BakedLayers := preload("baked_layers.gd")
const BakedLevel := preload("baked_level.gd")
const Embedder := preload("embedder.gd")

const PARTS: Array[String] = ["Walls", "Navigation", "Occluders"]
const GEOMETRY: Array[StringName] = [
	&"shape",
	&"navigation_polygon",
	&"navigation_mesh",
	&"occluder",
	&"position",
	&"start_position",
	&"end_position"
]
## Facts that follow from a node's place and from the other nodes.
const DERIVED: Array[StringName] = [
	&"level_tile", &"level_index", &"door_rule", &"key_used_up", &"key_is_lever"
]
## Facts that follow from an id, but which the designer may change while the id stays.
const LOOKS: Dictionary[StringName, Array] = {
	&"key_id": [&"key_color", &"key_shape"], &"switch_id": [&"switch_color", &"switch_shape"]
}
## Metadata that holds a generated node's own name. A refit removes only nodes whose name still
## matches it, so the designer's nodes and copies are safe.
const GENERATED := &"_mazewright_generated"
const FITTED_TO := &"_mazewright_fitted_to"


## Returns whether anything had to change.
static func apply(baked: BakedLevel) -> bool:
	if not baked.level:
		return false
	var before: Dictionary = baked.root.get_meta(FITTED_TO, {})
	var now := _fingerprints(baked)
	if before == now:
		return false
	var builder := baked.make_builder()
	var fresh: Node = builder.create_nodes(baked.level)
	for part_name in PARTS:
		var part := baked.root.get_node_or_null(part_name)
		if part and fresh.has_node(part_name) and before.get("geometry") != now.geometry:
			part.transform = baked.space.get_level_transform()
			_fit(part, fresh.get_node(part_name))
	if before.get("geometry") != now.geometry and baked.space.anchor is TileMapLayer:
		BakedLayers.fit(baked.space, fresh.get_node(^"Tiles"))
	if before.get("geometry") != now.geometry and baked.has_kit():
		_fit_kit(baked, fresh)
	for prop in fresh.get_node(^"Props").get_children():
		var nodes: Array = baked.props.placed.get(prop.get_meta(&"level_kind"), [])
		# A level file may have a marker of the kind "switch", which is no switch.
		if nodes and not prop.has_meta(&"marker_solid"):
			_retell(nodes[maxi(prop.get_meta(&"level_index"), 0)], prop, baked.root)
	for marker in baked.props.markers:
		_tell(marker, &"level_tile", baked.space.get_tile(marker))
	fresh.free()
	builder.free()
	baked.root.set_meta(FITTED_TO, now)
	return true


## Notes that a level which has just been baked fits as it is.
static func accept(baked: BakedLevel) -> void:
	for part_name: String in PARTS + (["Tiles"] if baked.has_kit() else []):
		if baked.root.has_node(part_name):
			for child in baked.root.get_node(part_name).find_children("*"):
				child.set_meta(GENERATED, child.name)
	if baked.level:
		baked.root.set_meta(FITTED_TO, _fingerprints(baked))


## Hashes that show what has changed since the last refit. There are two, since moving a key changes
## what the props are told, but must leave hand-edited shapes alone.
static func _fingerprints(baked: BakedLevel) -> Dictionary:
	var json := baked.level.to_json()
	var door_tiles := baked.level.doors.map(func(door: LevelDoor) -> Array: return door.tiles)
	var tiles := baked.level.get_rows()
	var geometry := str(tiles, door_tiles, baked.space.get_level_transform())
	var file: Dictionary = JSON.parse_string(json)
	var gates: Array = file.doors.filter(func(door: Dictionary) -> bool: return "key" not in door)
	# Nothing is added for a level of plain locks, so that older bakes still match.
	for part: Dictionary in gates + file.markers + file.get("grounds", []):
		geometry += str(part)
	var doors := baked.props.placed.door.map(baked.root.get_path_to)
	var markers := baked.props.markers.map(baked.space.get_tile)
	return {"geometry": geometry.md5_text(), "props": str(json, doors, markers).md5_text()}


## Nodes that stay keep their other properties, such as layers that the designer has changed.
static func _fit(part: Node, fresh: Node) -> void:
	for child in part.get_children():
		if child.get_meta(GENERATED, &"") == child.name and not fresh.has_node(str(child.name)):
			_remove(child, part)
	for child in fresh.get_children():
		var existing := part.get_node_or_null(NodePath(child.name))
		if existing:
			for property in GEOMETRY:
				existing.set(property, child.get(property))
			# A switch's gate may now start open, or shut.
			if child.name.begins_with("Door"):
				existing.set(&"enabled", child.get(&"enabled"))
			_fit(existing, child)
		else:
			_adopt(child, part)


static func _adopt(fresh: Node, parent: Node) -> void:
	fresh.reparent(parent, false)
	for node: Node in [fresh] + fresh.find_children("*", "", true, false):
		node.set_meta(GENERATED, node.name)
		node.owner = node.owner if node.owner else parent.owner


## The designer's nodes inside it move to `heir`.
static func _remove(generated: Node, heir: Node) -> void:
	for child in generated.get_children():
		if child.get_meta(GENERATED, &"") == child.name:
			_remove(child, heir)
		else:
			child.reparent(heir, heir.is_inside_tree())
	generated.free()


## A kit's doorways, and the walls that lead to them, follow the gates.
static func _fit_kit(baked: BakedLevel, fresh: Node) -> void:
	var tiles := baked.space.anchor
	for child in tiles.get_children():
		if child.get_meta(GENERATED, &"") == child.name:
			_remove(child, tiles)
	var corner := baked.space.grid * Vector2(baked.space.origin)
	for block: Node3D in fresh.get_node(^"Tiles").get_children():
		Embedder.new().embed_tree(block)
		block.position = Vector3(corner.x, 0.0, corner.y)
		_adopt(block, tiles)


static func _retell(node: Node, prop: Node, root: Node) -> void:
	var facts := DERIVED.duplicate()
	for id in LOOKS:
		if prop.get_meta(id, -1) != node.get_meta(id, -1):
			facts.append_array([id] + LOOKS[id])
	if prop.has_meta(&"door_navigation"):
		if not node.rotation:
			facts.append(&"level_facing")
		var region := root.get_node_or_null("Navigation/Door%d" % prop.get_meta(&"level_index"))
		_tell(node, &"door_navigation", node.get_path_to(region) if region else NodePath())
	for fact: StringName in facts.filter(prop.has_meta):
		_tell(node, fact, prop.get_meta(fact))


static func _tell(node: Node, fact: StringName, value: Variant) -> void:
	node.set_meta(fact, value)
	node.set(fact, value)
