class_name FireLight
extends Node2D
## Draws the light of every cell of fire in a few strengths, since each change of strength costs a
## draw call.

const GLOW := preload("res://game/1_basics/effects/glow.png")
const COLOR := Color(1.0, 0.42, 0.1, 0.85)
const SPREAD := 1.5
const STRENGTHS := 12.0

@export var flames: Flames


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	var size := GLOW.get_size() * SPREAD
	var places: Dictionary[int, Array] = {}
	for look: FireLook in flames.get_children():
		var strength := roundi(look.glow * STRENGTHS)
		if strength > 0:
			(places.get_or_add(strength, []) as Array).append(look.position - size / 2.0)
	for strength in places:
		var color := Color(COLOR, COLOR.a * strength / STRENGTHS)
		for corner: Vector2 in places[strength]:
			draw_texture_rect(GLOW, Rect2(corner, size), false, color)
