class_name SunDisc
extends FirePattern
## A golden face from which fire runs out along the floor in rings, one on each beat.

const STEPS: Array[Vector2i] = [Vector2i(2, 0), Vector2i(0, 2), Vector2i(-2, 0), Vector2i(0, -2)]

@export_range(1, 6) var rings := 3
## It starts no further ring once it has this many cells.
@export_range(1, 40) var enough_cells := 8
@export_range(1, 20) var fewest_cells := 4

@onready var _sprite: AnimatedSprite2D = $Sprite


func place(plot: Plot) -> bool:
	var spot := plot.pick_spot()
	if not plot.is_free(Plot.around(spot)):
		return false
	_lay_out(plot, spot)
	return cells.size() >= fewest_cells and settle(plot, spot)


func take_marker(plot: Plot, marker: LevelMarker) -> void:
	_lay_out(plot, plot.marked_spot(marker))
	settle(plot, plot.marked_spot(marker))


func on_beat(beat: int) -> void:
	super(beat)
	if beats and posmod(beat - beats[0], period) == 0:
		_sprite.stop()
		_sprite.play()


func _lay_out(plot: Plot, middle: Vector2i) -> void:
	cells.clear()
	beats.clear()
	var shift := plot.random.randi_range(0, period - 1)
	var edge: Array[Vector2i] = [middle]
	for ring in rings:
		var next: Array[Vector2i] = []
		for from in edge:
			for step in STEPS:
				var cell := from + step
				if cell != middle and cell not in cells and plot.is_free(Plot.around(cell)):
					cells.append(cell)
					beats.append(shift + ring)
					next.append(cell)
		edge = next
		if cells.size() >= enough_cells:
			return
