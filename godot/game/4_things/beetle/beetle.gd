class_name Beetle
extends Enemy
## Marches behind a shield. Ram its back or its side, or come lit.

const HEADINGS: Array[StringName] = [&"right", &"down", &"left", &"up"]

## The shield covers this much to each side of straight ahead.
@export_range(0, 180, 1, "degrees") var shield_angle := 65.0


func place(plot: Plot) -> bool:
	var patrol := plot.claim_patrol(plot.pick_spot(), 3)
	return not patrol.is_empty() and post(plot, patrol[0], patrol[1])


func begin() -> void:
	_face()
	super()


func behave(ticks: int) -> void:
	super(ticks)
	_face()


func is_armoured_against(blow: Blow) -> bool:
	if blow.is_fiery or blow.missile:
		return false
	return absf(_facing().angle_to(blow.from - position)) < deg_to_rad(shield_angle)


func _facing() -> Vector2:
	return home.direction_to(target) if home != target else Vector2.LEFT


func _face() -> void:
	sprite.flip_h = false
	sprite.play(HEADINGS[posmod(roundi((_facing().angle() - sprite.rotation) / TAU * 4.0), 4)])
