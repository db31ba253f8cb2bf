class_name Grass
extends RolledPatch
## Slows what rolls through it. Fire spreads over it by a cell on each beat, and leaves fast ash.

enum State { GREEN, SMOULDERING, ASH }

## Fire that nobody caused spares grass further from the ball than this, or none would be left.
const BURN_WITHIN := 240.0

## Beats after which ash is grass again, or 0 for never. A marker's data may give it.
var regrows := 0
## The cells that have been lit, the beat on which each erupts, and whether the player caused it.
var cells: Array[Vector2i] = []
var eruptions: Array[int] = []
var earned: Array[bool] = []


func take_marker(plot: Plot, marker: LevelMarker) -> void:
	regrows = maxi(0, option_of(marker, "regrows"))
	super(plot, marker)


func on_fire(tile: Vector2i, is_earned: bool) -> void:
	var cell := _cell_of(tile)
	var at := Vector2(cell) * Ground.TILE
	if is_earned or at.distance_to(world.ball.position) < BURN_WITHIN:
		var is_new := eruptions.is_empty() or int(eruptions.max()) * Beat.TICKS < world.tick
		var count := _light(cell, is_earned)
		if is_new:
			tell_at(&"smoulder", at)
		if is_earned:
			tell_at(&"set_alight", at, count)


func on_beat(beat: int) -> void:
	for index in range(cells.size() - 1, -1, -1):
		var age := beat - eruptions[index]
		if age == -1:
			for side in Ground.SIDES:
				var edge := Vector2(cells[index]) + Vector2(side) * 1.5
				world.heat(edge * Ground.TILE, Ground.TILE / 4.0, earned[index])
		elif age == 0:
			_turn(cells[index], State.SMOULDERING, State.ASH)
		elif age > 0 and age >= regrows:
			if regrows > 0:
				_turn(cells[index], State.ASH, State.GREEN)
			cells.remove_at(index)
			eruptions.remove_at(index)
			earned.remove_at(index)


func fields() -> Dictionary:
	var own := {
		"regrows": Fields.count(),
		"cells": JsonShape.list(Fields.tile()),
		"eruptions": JsonShape.list(Fields.count()),
		"earned": JsonShape.list(TYPE_BOOL),
	}
	return super().merged(own)


func fault(ground: Ground) -> String:
	if eruptions.size() != cells.size() or earned.size() != cells.size():
		return "has lists of burning cells that differ in length"
	return super(ground)


## Cells are counted from its first tile, so that they never overlap.
func _cell_of(tile: Vector2i) -> Vector2i:
	var offset := tile - Ground.tile_at(position)
	return tile + Vector2i.ONE - Vector2i(offset.x & 1, offset.y & 1)


## Returns how many tiles that set smouldering.
func _light(cell: Vector2i, is_earned: bool) -> int:
	var count := _turn(cell, State.GREEN, State.SMOULDERING)
	var beat := ceili(float(world.tick) / Beat.TICKS) + Beat.WARNING
	cells.append(cell)
	eruptions.append(beat)
	earned.append(is_earned)
	# A fringe passes the fire on, but is too thin for a flame.
	if count > 1:
		world.kindle(cell, beat * Beat.TICKS, is_earned)
	return count


func _turn(cell: Vector2i, from: State, to: State) -> int:
	var count := 0
	for offset in Ground.SPOT_TILES:
		if state_at(cell + offset) == from:
			set_state(cell + offset, to)
			count += 1
	return count
