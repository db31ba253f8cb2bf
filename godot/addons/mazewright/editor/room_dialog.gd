@tool
extends EditorFileDialog
## Asks for a file, saves a small room there, adds it to a dungeon's templates and opens it.

const SIZE := Vector2i(9, 7)
const SIDE_3D := 7
const DOOR_SPOTS: Dictionary[String, Vector2i] = {
	"North": Vector2i(4, 0), "East": Vector2i(8, 3), "South": Vector2i(4, 6), "West": Vector2i(0, 3)
}

## Any generator that has `templates`.
var _generator: Node


func _init() -> void:
	title = "New Hand-Made Room"
	file_mode = FILE_MODE_SAVE_FILE
	access = ACCESS_RESOURCES
	add_filter("*.tscn", "Scenes")
	file_selected.connect(_create)


func ask(generator: Node) -> void:
	_generator = generator
	current_file = "room_%d.tscn" % (_templates().size() + 1)
	popup_file_dialog()


func _templates() -> Array:
	return _generator.get(&"templates")


func _create(path: String) -> void:
	var room_name := path.get_file().get_basename().to_pascal_case()
	var builder := _generator.get_parent() as LevelBuilder3D
	var room: Node = (
		_make_3d_room(room_name, builder) as Node if builder else _make_room(room_name) as Node
	)
	var scene := PackedScene.new()
	scene.pack(room)
	room.free()
	var error := ResourceSaver.save(scene, path)
	if error:
		var message := "Cannot save %s: %s." % [path, error_string(error)]
		EditorInterface.get_editor_toaster().push_toast(message, EditorToaster.SEVERITY_ERROR)
		return
	var template := RoomTemplate.new()
	template.scene = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_REPLACE)
	# So that the designer sees it in the dungeon at once.
	template.min_count = 1
	var templates := _templates().duplicate()
	templates.append(template)
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action("Add Hand-Made Room", UndoRedo.MERGE_DISABLE, _generator)
	history.add_do_property(_generator, &"templates", templates)
	history.add_undo_property(_generator, &"templates", _templates())
	history.commit_action()
	EditorInterface.open_scene_from_path(path)


## It is smaller than a 2D room, as a kit's tiles are large.
func _make_3d_room(room_name: String, builder: LevelBuilder3D) -> Node3D:
	var room := Node3D.new()
	room.name = room_name
	var plan := MazewrightRoomPlan.new()
	plan.name = "Plan"
	plan.cell_size = builder.get_cell_size()
	# One that is saved in the dungeon's scene would tie the two scenes in a circle.
	plan.kit = (
		builder.kit.duplicate_deep() if builder.kit and builder.kit.is_built_in() else builder.kit
	)
	plan.prepare()
	room.add_child(plan)
	var half := SIDE_3D >> 1
	for z in range(-half, half + 1):
		for x in range(-half, half + 1):
			var is_wall := maxi(absi(x), absi(z)) == half
			plan.set_cell_item(Vector3i(x, 0, z), plan.ITEM_WALL if is_wall else plan.ITEM_FLOOR)
	for side in DOOR_SPOTS:
		var spot := MazewrightDoorSpot3D.new()
		var step := (DOOR_SPOTS[side] * 2 + Vector2i.ONE - SIZE).sign() * half
		spot.name = side
		spot.position = plan.map_to_local(Vector3i(step.x, 0, step.y))
		room.add_child(spot)
	for child in room.get_children():
		child.owner = room
	return room


func _make_room(room_name: String) -> Node2D:
	var room := Node2D.new()
	room.name = room_name
	var tiles := _paint_walls()
	room.add_child(tiles)
	var grid := _get_grid()
	for side in DOOR_SPOTS:
		var spot := RoomDoorSpot.new()
		spot.name = side
		spot.position = grid * (Vector2(DOOR_SPOTS[side]) + Vector2(0.5, 0.5))
		room.add_child(spot)
	for child in room.get_children():
		child.owner = room
	return room


## The dungeon's own builder paints the room, so it has that builder's tile set and terrains.
func _paint_walls() -> TileMapLayer:
	var rows := PackedStringArray(["#".repeat(SIZE.x)])
	for y in SIZE.y - 2:
		rows.append("#%s#" % ".".repeat(SIZE.x - 2))
	rows.append(rows[0])
	var data := {"format": 1, "width": SIZE.x, "height": SIZE.y, "tiles": rows}
	data.merge({"start": [1, 1], "exit": [2, 1]})
	var stand_in := LevelBuilder2D.new()
	var parent := _generator.get_parent() as LevelBuilder2D
	var builder := parent if parent else stand_in
	var nodes := builder.create_nodes(GeneratedLevel.from_json(JSON.stringify(data)))
	var tiles: TileMapLayer = nodes.get_node(^"Tiles")
	nodes.remove_child(tiles)
	if tiles.has_node(^"Floor"):
		_flatten(tiles, builder)
	nodes.free()
	stand_in.free()
	return tiles


func _get_grid() -> Transform2D:
	var builder := _generator.get_parent() as LevelBuilder2D
	return builder.get_tile_transform() if builder else Transform2D.IDENTITY.scaled(Vector2(16, 16))


## A room is a plan in one layer. The builder stands its walls up again where it is placed.
static func _flatten(tiles: TileMapLayer, builder: LevelBuilder2D) -> void:
	var layers := ["Floor", "Left", "Right"].filter(tiles.has_node).map(tiles.get_node)
	for index in SIZE.x * SIZE.y:
		var cell := builder.tile_to_cell(Vector2i(index % SIZE.x, floori(index / float(SIZE.x))))
		var has_tile := func(layer: TileMapLayer) -> bool:
			return layer.get_cell_source_id(cell) >= 0
		if not has_tile.call(tiles):
			var found := layers.filter(has_tile)
			var layer: TileMapLayer = found[0] if found else tiles
			var at := cell if found else builder.tile_to_cell(Vector2i.RIGHT)
			var source := layer.get_cell_source_id(at)
			tiles.set_cell(
				cell, source, layer.get_cell_atlas_coords(at), layer.get_cell_alternative_tile(at)
			)
	for child in tiles.get_children():
		child.free()
	tiles.self_modulate = Color.WHITE
	tiles.y_sort_enabled = tiles.tile_set.tile_shape == TileSet.TILE_SHAPE_ISOMETRIC
