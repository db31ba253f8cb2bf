@tool
extends RefCounted
## Shows a kind of marker with a part of a picture, as a scene of one sprite in the builder's
## Marker Scenes.

const Edit := preload("edit.gd")
const Picture := preload("picture.gd")


## The picture of that kind's scene, if it is such a one.
static func find(builder: LevelBuilder2D, kind: String) -> AtlasTexture:
	var scene := builder.marker_scenes.get(kind) as PackedScene
	var state := scene.get_state() if scene else null
	for index in state.get_node_property_count(0) if state and state.get_node_count() else 0:
		if state.get_node_property_name(0, index) == &"texture":
			return state.get_node_property_value(0, index) as AtlasTexture
	return null


static func give(edit: Edit, kind: String, picture: Picture, region: Rect2i) -> void:
	var texture := AtlasTexture.new()
	texture.atlas = picture.texture
	texture.region = region
	var sprite := Sprite2D.new()
	sprite.name = kind.to_pascal_case()
	sprite.texture = texture
	sprite.offset = -picture.find_foot(region, edit.tile_set)
	var scene := PackedScene.new()
	scene.pack(sprite)
	sprite.free()
	edit.assign(
		edit.builder, &"marker_scenes", edit.builder.marker_scenes.merged({kind: scene}, true)
	)


static func take_away(edit: Edit, kind: String) -> void:
	var scenes := edit.builder.marker_scenes.duplicate()
	scenes.erase(kind)
	edit.assign(edit.builder, &"marker_scenes", scenes)
