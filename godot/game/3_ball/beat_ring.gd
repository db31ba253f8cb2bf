class_name BeatRing
extends Node2D
## Sparks that close on a lit ball at each beat, and go out one by one as its flame runs down.

const SPARKS := 12
const CLOSED := 15.0
const OPEN := 30.0

## From 0 at one beat to 1 at the next.
var progress := 0.0
## Whether a dash now would keep the flame.
var is_on_beat := false
var flame_left := 1.0:
	set(value):
		flame_left = value
		queue_redraw()


func _draw() -> void:
	var has_closed := is_on_beat and progress < 0.5
	var radius := CLOSED if has_closed else lerpf(OPEN, CLOSED, progress * progress)
	var size := Vector2.ONE * (3.0 if is_on_beat else 2.0)
	var color := Palette.WHITE if is_on_beat else Color(Palette.GOLD, minf(1.0, 0.2 + progress))
	for spark in ceili(flame_left * SPARKS):
		var at := Vector2.UP.rotated(TAU * spark / SPARKS) * radius
		draw_rect(Rect2((at - size / 2.0).round(), size), color)
