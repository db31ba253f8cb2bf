extends Node2D
## Rises, fades and frees itself.

@export var rise := 20.0
@export var seconds := 0.9


func _ready() -> void:
	var tween := create_tween().set_parallel()
	var top := position + Vector2.UP.rotated(rotation) * rise
	var rising := tween.tween_property(self, ^"position", top, seconds)
	rising.set_trans(Tween.TRANS_QUART).set_ease(Tween.EASE_OUT)
	tween.tween_property(self, ^"modulate:a", 0.0, seconds * 0.3).set_delay(seconds * 0.7)
	tween.chain().tween_callback(queue_free)
