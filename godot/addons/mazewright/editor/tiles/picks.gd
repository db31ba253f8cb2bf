@tool
extends "edit.gd"
## Gives the tiles of a picture their terrains, and makes the atlas sources and tiles on the way.

const Layouts := preload("layouts.gd")
const Picture := preload("picture.gd")
const Slicing := preload("slicing.gd")

## The probability of each tile that is picked after the first, so that the first stays the
## commonest.
const VARIANT_PROBABILITY := 0.1
## Tiles up to this wide are taken for pixel art.
const WIDEST_PIXEL_ART := 48
## Where the floor or the face is that each narrow part of a thin wall must touch.
const FLOOR_SIDES: Dictionary[String, Vector2i] = {
	"cap": Vector2i.DOWN,
	"left": Vector2i.RIGHT,
	"right": Vector2i.LEFT,
	"top left": Vector2i(1, 1),
	"top right": Vector2i(-1, 1),
	"bottom left": Vector2i.RIGHT,
	"bottom right": Vector2i.LEFT,
}
const PLAIN_FLOOR := "Plain floor"
const PLAIN_FLOOR_COLOR := Color("3a4152")


## Lists a picture in the tile set, with no tiles yet.
func add_picture(picture: Picture, slicing: Slicing) -> void:
	if not _find_atlases(picture):
		_provide_atlas(picture, slicing)


## Adds one tile to a terrain, and returns it. Its source is -1 if another tile is in the way.
func pick(name: String, picture: Picture, slicing: Slicing, cell: Vector2i) -> Vector4i:
	_remove_plain_floor(name)
	_fit_cells(slicing)
	var is_first := Terrains.get_members(tile_set, name).is_empty()
	var tile := _provide_tile(name, picture, slicing, cell)
	if tile.x >= 0:
		set_terrain(tile, provide_terrain(name))
		if not is_first and Terrains.get_data(tile_set, tile).probability == 1.0:
			set_on_tile(tile, "probability", VARIANT_PROBABILITY)
	if is_first and _get_part(name) == "upper face":
		assign(builder, &"face_height", maxi(builder.face_height, 2))
	# Such walls are meant to stand round rooms, and not to fill the map.
	var is_block := (
		tile_set.tile_shape == TileSet.TILE_SHAPE_ISOMETRIC and name == builder.wall_terrain
	)
	if is_first and (is_block or _get_part(name) in FLOOR_SIDES):
		assign(builder, &"rock_enabled", false)
	return tile


## Makes a block of pieces, whose top left is [param corner], the whole of a terrain.
func stamp(
	name: String, picture: Picture, slicing: Slicing, corner: Vector2i, layout: String
) -> void:
	_remove_plain_floor(builder.floor_terrain)
	clear(name)
	_fit_cells(slicing)
	var mode := Layouts.get_mode(layout)
	var terrain := provide_terrain(name, mode)
	var pieces := Layouts.get_pieces(layout)
	var bare_cell := -Vector2i.ONE
	for cell in pieces:
		if picture.is_blank(slicing.get_region(corner + cell)):
			continue
		if mode == Layouts.CORNERS and pieces[cell] == 0:
			bare_cell = corner + cell
			continue
		var tile := _provide_tile(name, picture, slicing, corner + cell)
		if tile.x >= 0:
			set_terrain(tile, terrain, pieces[cell])
	if name == builder.wall_terrain:
		assign(builder, &"dual_grid", mode == Layouts.CORNERS)
		# Such edges have the floor in them, which does not belong beside the void.
		if bare_cell.x >= 0:
			assign(builder, &"walls_join_void", true)
		if not Terrains.get_members(tile_set, builder.floor_terrain):
			_provide_floor(picture, slicing, bare_cell)


func pick_scene(name: String, tile: Vector4i) -> void:
	var is_first := Terrains.get_members(tile_set, name).is_empty()
	set_terrain(tile, provide_terrain(name))
	set_on_tile(tile, "probability", 1.0 if is_first else VARIANT_PROBABILITY)


func unpick(tile: Vector4i) -> void:
	set_terrain(tile, -Vector2i.ONE)


func clear(name: String) -> void:
	for tile: Vector4i in Terrains.get_members(tile_set, name):
		unpick(tile)


func set_isometric(is_on: bool, slicing: Slicing) -> void:
	var shape := TileSet.TILE_SHAPE_ISOMETRIC if is_on else TileSet.TILE_SHAPE_SQUARE
	assign(tile_set, &"tile_shape", shape)
	assign(tile_set, &"tile_layout", TileSet.TILE_LAYOUT_DIAMOND_DOWN)
	_fit_cells(slicing)


## What follows the colon in a terrain's name.
static func _get_part(name: String) -> String:
	return name.get_slice("@", 0).get_slice(":", 1) if ":" in name else ""


## The first tiles of a new tile set decide the size of its cells.
func _fit_cells(slicing: Slicing) -> void:
	if not tile_set.has_meta(MADE) or Terrains.get_all_members(tile_set):
		return
	var is_isometric := tile_set.tile_shape == TileSet.TILE_SHAPE_ISOMETRIC
	var tallest := slicing.size.x >> 1 if is_isometric else slicing.size.x
	assign(tile_set, &"tile_size", Vector2i(slicing.size.x, mini(slicing.size.y, tallest)))
	if slicing.size.x <= WIDEST_PIXEL_ART and not builder.texture_filter:
		assign(builder, &"texture_filter", CanvasItem.TEXTURE_FILTER_NEAREST)


func _find_atlases(picture: Picture) -> Array:
	return Terrains.get_source_ids(tile_set).filter(
		func(id: int) -> bool: return tile_set.get_source(id).get(&"texture") == picture.texture
	)


func _provide_atlas(picture: Picture, slicing: Slicing) -> int:
	for id: int in _find_atlases(picture):
		if slicing.is_that_of(tile_set.get_source(id)):
			return id
	# One that was made for another grid, and never used.
	for id: int in _find_atlases(picture):
		if tile_set.get_source(id).has_meta(MADE) and not tile_set.get_source(id).get_tiles_count():
			remove_source(id)
	var atlas := TileSetAtlasSource.new()
	atlas.texture = picture.texture
	atlas.texture_region_size = slicing.size
	atlas.margins = slicing.margins
	atlas.separation = slicing.separation
	return add_source(atlas)


## A tile for that cell that has no terrain yet. One of the designer's own keeps its terrain and its
## origin, and an alternative of it gets others.
func _provide_tile(name: String, picture: Picture, slicing: Slicing, cell: Vector2i) -> Vector4i:
	var id := _provide_atlas(picture, slicing)
	var atlas: TileSetAtlasSource = tile_set.get_source(id)
	var at := atlas.get_tile_at_coords(cell)
	var is_new := at.x < 0
	if is_new and not atlas.has_room_for_tile(cell, Vector2i.ONE, 1, Vector2i.ZERO, 1):
		return -Vector4i.ONE
	if is_new:
		at = cell
		add_tile(atlas, at)
	var region := atlas.get_tile_texture_region(at)
	var is_wall := name.get_slice("@", 0).get_slice(":", 0) == builder.wall_terrain
	var origin := atlas.get_tile_data(at, 0).texture_origin
	if not origin or atlas.has_meta(MADE):
		origin = picture.find_origin(region, tile_set, is_wall)
		origin += picture.find_edge_origin(region, FLOOR_SIDES.get(_get_part(name), Vector2i.ZERO))
	var is_solid_part := name.get_slice("@", 0).trim_suffix(":face") == builder.wall_terrain
	if is_solid_part and picture.is_see_through(region):
		assign(builder, &"floor_under_walls", true)
	var alternative := 0 if is_new else _find_spare(atlas, at, origin)
	var tile := Vector4i(
		id, at.x, at.y, alternative if alternative >= 0 else add_alternative(atlas, at)
	)
	set_on_tile(tile, "texture_origin", origin)
	return tile


func _find_spare(atlas: TileSetAtlasSource, at: Vector2i, origin: Vector2i) -> int:
	for index in atlas.get_alternative_tiles_count(at):
		var id := atlas.get_alternative_tile_id(at, index)
		var data := atlas.get_tile_data(at, id)
		var is_altered := (
			data.flip_h or data.flip_v or data.transpose or data.modulate != Color.WHITE
		)
		if data.terrain < 0 and data.texture_origin == origin and (id == 0 or not is_altered):
			return id
	return -1


## Adds a floor, so that a picture of walls alone still gives a whole level.
func _provide_floor(picture: Picture, slicing: Slicing, bare_cell: Vector2i) -> void:
	if bare_cell.x >= 0:
		pick(builder.floor_terrain, picture, slicing, bare_cell)
	elif tile_set.tile_shape == TileSet.TILE_SHAPE_SQUARE:
		var plain := GradientTexture2D.new()
		plain.gradient = Gradient.new()
		plain.gradient.colors = [PLAIN_FLOOR_COLOR, PLAIN_FLOOR_COLOR]
		plain.width = tile_set.tile_size.x
		plain.height = tile_set.tile_size.y
		plain.resource_name = PLAIN_FLOOR
		pick(
			builder.floor_terrain,
			Picture.new(plain),
			Slicing.new(tile_set.tile_size),
			Vector2i.ZERO
		)


## The plain floor is removed when the first real tile of floor is picked.
func _remove_plain_floor(name: String) -> void:
	for id: int in Terrains.get_source_ids(tile_set) if name == builder.floor_terrain else []:
		var texture: Texture2D = tile_set.get_source(id).get(&"texture")
		if texture and texture.resource_name == PLAIN_FLOOR:
			remove_source(id)
