class_name PatchLook
extends Node2D
## Draws one square of a [Patch], so that a tile that burns or melts redraws only its square.
##
## A piece is centred on a corner where four tiles meet. Its column in the picture is the sum of
## the tiles that it joins: 1 top left, 2 top right, 4 bottom left and 8 bottom right.

## The column of a piece that joins all four. Further columns are variants of it.
const WHOLE := 15
const PIECE := Vector2.ONE * Ground.TILE

var picture: Texture2D

## For each row of the picture, the column of the piece at each corner.
var _rows: Array[Dictionary] = []


func _draw() -> void:
	var variants := int(picture.get_width() / Ground.TILE) - WHOLE
	for row in _rows.size():
		var columns := _rows[row]
		for corner: Vector2i in columns:
			var column: int = columns[corner]
			if column == WHOLE:
				column += hash(corner) % variants
			var source := Rect2(Vector2(column, row) * PIECE, PIECE)
			draw_texture_rect_region(picture, Rect2(Vector2(corner) * PIECE, PIECE), source)


## Adds a tile to the piece at this corner, or takes it out. [param bit] is 1, 2, 4 or 8.
func toggle(row: int, corner: Vector2i, bit: int) -> void:
	while _rows.size() <= row:
		_rows.append({})
	var columns := _rows[row]
	var column: int = columns.get(corner, 0) ^ bit
	if column:
		columns[corner] = column
	else:
		columns.erase(corner)
	queue_redraw()
