class_name Prism
extends FirePattern
## A crystal that turns a beam of fire round itself, an eighth of a turn on each beat.

const SPOKES := 8
const BEAM := Color(1.0, 0.85, 0.45)

## In cells. A slanting spoke has one less.
@export_range(1, 5) var length := 3
@export_range(1, 20) var fewest_cells := 6
@export_range(1, 8) var fewest_spokes := 3

@onready var _beam: Node2D = $Beam


func _process(_delta: float) -> void:
	if position.distance_to(world.ball.position) < RANGE:
		_beam.queue_redraw()


func place(plot: Plot) -> bool:
	var spot := plot.pick_spot()
	if not plot.is_free(Plot.around(spot)):
		return false
	var spokes := _lay_out(plot, spot)
	# It would rather look on, for room to turn a whole circle.
	var is_content := spokes >= fewest_spokes and plot.random.randf() * SPOKES < spokes - 2
	return is_content and cells.size() >= fewest_cells and settle(plot, spot)


func take_marker(plot: Plot, marker: LevelMarker) -> void:
	_lay_out(plot, plot.marked_spot(marker))
	settle(plot, plot.marked_spot(marker))


func begin() -> void:
	_beam.draw.connect(_draw_beam)


## Returns how many spokes have room.
func _lay_out(plot: Plot, middle: Vector2i) -> int:
	cells.clear()
	beats.clear()
	var turn := plot.random.randi_range(0, 1) * 2 - 1
	var shift := plot.random.randi_range(0, SPOKES - 1)
	var spokes := 0
	for spoke in SPOKES:
		var step := Vector2i(Vector2.from_angle(TAU * spoke / SPOKES).round()) * 2
		for along in range(1, length + 1 - spoke % 2):
			if not plot.is_free(Plot.around(middle + step * along)):
				break
			spokes += int(along == 1)
			cells.append(middle + step * along)
			beats.append(posmod(spoke * turn + shift, SPOKES))
	return spokes


## A ray to each cell that warns, which widens until the cell erupts.
func _draw_beam() -> void:
	for cell in cells:
		var burn := world.fire.burn_at(Vector2(cell) * Ground.TILE)
		if burn and world.tick < burn.erupts_at:
			var share := inverse_lerp(burn.warns_at, burn.erupts_at, world.tick)
			var tint := Color(BEAM, 0.1 + 0.3 * share)
			_beam.draw_line(Vector2.ZERO, burn.centre() - position, tint, 1.0 + 5.0 * share * share)
