@tool
extends RefCounted
## Questions about a tile set's terrains. A tile is named by source, column, row and alternative.

## Metadata of a scenes collection, which the builder reads: each tile's terrain and probability.
const SCENE_TERRAINS := &"mazewright_terrains"


## The terrain set and the index within it, or two of -1.
static func find(tile_set: TileSet, name: String) -> Vector2i:
	for group in tile_set.get_terrain_sets_count():
		for index in tile_set.get_terrains_count(group):
			if _simplify(tile_set.get_terrain_name(group, index)) == _simplify(name):
				return Vector2i(group, index)
	return -Vector2i.ONE


static func get_source_ids(tile_set: TileSet) -> Array:
	return range(tile_set.get_source_count()).map(tile_set.get_source_id) if tile_set else []


static func get_tiles(tile_set: TileSet, id: int) -> Array[Vector4i]:
	var tiles: Array[Vector4i] = []
	var source := tile_set.get_source(id)
	for at: Vector2i in range(source.get_tiles_count()).map(source.get_tile_id):
		for index in source.get_alternative_tiles_count(at):
			tiles.append(Vector4i(id, at.x, at.y, source.get_alternative_tile_id(at, index)))
	return tiles


## The tiles of each terrain that has any, by its terrain set and index.
static func get_all_members(tile_set: TileSet) -> Dictionary[Vector2i, Array]:
	var members: Dictionary[Vector2i, Array] = {}
	for id: int in get_source_ids(tile_set):
		var scenes: Dictionary = tile_set.get_source(id).get_meta(SCENE_TERRAINS, {})
		for tile in get_tiles(tile_set, id):
			var data := get_data(tile_set, tile)
			var terrain := Vector2i(data.terrain_set, data.terrain) if data else -Vector2i.ONE
			if tile.w in scenes:
				terrain = find(tile_set, scenes[tile.w].terrain)
			if terrain.y >= 0:
				members.get_or_add(terrain, []).append(tile)
	return members


static func get_members(tile_set: TileSet, name: String) -> Array:
	return get_all_members(tile_set).get(find(tile_set, name), []) if tile_set else []


## Null for a scene.
static func get_data(tile_set: TileSet, tile: Vector4i) -> TileData:
	var atlas := tile_set.get_source(tile.x) as TileSetAtlasSource
	return atlas.get_tile_data(Vector2i(tile.y, tile.z), tile.w) if atlas else null


static func get_probability(tile_set: TileSet, tile: Vector4i) -> float:
	var data := get_data(tile_set, tile)
	if data:
		return data.probability
	return tile_set.get_source(tile.x).get_meta(SCENE_TERRAINS)[tile.w].get("probability", 1.0)


## The part of its picture that a tile shows, or null for a scene.
static func get_picture(tile_set: TileSet, tile: Vector4i) -> AtlasTexture:
	var atlas := tile_set.get_source(tile.x) as TileSetAtlasSource
	if not atlas:
		return null
	var picture := AtlasTexture.new()
	picture.atlas = atlas.texture
	picture.region = atlas.get_tile_texture_region(Vector2i(tile.y, tile.z))
	return picture


## The engine's name for the neighbour of a bit in a layout's numbers.
static func get_neighbor(tile_set: TileSet, bit: int) -> TileSet.CellNeighbor:
	# It numbers them clockwise from the right, each first as a side and then as a corner.
	var eighths := bit + (7 if tile_set.tile_shape == TileSet.TILE_SHAPE_ISOMETRIC else 6)
	return (eighths % 8 * 2 + bit % 2) as TileSet.CellNeighbor


## As the builder reads "base:part@tag": in any letter case, and with spaces around each word.
static func _simplify(name: String) -> String:
	var terrain := name.get_slice("@", 0)
	var words: Array[String] = [
		terrain.get_slice(":", 0),
		terrain.get_slice(":", 1) if ":" in terrain else "",
		name.get_slice("@", 1) if "@" in name else "",
	]
	return ":".join(words.map(func(word: String) -> String: return word.strip_edges())).to_lower()
