extends RefCounted
## Tile sets as a user would make them.

const PEERS = {
	Vector2i(1, 0): TileSet.CELL_NEIGHBOR_RIGHT_SIDE,
	Vector2i(1, 1): TileSet.CELL_NEIGHBOR_BOTTOM_RIGHT_CORNER,
	Vector2i(0, 1): TileSet.CELL_NEIGHBOR_BOTTOM_SIDE,
	Vector2i(-1, 1): TileSet.CELL_NEIGHBOR_BOTTOM_LEFT_CORNER,
	Vector2i(-1, 0): TileSet.CELL_NEIGHBOR_LEFT_SIDE,
	Vector2i(-1, -1): TileSet.CELL_NEIGHBOR_TOP_LEFT_CORNER,
	Vector2i(0, -1): TileSet.CELL_NEIGHBOR_TOP_SIDE,
	Vector2i(1, -1): TileSet.CELL_NEIGHBOR_TOP_RIGHT_CORNER,
}
const SOURCE = 3
const FLOOR = Vector2i(0, 1)


## Every piece of "Wall" in the atlas's first row, and one of "Floor" at [constant FLOOR].
static func complete(mode: TileSet.TerrainMode, size := Vector2i(16, 16)) -> TileSet:
	var tile_set = TileSet.new()
	tile_set.tile_size = size
	tile_set.add_terrain_set()
	tile_set.set_terrain_set_mode(0, mode)
	for terrain in 2:
		tile_set.add_terrain(0)
		tile_set.set_terrain_name(0, terrain, ["Wall", "Floor"][terrain])
	var atlas = TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(
		Image.create(48 * 16, 32, false, Image.FORMAT_RGBA8)
	)
	tile_set.add_source(atlas, SOURCE)
	var patterns = _patterns(mode)
	for column in patterns.size():
		add_tile(atlas, Vector2i(column, 0), 0, patterns[column])
	add_tile(atlas, FLOOR, 1, patterns[-1])
	return tile_set


static func add_tile(atlas: TileSetAtlasSource, at: Vector2i, terrain: int, joined: Array):
	atlas.create_tile(at)
	var data = atlas.get_tile_data(at, 0)
	data.terrain_set = 0
	data.terrain = terrain
	for offset in joined:
		data.set_terrain_peering_bit(PEERS[offset], terrain)
	return data


static func _patterns(mode: TileSet.TerrainMode) -> Array:
	var patterns = [[]]
	for offset in PEERS:
		var is_corner = offset.x != 0 and offset.y != 0
		if (
			mode
			!= (
				TileSet.TERRAIN_MODE_MATCH_SIDES
				if is_corner
				else TileSet.TERRAIN_MODE_MATCH_CORNERS
			)
		):
			patterns += patterns.map(func(pattern): return pattern + [offset])
	return patterns.filter(_has_sides_of_its_corners) if patterns.size() > 16 else patterns


static func _has_sides_of_its_corners(pattern: Array) -> bool:
	var has = func(offset): return offset == Vector2i.ZERO or offset in pattern
	return pattern.all(func(at): return has.call(Vector2i(at.x, 0)) and has.call(Vector2i(0, at.y)))
