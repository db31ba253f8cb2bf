class_name Move
extends RefCounted
## What a bot does before it follows its route again: it waits, and then it holds a heading.

var wait := 0.0
var heading := Vector2.ZERO
var seconds := 0.0


func _init(waiting := 0.0, toward := Vector2.ZERO, holding := 0.0) -> void:
	wait = waiting
	heading = toward
	seconds = holding


func is_over() -> bool:
	return wait + seconds < 0.01


## What is left of it after this time.
func after(time: float) -> Move:
	return Move.new(maxf(0.0, wait - time), heading, clampf(wait + seconds - time, 0.0, seconds))
