@tool
extends EditorFileDialog
## Asks what a room is to be, saves it bare, adds it to a dungeon's templates and opens it.

const RoomFields := preload("room_fields.gd")

const FLOOR_2D := Vector2i(7, 5)
## It is smaller, as a kit's tiles are large.
const FLOOR_3D := Vector2i(5, 5)

var fields: RoomFields = preload("room_fields.tscn").instantiate()

## Any generator that has `templates`.
var _generator: Node
## With its walls.
var _size: Vector2i:
	get:
		return fields.floor_size + Vector2i(2, 2)


func _init() -> void:
	title = "New Hand-Made Room"
	file_mode = FILE_MODE_SAVE_FILE
	access = ACCESS_RESOURCES
	add_filter("*.tscn", "Scenes")
	get_vbox().add_child(fields)
	file_selected.connect(_create)


func ask(generator: Node) -> void:
	# A designer who makes several rooms for one dungeon finds all as it was left.
	if not is_instance_valid(_generator) or generator != _generator:
		_generator = generator
		fields.reset(FLOOR_3D if generator.get_parent() is LevelBuilder3D else FLOOR_2D)
		current_dir = EditorInterface.get_edited_scene_root().scene_file_path.get_base_dir()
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
	_list(ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_REPLACE))
	var was_open := path in EditorInterface.get_open_scenes()
	EditorInterface.open_scene_from_path(path)
	if was_open:
		# The editor ignores a reload while it is changing tabs.
		await get_tree().process_frame
		EditorInterface.reload_scene_from_path(path)
	_select_painting.call_deferred(path)


## A room that is begun again over its file keeps its place, and what the dialog does not ask for.
func _list(scene: PackedScene) -> void:
	var templates := _templates().duplicate()
	var index := templates.find_custom(
		func(it: RoomTemplate) -> bool: return it and it.scene == scene
	)
	if index < 0:
		templates.append(_create_template(scene))
	else:
		templates[index] = templates[index].duplicate()
		fields.apply_to(templates[index])
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action("Add Hand-Made Room", UndoRedo.MERGE_DISABLE, _generator)
	history.add_do_property(_generator, &"templates", templates)
	history.add_undo_property(_generator, &"templates", _templates())
	history.commit_action()


func _create_template(scene: PackedScene) -> RoomTemplate:
	var template := RoomTemplate.new()
	template.resource_name = scene.resource_path.get_file().get_basename()
	template.scene = scene
	fields.apply_to(template)
	# So that the designer sees it at once. But a mission may have no room with its tags.
	template.min_count = int(template.tags.is_empty() or _generator is not MissionDungeonGenerator)
	return template


func _select_painting(path: String) -> void:
	var room := EditorInterface.get_edited_scene_root()
	if room and room.scene_file_path == path:
		EditorInterface.get_selection().clear()
		EditorInterface.get_selection().add_node(room.get_child(0))


## The tile in the middle of each wall. Of two, it is the one that an even doorway grows from.
func _get_door_spots() -> Dictionary[String, Vector2i]:
	var last := _size - Vector2i.ONE
	var middle := Vector2i(last.x >> 1, last.y >> 1)
	return {
		"North": Vector2i(middle.x, 0),
		"East": Vector2i(last.x, middle.y),
		"South": Vector2i(middle.x, last.y),
		"West": Vector2i(0, middle.y),
	}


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
	var corner := -Vector3i(_size.x >> 1, 0, _size.y >> 1)
	var inside := Rect2i(Vector2i.ONE, fields.floor_size)
	for z in _size.y:
		for x in _size.x:
			var item := plan.ITEM_FLOOR if inside.has_point(Vector2i(x, z)) else plan.ITEM_WALL
			plan.set_cell_item(corner + Vector3i(x, 0, z), item)
	var spots := _get_door_spots()
	for side in spots:
		var spot := MazewrightDoorSpot3D.new()
		spot.name = side
		spot.position = plan.map_to_local(corner + Vector3i(spots[side].x, 0, spots[side].y))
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
	var spots := _get_door_spots()
	for side in spots:
		var spot := RoomDoorSpot.new()
		spot.name = side
		spot.position = grid * (Vector2(spots[side]) + Vector2(0.5, 0.5))
		room.add_child(spot)
	for child in room.get_children():
		child.owner = room
	return room


## The dungeon's own builder paints the room, so it has that builder's tile set and terrains.
func _paint_walls() -> TileMapLayer:
	var rows := PackedStringArray(["#".repeat(_size.x)])
	for y in _size.y - 2:
		rows.append("#%s#" % ".".repeat(_size.x - 2))
	rows.append(rows[0])
	var data := {"format": 1, "width": _size.x, "height": _size.y, "tiles": rows}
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
func _flatten(tiles: TileMapLayer, builder: LevelBuilder2D) -> void:
	var layers := ["Floor", "Left", "Right"].filter(tiles.has_node).map(tiles.get_node)
	for index in _size.x * _size.y:
		var cell := builder.tile_to_cell(Vector2i(index % _size.x, floori(index / float(_size.x))))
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
