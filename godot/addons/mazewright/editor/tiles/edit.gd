@tool
extends RefCounted
## One undoable action on a builder and its tile set. Each change is made at once, and noted with
## its opposite.

const Terrains := preload("terrains.gd")

## Marks a tile set or a source that these tools made, and so may rearrange.
const MADE := &"_mazewright_made"

var builder: LevelBuilder2D
var tile_set: TileSet

var _changes: Array[Callable] = []
var _opposites: Array[Callable] = []
## The sources that the changes refer to, since a callable does not keep its object alive.
var _held: Array[Resource] = []


func _init(edited: LevelBuilder2D) -> void:
	builder = edited
	if not builder.tile_set:
		var made := TileSet.new()
		made.set_meta(MADE, true)
		assign(builder, &"tile_set", made)
	tile_set = builder.tile_set


func commit(title: String) -> void:
	if _changes.is_empty():
		return
	_announce()
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action(title, UndoRedo.MERGE_DISABLE, builder)
	history.add_do_method(self, &"_redo")
	history.add_undo_method(self, &"_undo")
	history.commit_action(false)


func assign(object: Object, property: StringName, value: Variant) -> void:
	var before: Variant = object.get(property)
	if before != value:
		_change(object.set.bind(property, value), object.set.bind(property, before))


func add_source(source: TileSetSource) -> int:
	var id := tile_set.get_next_source_id()
	source.set_meta(MADE, true)
	_change(tile_set.add_source.bind(source, id), tile_set.remove_source.bind(id))
	return id


func remove_source(id: int) -> void:
	_change(tile_set.remove_source.bind(id), tile_set.add_source.bind(tile_set.get_source(id), id))


func add_tile(atlas: TileSetAtlasSource, at: Vector2i) -> void:
	_held.append(atlas)
	_change(atlas.create_tile.bind(at), atlas.remove_tile.bind(at))


func add_alternative(atlas: TileSetAtlasSource, at: Vector2i) -> int:
	var id := atlas.get_next_alternative_tile_id(at)
	_held.append(atlas)
	_change(atlas.create_alternative_tile.bind(at, id), atlas.remove_alternative_tile.bind(at, id))
	return id


## Finds or adds a terrain in a terrain set of that mode, or of any if the mode is negative.
func provide_terrain(name: String, mode := -1) -> Vector2i:
	var fits := func(it: int) -> bool: return mode in [-1, tile_set.get_terrain_set_mode(it)]
	var found := Terrains.find(tile_set, name)
	if found.x >= 0 and fits.call(found.x):
		return found
	if found.x >= 0:
		_rename(found, "")
	var group := range(tile_set.get_terrain_sets_count()).find_custom(fits)
	if group < 0:
		group = tile_set.get_terrain_sets_count()
		_change(_add_terrain_set.bind(maxi(mode, 0)), tile_set.remove_terrain_set.bind(group))
	var count := tile_set.get_terrains_count(group)
	var is_spare := func(index: int) -> bool: return not tile_set.get_terrain_name(group, index)
	var spare := range(count).find_custom(is_spare) if tile_set.has_meta(MADE) else -1
	if spare < 0:
		_change(tile_set.add_terrain.bind(group), tile_set.remove_terrain.bind(group, count))
	found = Vector2i(group, spare if spare >= 0 else count)
	_rename(found, name)
	return found


## Gives a tile a terrain, or none with two of -1. [param joins] is a layout's number.
func set_terrain(tile: Vector4i, terrain: Vector2i, joins := 255) -> void:
	var data := Terrains.get_data(tile_set, tile)
	var source := tile_set.get_source(tile.x)
	if not data:
		var name := tile_set.get_terrain_name(terrain.x, terrain.y) if terrain.y >= 0 else ""
		_set_scene(source, tile.w, {"terrain": name, "probability": 1.0} if name else {})
		return
	var peers := {}
	var before := {}
	for bit in 8:
		var neighbor := Terrains.get_neighbor(tile_set, bit)
		peers[neighbor] = terrain.y if joins >> bit & 1 else -1
		if data.terrain_set >= 0 and data.is_valid_terrain_peering_bit(neighbor):
			before[neighbor] = data.get_terrain_peering_bit(neighbor)
	var undo := _paint.bind(tile, Vector2i(data.terrain_set, data.terrain), before)
	_change(_paint.bind(tile, terrain, peers), undo)


## Sets a property of a tile's [TileData], or the probability of a scene.
func set_on_tile(tile: Vector4i, property: String, value: Variant) -> void:
	var source := tile_set.get_source(tile.x)
	_held.append(source)
	if source is TileSetAtlasSource:
		assign(source, "%d:%d/%d/%s" % [tile.y, tile.z, tile.w, property], value)
	else:
		var entry: Dictionary = source.get_meta(Terrains.SCENE_TERRAINS)[tile.w]
		_set_scene(source, tile.w, entry.merged({property: value}, true))


func _set_scene(source: TileSetSource, id: int, entry: Dictionary) -> void:
	var before: Dictionary = source.get_meta(Terrains.SCENE_TERRAINS, {})
	var after := before.merged({id: entry}, true)
	if entry.is_empty():
		after.erase(id)
	var write := source.set_meta.bind(Terrains.SCENE_TERRAINS, after)
	_change(write, source.set_meta.bind(Terrains.SCENE_TERRAINS, before))


func _paint(tile: Vector4i, terrain: Vector2i, peers: Dictionary) -> void:
	var data := Terrains.get_data(tile_set, tile)
	data.terrain_set = terrain.x
	if terrain.x >= 0:
		data.terrain = terrain.y
		for neighbor: TileSet.CellNeighbor in peers.keys().filter(
			data.is_valid_terrain_peering_bit
		):
			data.set_terrain_peering_bit(neighbor, peers[neighbor])


func _add_terrain_set(mode: TileSet.TerrainMode) -> void:
	tile_set.add_terrain_set()
	tile_set.set_terrain_set_mode(tile_set.get_terrain_sets_count() - 1, mode)


func _rename(terrain: Vector2i, name: String) -> void:
	assign(tile_set, "terrain_set_%d/terrain_%d/name" % [terrain.x, terrain.y], name)


func _change(change: Callable, opposite: Callable) -> void:
	change.call()
	_changes.append(change)
	_opposites.push_front(opposite)


func _redo() -> void:
	for change in _changes:
		change.call()
	_announce()


func _undo() -> void:
	for opposite in _opposites:
		opposite.call()
	_announce()


func _announce() -> void:
	tile_set.emit_changed()
	EditorInterface.set_object_edited(tile_set, true)
	builder.notify_property_list_changed()
