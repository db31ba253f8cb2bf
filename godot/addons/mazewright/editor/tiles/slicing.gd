@tool
extends RefCounted
## A grid that cuts a picture into tiles, as an atlas source does.

var size: Vector2i
var margins: Vector2i
var separation: Vector2i


func _init(tile := Vector2i(16, 16), offset := Vector2i.ZERO, gap := Vector2i.ZERO) -> void:
	size = tile
	margins = offset
	separation = gap


func is_that_of(atlas: TileSetAtlasSource) -> bool:
	return (
		size == atlas.texture_region_size
		and margins == atlas.margins
		and separation == atlas.separation
	)


## How many whole cells a picture of that size has each way.
func get_count(picture: Vector2i) -> Vector2i:
	return Vector2i(Vector2(picture - margins + separation) / Vector2(size + separation)).maxi(0)


func get_cell(pixel: Vector2) -> Vector2i:
	return Vector2i(((pixel - Vector2(margins)) / Vector2(size + separation)).floor())


func get_region(cell: Vector2i, cells := Vector2i.ONE) -> Rect2i:
	return Rect2i(margins + cell * (size + separation), cells * (size + separation) - separation)
