class_name Floating
extends Node2D
## Rises, fades and hides. It may show a short text, centred above its origin.

const FONT := preload("res://game/1_basics/lettering/lettering.fnt")
const FONT_SIZE := 12
const TEXT_AREA := Rect2(-60, -18, 120, 18)

@export var rise := 20.0
@export var seconds := 0.9

var text := "":
	set(value):
		text = value
		queue_redraw()

var _tween: Tween


# A Label takes several times as long to lay out a new text.
func _draw() -> void:
	if text:
		var pen := TEXT_AREA.position + Vector2.DOWN * FONT.get_ascent(FONT_SIZE)
		draw_string(FONT, pen, text, HORIZONTAL_ALIGNMENT_CENTER, TEXT_AREA.size.x, FONT_SIZE)


func restart() -> void:
	if _tween:
		_tween.kill()
	_tween = create_tween().set_parallel()
	var top := position + Vector2.UP.rotated(rotation) * rise
	var rising := _tween.tween_property(self, ^"position", top, seconds)
	rising.set_trans(Tween.TRANS_QUART).set_ease(Tween.EASE_OUT)
	_tween.tween_property(self, ^"modulate:a", 0.0, seconds * 0.3).set_delay(seconds * 0.7)
	_tween.chain().tween_callback(hide)
