class_name FireLight
extends Node2D
## Draws the light of every cell of fire, in one draw call.

const GLOW := preload("res://game/1_basics/effects/glow.png")
const COLOR := Color(1.0, 0.42, 0.1, 0.85)
const SPREAD := 1.5

@export var flames: Flames

var _is_lit := false


func _process(_delta: float) -> void:
	if _is_lit or flames.shown or flames.scorches.marks:
		queue_redraw()


func _draw() -> void:
	_is_lit = false
	for look: FireLook in flames.shown.values():
		_draw_glow(look.position, look.glow)
	for mark in flames.scorches.marks:
		if mark.age < Scorches.GLOW_SECONDS:
			_draw_glow(mark.at, mark.glow * (1.0 - mark.age / Scorches.GLOW_SECONDS))


func _draw_glow(at: Vector2, strength: float) -> void:
	var size := GLOW.get_size() * SPREAD
	draw_texture_rect(GLOW, Rect2(at - size / 2.0, size), false, Color(COLOR, COLOR.a * strength))
	_is_lit = true
