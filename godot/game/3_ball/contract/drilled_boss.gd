class_name DrilledBoss
extends Boss
## A boss that repeats a fixed round of moves, called deeds, one on each beat. Each phase of the
## fight has a round of its own.

## The deeds of each phase, with spaces between.
@export var rounds := PackedStringArray(["wait", "wait", "wait"])
## It summons no more often than this in all, so that it cannot be farmed.
@export_range(0, 20) var most_broods := 4

## The phase in which this round began, from 0.
var phase := 0
## Beats into the round. Below 0 it waits.
var round_beat := -2
var broods := 0


func on_beat(_beat: int) -> void:
	round_beat += 1
	if round_beat == 0 or round_beat >= rounds[phase].get_slice_count(" "):
		round_beat = 0
		phase = due_phase()
	perform(deed())


func deed() -> String:
	return rounds[phase].get_slice(" ", round_beat) if round_beat >= 0 else "wait"


## Called on each beat with that beat's deed.
func perform(_deed: String) -> void:
	pass


## Whether it may summon a brood of minions now. If so, that brood is counted.
func breeds() -> bool:
	if broods >= most_broods or count_enemies() > 1 or world.minions.is_empty():
		return false
	broods += 1
	return true


## Warns of fire on a cell of firm floor. It erupts this many ticks later than is usual.
func kindle(cell: Vector2i, later := 0) -> void:
	if world.ground.is_spot(cell) and world.ground.surface_at(Vector2(cell) * Ground.TILE).is_firm:
		world.fire.kindle(cell, world.tick, Beat.WARNING * Beat.TICKS + later)


## The other things that would give this answer to a cold ram from the left.
func things_that(answer: Answer) -> Array[Thing]:
	var blow := Blow.new()
	return world.things.filter(
		func(thing: Thing) -> bool: return thing != self and thing.answer_to(blow) == answer
	)


func fields() -> Dictionary:
	var own := {
		"phase": JsonShape.whole(0, PHASES - 1),
		"round_beat": JsonShape.whole(-100, 100),
		"broods": Fields.count(),
	}
	return super().merged(own)
