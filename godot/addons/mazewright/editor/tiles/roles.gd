@tool
extends ItemList
## Lists what tiles can be picked for: floor, walls and their parts, grounds and markers.

const MarkerPictures := preload("marker_pictures.gd")
const Terrains := preload("terrains.gd")

## What follows the colon in a terrain's name, and what its tiles are.
const PARTS: Dictionary[String, String] = {
	"face": "The side of a wall that faces you, above a room's floor.",
	"upper face": "The higher rows of a face that is two or more tiles tall.",
	"cap": "The see-through top of a thin wall. It is drawn above each face.",
	"left": "The thin wall on the left of a room, seen from above.",
	"right": "The thin wall on the right of a room. Without one, Left is mirrored.",
	"front": "The thin wall below a room. Without one, a face stands there.",
	"top left": "Optional: where a room's left wall ends at the top.",
	"top right": "Optional: where a room's right wall ends at the top.",
	"bottom left": "Optional: where a room's left wall ends at the bottom.",
	"bottom right": "Optional: where a room's right wall ends at the bottom.",
}
const MARKER := "Click the picture of this kind of marker. Shift and a click takes in more tiles."

var _chosen := "Wall"
var _terrain_count := 0


func _ready() -> void:
	fixed_icon_size = Vector2i.ONE * roundi(24 * EditorInterface.get_editor_scale())
	fixed_column_width = roundi(132 * EditorInterface.get_editor_scale())
	custom_minimum_size.x = fixed_column_width * 2.3
	item_selected.connect(func(index: int) -> void: _chosen = get_item_text(index))


## [param members] has the tiles of each terrain, and [param suffix] a tag of rooms, if any.
func list(builder: LevelBuilder2D, members: Dictionary[Vector2i, Array], suffix: String) -> void:
	var tile_set := builder.tile_set
	clear()
	for role in _list_terrains(builder):
		var terrain: String = role[1] + suffix
		var tiles: Array = members.get(Terrains.find(tile_set, terrain), []) if tile_set else []
		_add(role[0], terrain, role[2], _choose_icon(tile_set, tiles) if tiles else null)
	_terrain_count = item_count
	var kinds: Dictionary[String, bool] = {}
	for marker: LevelMarker in builder.level.markers if builder.level and not suffix else []:
		kinds[marker.kind] = true
	for kind in kinds:
		_add(kind.capitalize(), kind, MARKER, MarkerPictures.find(builder, kind))


## Whether a kind of marker is chosen, and no terrain.
func is_marker() -> bool:
	return get_selected_items()[0] >= _terrain_count


## The name of the chosen terrain, or kind of marker.
func get_target() -> String:
	return get_item_metadata(get_selected_items()[0])


func get_description() -> String:
	return get_item_tooltip(get_selected_items()[0])


## Each has a title, a terrain's name and a description.
static func _list_terrains(builder: LevelBuilder2D) -> Array[Array]:
	var wall := builder.wall_terrain
	var roles: Array[Array] = [
		["Wall", wall, "A whole wall, or the top of one that has a face."],
		["Floor", builder.floor_terrain, "The floor."],
	]
	if builder.tile_set and builder.tile_set.tile_shape == TileSet.TILE_SHAPE_ISOMETRIC:
		roles.append(
			["Front", wall + ":front", "Optional: a low wall for those in front of floor."]
		)
	else:
		for part in PARTS:
			roles.append([part.capitalize(), wall + ":" + part, PARTS[part]])
	for ground in builder.level.get_ground_names() if builder.level else PackedStringArray():
		if ground != "room_furniture":
			roles.append([ground.capitalize(), ground, "The ground of this name."])
	return roles


## The commonest tile.
func _choose_icon(tile_set: TileSet, tiles: Array) -> Texture2D:
	var chances := tiles.map(
		func(it: Vector4i) -> float: return Terrains.get_probability(tile_set, it)
	)
	var picture := Terrains.get_picture(tile_set, tiles[chances.find(chances.max())])
	return picture as Texture2D if picture else get_theme_icon(&"PackedScene", &"EditorIcons")


func _add(title: String, target: String, description: String, icon: Texture2D) -> void:
	var index := add_item(
		title, icon if icon else get_theme_icon(&"GuiRadioUnchecked", &"EditorIcons")
	)
	set_item_metadata(index, target)
	set_item_tooltip(index, description)
	if index == 0 or title == _chosen:
		select(index)
