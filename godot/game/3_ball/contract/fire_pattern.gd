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


## Fills the marker's [code]size[/code] with cells. The first along its facing warns on its
## [code]beat[/code], and each next one [code]step[/code] beats later.
func take_marker(plot: Plot, marker: LevelMarker) -> void:
	var area := Rect2i(marker.at, Fields.to_tile(marker.data.get("size", [2, 2])))
	var way := Vector2(marker.facing)
	var first := option_of(marker, "beat")
	var step := option_of(marker, "step")
	cells.clear()
	beats.clear()
	for y in range(area.position.y + 1, area.end.y, 2):
		for x in range(area.position.x + 1, area.end.x, 2):
			var ahead := (Vector2(x, y) - Rect2(area).get_center()).dot(way)
			var row := int(ahead + Vector2(area.size).dot(way.abs()) / 2.0) >> 1
			cells.append(Vector2i(x, y))
			beats.append(first + step * row)
	position = Rect2(area).get_center() * Ground.TILE
	plot.keep_clear(area)
	plot.add(self)


## Takes its cells and this spot on the plot, and adds itself to it.
func settle(plot: Plot, spot: Vector2i) -> bool:
	var tiles := Ground.tiles_in(Plot.around(spot))
	for cell in cells:
		tiles.append_array(Ground.tiles_in(Plot.around(cell)))
	plot.keep_clear_of(tiles, MARGIN)
	for cell in cells:
		for offset in Ground.SPOT_TILES:
			if not plot.is_covered(cell + offset):
				plot.cover(cell + offset, plot.ground.bare, false)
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
