@tool
extends RefCounted
## Fits a baked level's collision, navigation and occluders to its hand-edited tiles and doors.
## They follow from those alone, so this needs no undo: the next refit follows an undone edit.

const BakedLevel := preload("baked_level.gd")

const PARTS: Array[String] = ["Walls", "Navigation", "Occluders"]
const GEOMETRY: Array[StringName] = [
	&"shape", &"navigation_polygon", &"navigation_mesh", &"occluder", &"position"
]
## The name of a node that a refit may remove. Any other, even a copy of one, is the designer's.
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
	for prop in fresh.get_node(^"Props").get_children():
		var nodes: Array = baked.placed.get(prop.get_meta(&"level_kind"), [])
		if nodes:
			_retell(nodes[maxi(prop.get_meta(&"level_index"), 0)], prop, baked.root)
	fresh.free()
	builder.free()
	baked.root.set_meta(FITTED_TO, now)
	return true


## Notes that a level which has just been baked fits as it is.
static func accept(baked: BakedLevel) -> void:
	for part_name in PARTS:
		if baked.root.has_node(part_name):
			for child in baked.root.get_node(part_name).get_children():
				child.set_meta(GENERATED, child.name)
	if baked.level:
		baked.root.set_meta(FITTED_TO, _fingerprints(baked))


## Moving a key changes what the props are told, but must leave hand-edited shapes alone.
static func _fingerprints(baked: BakedLevel) -> Dictionary:
	var json := baked.level.to_json()
	var door_tiles := baked.level.doors.map(func(door: LevelDoor) -> Array: return door.tiles)
	var tiles := baked.level.get_rows()
	return {
		"geometry": str(tiles, door_tiles, baked.space.get_level_transform()).md5_text(),
		"props": str(json, baked.placed.door.map(baked.root.get_path_to)).md5_text(),
	}


## Nodes that stay keep their other properties, such as layers that the designer has changed.
static func _fit(part: Node, fresh: Node) -> void:
	for child in part.get_children():
		if child.get_meta(GENERATED, &"") == child.name and not fresh.has_node(str(child.name)):
			for designers in child.get_children():
				designers.reparent(part, part.is_inside_tree())
			child.free()
	for child in fresh.get_children():
		var existing := part.get_node_or_null(NodePath(child.name))
		if existing:
			for property in GEOMETRY:
				existing.set(property, child.get(property))
		else:
			child.set_meta(GENERATED, child.name)
			child.reparent(part, false)
			child.owner = part.owner


static func _retell(node: Node, prop: Node, root: Node) -> void:
	var facts: Array[StringName] = [&"level_tile", &"level_index"]
	if prop.has_meta(&"key_id") and prop.get_meta(&"key_id") != node.get_meta(&"key_id"):
		facts.append_array([&"key_id", &"key_color", &"key_shape"])
	if prop.has_meta(&"door_navigation"):
		if not node.rotation:
			facts.append(&"level_facing")
		var region := root.get_node_or_null("Navigation/Door%d" % prop.get_meta(&"level_index"))
		_tell(node, &"door_navigation", node.get_path_to(region) if region else NodePath())
	for fact in facts:
		_tell(node, fact, prop.get_meta(fact))


static func _tell(node: Node, fact: StringName, value: Variant) -> void:
	node.set_meta(fact, value)
	node.set(fact, value)
