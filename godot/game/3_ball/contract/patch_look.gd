class_name PatchLook
extends Node2D
## Draws one square of a [Patch], so that a tile that burns or melts redraws only its square.
##
## A piece is centred on a corner where four tiles meet. Its column in the picture is the sum of
## the tiles that it joins: 1 top left, 2 top right, 4 bottom left and 8 bottom right.

## The column of a piece that joins all four. Further columns are variants of it.
const WHOLE := 15
const PIECE := Vector2.ONE * Ground.TILE
## The bits of one column.
const BITS := 4

var picture: Texture2D
## For each corner, the column of its piece in every row of the picture, the first lowest.
var columns: Dictionary[Vector2i, int] = {}


func _draw() -> void:
	var variants := int(picture.get_width() / Ground.TILE) - WHOLE
	for corner in columns:
		var left := columns[corner]
		var row := 0
		while left > 0:
			var column := left & WHOLE
			if column == WHOLE:
				column += hash(corner) % variants
			if column > 0:
				var source := Rect2(Vector2(column, row) * PIECE, PIECE)
				draw_texture_rect_region(picture, Rect2(Vector2(corner) * PIECE, PIECE), source)
			left >>= BITS
			row += 1
