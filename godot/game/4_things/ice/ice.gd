class_name Ice
extends RolledPatch
## Gives no grip. Fire cracks it, a beat later it is water, and in time that freezes again.

enum State { FROZEN, THAWING, MELTED }

@export_range(2, 60, 1, "suffix:beats") var freezes_after := 12

## The tiles that fire has touched, and the beat on which each melts.
var warmed: Array[Vector2i] = []
var melts_on: Array[int] = []


## It holds for at least a beat, so that a lit ball is not doused by its own trail.
func on_fire(tile: Vector2i, _is_earned: bool) -> void:
	set_state(tile, State.THAWING)
	warmed.append(tile)
	melts_on.append(ceili(float(world.tick) / Beat.TICKS) + 1)


func on_beat(beat: int) -> void:
	var melted: Array[Vector2i] = []
	for index in range(warmed.size() - 1, -1, -1):
		if beat == melts_on[index]:
			set_state(warmed[index], State.MELTED)
			melted.append(warmed[index])
		elif beat >= melts_on[index] + freezes_after:
			set_state(warmed[index], State.FROZEN)
			warmed.remove_at(index)
			melts_on.remove_at(index)
	if melted:
		tell_at(&"melt", Ground.centre_of(melted[0]), melted.size())


func fields() -> Dictionary:
	return super().merged(
		{"warmed": JsonShape.list(Fields.tile()), "melts_on": JsonShape.list(Fields.count())}
	)


func fault(ground: Ground) -> String:
	if melts_on.size() != warmed.size() or not tiles.has_all(warmed):
		return "melts where it has no tile"
	return super(ground)
