class_name Chasm
extends Patch
## A ground that hangs over a drop, or is one. Those that touch are drawn as one chasm.
##
## Its picture has a row of corner pieces for the brink, and then one of the cliff's top, its
## foot and the depths.

const VARIANTS := 4
const CLIFF_TILES := 2


func _draw() -> void:
	var corners: Dictionary[Vector2i, bool] = {}
	for tile in tiles:
		var depth := 0
		while depth < CLIFF_TILES and _is_open_air(tile + Vector2i.UP * (depth + 1)):
			depth += 1
		var variant := hash(tile + Vector2i.UP * depth) % VARIANTS
		_draw_piece(Vector2(tile), Vector2(depth * VARIANTS + variant, 1))
		for offset in Ground.SPOT_TILES:
			corners[tile - offset] = true
	for corner in corners:
		var joins := 0
		for index in Ground.SPOT_TILES.size():
			joins |= int(_is_open_air(corner + Ground.SPOT_TILES[index])) << index
		if joins != PatchLook.WHOLE:
			_draw_piece(Vector2(corner) - Vector2(0.5, 0.5), Vector2(joins, 0))


## Only a step or a hand-made room may lay one, since the addon must prove that it cuts no way.
func place(_plot: Plot) -> bool:
	return false


## The marker may list its [code]tiles[/code] in place of a size.
func take_marker(plot: Plot, marker: LevelMarker) -> void:
	if not marker.data.has("tiles"):
		super(plot, marker)
		return
	tiles = {}
	for pair: Array in marker.data.tiles:
		tiles[Fields.to_tile(pair)] = 0
	var area := Rect2i(marker.at, Vector2i.ONE)
	for tile in tiles:
		area = area.merge(Rect2i(tile, Vector2i.ONE))
	# Nothing should lure the ball to the very brink.
	plot.keep_clear(area.grow(1))
	settle(plot)


## It has no [PatchLook], since its brink depends on the chasms beside it and not on its states.
func _toggle_pieces(_tile: Vector2i, _bits: int) -> void:
	pass


func _is_open_air(tile: Vector2i) -> bool:
	return world.ground.surface_of(tile).name == states[0].name


func _draw_piece(tile: Vector2, piece: Vector2) -> void:
	var size := Vector2.ONE * Ground.TILE
	draw_texture_rect_region(
		picture, Rect2(tile * size - position, size), Rect2(piece * size, size)
	)
