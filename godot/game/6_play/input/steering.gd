class_name Steering
extends RefCounted
## What the ball is asked to do. A player or a bot writes it, and the game reads it.
##
## It knows no device, so a bot can do nothing that a player cannot.

## The direction and strength of the push, never longer than 1.
var vector := Vector2.ZERO:
	set(value):
		vector = value.limit_length() if value.is_finite() else Vector2.ZERO

var _interact := false


func press_interact() -> void:
	_interact = true


## True once for each press.
func take_interact() -> bool:
	var pressed := _interact
	_interact = false
	return pressed


func clear() -> void:
	vector = Vector2.ZERO
	_interact = false
