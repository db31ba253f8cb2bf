@tool
extends ItemList
## Lists what tiles can be picked for: floor, walls and their parts, and the level's grounds.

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

var _chosen := "Wall"


func _ready() -> void:
	fixed_icon_size = Vector2i.ONE * roundi(24 * EditorInterface.get_editor_scale())
	fixed_column_width = roundi(132 * EditorInterface.get_editor_scale())
	custom_minimum_size.x = fixed_column_width * 2.3
	item_selected.connect(func(index: int) -> void: _chosen = get_item_text(index))


## [param members] has the tiles of each terrain, and [param suffix] a tag of rooms, if any.
func list(builder: LevelBuilder2D, members: Dictionary[Vector2i, Array], suffix: String) -> void:
	var tile_set := builder.tile_set
	var roles: Array[Array] = [
		["Wall", builder.wall_terrain, "A whole wall, or the top of one that has a face."],
		["Floor", builder.floor_terrain, "The floor."],
	]
	if not tile_set or tile_set.tile_shape != TileSet.TILE_SHAPE_ISOMETRIC:
		for part in PARTS:
			roles.append([part.capitalize(), builder.wall_terrain + ":" + part, PARTS[part]])
	for ground: String in (
		builder.level.get_ground_names() if builder.level else PackedStringArray()
	):
		if ground != "room_furniture":
			roles.append([ground.capitalize(), ground, "The ground of this name."])
	clear()
	for role in roles:
		var tiles: Array = (
			members.get(Terrains.find(tile_set, role[1] + suffix), []) if tile_set else []
		)
		var icon: Texture2D = Terrains.get_picture(tile_set, tiles[0]) if tiles else null
		var stand_in := &"PackedScene" if tiles else &"GuiRadioUnchecked"
		var index := add_item(role[0], icon if icon else get_theme_icon(stand_in, &"EditorIcons"))
		set_item_metadata(index, role[1] + suffix)
		set_item_tooltip(index, role[2])
		if index == 0 or role[0] == _chosen:
			select(index)


## The name of the chosen terrain.
func get_terrain() -> String:
	return get_item_metadata(get_selected_items()[0])


func get_description() -> String:
	return get_item_tooltip(get_selected_items()[0])
