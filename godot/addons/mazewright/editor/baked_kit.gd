@tool
extends RefCounted
## Keeps a builder's kit in a bake's record, as values that need no addon, and makes it again.

const ADDON := "res://addons/mazewright/"


static func record(builder: LevelBuilder3D, baked: Node) -> Dictionary:
	var settings := _get_settings(builder.kit)
	# Auto is replaced by what it chose, or an edit could change the placement of every wall.
	settings.wall_placement = baked.get_meta(&"_mazewright_wall_placement")
	settings.pieces = builder.kit.pieces.filter(is_instance_valid).map(_get_settings)
	var materials := {}
	for ground: String in builder.ground_materials:
		materials[ground] = builder.ground_materials[ground]
	return {
		"settings": settings,
		"grounds_enabled": builder.grounds_enabled,
		"ground_materials": materials,
		"rooms": builder.level.rooms.map(_describe_room),
	}


static func restore(builder: LevelBuilder3D, kept: Dictionary) -> void:
	var settings: Dictionary = kept.settings.duplicate()
	settings.pieces = settings.pieces.map(
		func(piece: Dictionary) -> Resource: return _make(MazewrightKitPiece.new(), piece)
	)
	builder.kit = _make(MazewrightKit.new(), settings)
	builder.grounds_enabled = kept.grounds_enabled
	builder.ground_materials = kept.ground_materials


## The `rooms` of a level file for the cells in `area`. Their entrances have doorways.
static func get_rooms(kept: Dictionary, area: Rect2i) -> Array:
	var rooms := []
	for room: Dictionary in kept.rooms:
		var corner: Vector2i = room.rect.position - area.position
		var rect := [corner.x, corner.y, room.rect.size.x, room.rect.size.y]
		rooms.append(room.merged({"rect": rect, "parent": null}, true))
	return rooms


static func _describe_room(room: LevelRoom) -> Dictionary:
	var entry := {"rect": room.rect}
	if room.template >= 0:
		entry.template = 0
	return entry


## A model of the addon's own is kept as its path, since the scene must open without the addon.
static func _get_settings(resource: Resource) -> Dictionary:
	var settings := {}
	for property in ClassDB.class_get_property_list(resource.get_class(), true):
		if property.usage & PROPERTY_USAGE_STORAGE:
			settings[property.name] = resource.get(property.name)
	if settings.get("model") and settings.model.resource_path.begins_with(ADDON):
		settings.model = settings.model.resource_path
	return settings


static func _make(resource: Resource, settings: Dictionary) -> Resource:
	for setting: String in settings:
		var value: Variant = settings[setting]
		resource.set(setting, load(value) if setting == "model" and value is String else value)
	return resource
