class_name FirePattern
extends Thing
## Cells that erupt in turn, on the beat and after a warning. A kind of it chooses the cells.

## Further from the ball than this, in pixels, it rests.
const RANGE := 480.0
## Tiles of bare floor kept around it, to wait on and to run up.
const MARGIN := 2

## Drawn on each cell, to show where fire will come long before it warns.
@export var mark: Texture2D
@export_range(5, 12, 1, "suffix:beats") var period := 6

var cells: Array[Vector2i] = []
## For each cell, the beat of the period on which it warns.
var beats: Array[int] = []


func _draw() -> void:
	for cell in cells:
		draw_texture(mark, Vector2(cell - Vector2i.ONE) * Ground.TILE - position)


## Takes its cells and this spot on the plot, and adds itself to it.
func settle(plot: Plot, spot: Vector2i) -> bool:
	for cell: Vector2i in cells + [spot]:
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
