class_name MarshGas
extends FirePattern
## A bog whose gas goes up in rings, one further out on each beat.

const RINGS := 2
const FEWEST_CELLS := 3
const FRAMES := 4
const FRAME_TICKS := 18

var _frame := 0


func _process(_delta: float) -> void:
	var frame := floori(float(world.tick) / FRAME_TICKS)
	if frame != _frame and position.distance_to(world.ball.position) < RANGE:
		_frame = frame
		queue_redraw()


func _draw() -> void:
	var size := Vector2.ONE * 2.0 * Ground.TILE
	for cell in cells:
		var at := Vector2(cell) * Ground.TILE - position
		var piece := Vector2(posmod(_frame + hash(cell), FRAMES), int(at == Vector2.ZERO))
		draw_texture_rect_region(mark, Rect2(at - size / 2.0, size), Rect2(piece * size, size))


func place(plot: Plot) -> bool:
	var spot := plot.pick_spot()
	# In the open, one in two has no outer ring.
	var is_small := plot.is_open(Plot.around(spot).grow(2)) and plot.random.randf() < 0.5
	_spread(plot, spot, RINGS - int(is_small))
	return cells.size() >= FEWEST_CELLS and settle(plot, spot)


func take_marker(plot: Plot, marker: LevelMarker) -> void:
	var spot := plot.marked_spot(marker)
	_spread(plot, spot, option_of(marker, "rings"))
	settle(plot, spot)


func _spread(plot: Plot, spot: Vector2i, rings: int) -> void:
	cells.clear()
	beats.clear()
	var first_beat := plot.random.randi_range(0, period - 1)
	var edge: Array[Vector2i] = [spot]
	for ring in rings + 1:
		var next: Array[Vector2i] = []
		for cell in edge:
			if cell not in cells and plot.can_cover(Plot.around(cell), false):
				cells.append(cell)
				beats.append(first_beat + ring)
				for side in Ground.SIDES:
					next.append(cell + 2 * side)
		edge = next
