class_name Fissure
extends FirePattern
## Cracks side by side, over which a wall of fire travels, one further on each beat.
## A wide wall has a gap.

const LENGTHS := Vector2i(2, 4)
const WIDEST := 4
const VARIANTS := 3

## The way that the wall travels.
var heading := Vector2.RIGHT


func _draw() -> void:
	var size := Vector2.ONE * 2.0 * Ground.TILE
	for cell in cells:
		draw_set_transform(Vector2(cell) * Ground.TILE - position, heading.angle())
		var piece := Rect2(Vector2(hash(cell) % VARIANTS, 0) * size, size)
		draw_texture_rect_region(mark, Rect2(-size / 2.0, size), piece)


func place(plot: Plot) -> bool:
	var spot := plot.pick_spot()
	if not plot.is_free(Plot.around(spot)):
		return false
	var along := plot.long_axis(spot) * (plot.random.randi_range(0, 1) * 2 - 1)
	var length := plot.random.randi_range(LENGTHS.x, LENGTHS.y)
	return _crack(plot, spot, along, length, plot.random.randi_range(2, WIDEST))


## A marker's data may give the wall's [code]length[/code] and [code]width[/code] in cells.
func take_marker(plot: Plot, marker: LevelMarker) -> void:
	var length := option_of(marker, "length")
	_crack(plot, plot.marked_spot(marker), marker.facing, length, option_of(marker, "width"))


func fields() -> Dictionary:
	return super().merged({"heading": Fields.point()})


func _crack(plot: Plot, spot: Vector2i, along: Vector2i, length: int, width: int) -> bool:
	cells.clear()
	beats.clear()
	heading = along
	var first_beat := plot.random.randi_range(0, period - 1)
	var across := Vector2i(along.y, along.x)
	var gap := plot.random.randi_range(1, 2) if width == WIDEST else -1
	for row in width:
		var start := spot + across * 2 * (row - (width >> 1)) - along * 2 * (length >> 1)
		var has_room := plot.can_cover(
			Plot.around(start).merge(Plot.around(start + along * 2 * (length - 1))), false
		)
		var is_in_sight := plot.is_open(Plot.around(spot).merge(Plot.around(start)))
		for step in length if row != gap and has_room and is_in_sight else 0:
			cells.append(start + along * 2 * step)
			beats.append(first_beat + step)
	return not cells.is_empty() and settle(plot, spot)
