class_name Vents
extends Thing
## A group of grates that erupt in a pattern, on the beat and after a warning.

const PICTURE := preload("vent.png")
## Each pattern is rows of cells. A digit is the beat on which that cell warns.
const IN_THE_OPEN: Array[Array] = [
	["000", "333", "000"],
	["0000", "3333"],
	["0123", "0123"],
	["000", "030", "000"],
	[".3.", "303", ".3."],
]
const IN_CORRIDORS: Array[Array] = [["000"], ["00"], ["00"], ["0011"], ["00.33"]]
## Further from the ball than this, in pixels, they rest.
const RANGE := 480.0
## Tiles of bare floor kept around them, to wait on and to run up.
const MARGIN := 2

@export_range(5, 12, 1, "suffix:beats") var period := 6

var cells: Array[Vector2i] = []
var beats: Array[int] = []


func _draw() -> void:
	for cell in cells:
		draw_texture(PICTURE, Vector2(cell - Vector2i.ONE) * Ground.TILE - position)


func place(plot: Plot) -> bool:
	var spot := plot.draw_spot()
	if not plot.is_free(Plot.around(spot)):
		return false
	var patterns := IN_THE_OPEN if plot.is_open(Plot.around(spot).grow(1)) else IN_CORRIDORS
	var rows := patterns[plot.random.randi_range(0, patterns.size() - 1)]
	_lay_out(rows, spot, plot.long_axis(spot), plot.random.randi_range(0, 1) * 3)
	for cell in cells:
		if not plot.is_free(Plot.around(cell)):
			return false
	for cell in cells:
		plot.keep_clear(Plot.around(cell), MARGIN)
	position = Vector2(spot) * Ground.TILE
	return plot.add(self)


func on_beat(beat: int) -> void:
	if position.distance_to(world.ball.position) > RANGE:
		return
	for index in mini(cells.size(), beats.size()):
		if posmod(beat - beats[index], period) == 0:
			world.fire.kindle(cells[index], world.tick, Beat.WARNING * Beat.TICKS)


func fields() -> Dictionary:
	return {"cells": JsonShape.list(Fields.tile()), "beats": JsonShape.list(Fields.count())}


func _lay_out(rows: Array, middle: Vector2i, along: Vector2i, shift: int) -> void:
	cells.clear()
	beats.clear()
	var across := Vector2i(along.y, along.x)
	for row in rows.size():
		var signs: String = rows[row]
		for column in signs.length():
			if signs[column] != ".":
				var offset := along * (2 * column - signs.length() + 1)
				cells.append(middle + offset + across * (2 * row - rows.size() + 1))
				beats.append(int(signs[column]) + shift)
