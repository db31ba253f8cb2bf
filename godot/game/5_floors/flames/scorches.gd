class_name Scorches
extends Node2D
## The marks that fire leaves on the floor, which fade away.
##
## One node draws them all, since sprites that differ in opacity would each cost a draw call.

const FRAMES := preload("fire_frames.tres")
const SECONDS := 2.0
## The fire's light dies in this time, and only then does the mark begin to fade.
const GLOW_SECONDS := 0.25

## The oldest first.
var marks: Array[Mark] = []

var _pictures: Array[Texture2D] = []


class Mark:
	var at := Vector2.ZERO
	var age := 0.0
	## The fire's light as it went out.
	var glow := 0.0


func _ready() -> void:
	for frame in FRAMES.get_frame_count(&"scorch"):
		_pictures.append(FRAMES.get_frame_texture(&"scorch", frame))


func _process(delta: float) -> void:
	if marks.is_empty():
		return
	for mark in marks:
		mark.age += delta
	while marks and marks[0].age >= GLOW_SECONDS + SECONDS:
		marks.pop_front()
	queue_redraw()


func _draw() -> void:
	var rate := FRAMES.get_animation_speed(&"scorch")
	var corner := -_pictures[0].get_size() / 2.0
	var upright := -get_canvas_transform().get_rotation()
	for mark in marks:
		var picture := _pictures[mini(int(mark.age * rate), _pictures.size() - 1)]
		var opacity := 1.0 - ease((mark.age - GLOW_SECONDS) / SECONDS, -2.0)
		draw_set_transform(mark.at, upright)
		draw_texture(picture, corner, Color(Color.WHITE, opacity))


func add(at: Vector2, glow: float) -> void:
	var mark := Mark.new()
	mark.at = at
	mark.glow = glow
	marks.append(mark)


func clear() -> void:
	marks.clear()
	queue_redraw()
