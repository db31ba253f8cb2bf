class_name Hint
extends Node2D
## A bubble with a wordless lesson. It doesn't decide when the player needs one.

var _tween: Tween

@onready var _bubble: AnimatedSprite2D = $Bubble


func _ready() -> void:
	_bubble.hide()


## [param lesson] is one of roll, fire, ram, chest and door.
func show_lesson(lesson: StringName) -> void:
	_bubble.show()
	_bubble.stop()
	_bubble.play(lesson)
	_bubble.modulate.a = 0.0
	_fade_to(1.0)


func dismiss() -> void:
	_fade_to(0.0)
	_tween.tween_callback(_bubble.hide)


func _fade_to(opacity: float) -> void:
	if _tween:
		_tween.kill()
	_tween = create_tween()
	_tween.tween_property(_bubble, ^"modulate:a", opacity, 0.25)
