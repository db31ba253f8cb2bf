class_name Transition
extends CanvasLayer
## Covers the screen and uncovers it again, also while the game is paused.

## The iris has come to rest.
signal settled

const MIDDLE := Vector2(0.5, 0.5)

var _covered := 0.0
var _tween: Tween

@onready var _iris: ColorRect = $Iris
@onready var _shader: ShaderMaterial = _iris.material


func _ready() -> void:
	_set_covered(0.0)


## [param focus] is where the iris closes, from 0 to 1 across and down the screen.
## Returns [signal settled], to be awaited or not.
func cover(seconds := 0.25, focus := MIDDLE) -> Signal:
	return _move_to(1.0, seconds, focus)


func reveal(seconds := 0.3, focus := MIDDLE) -> Signal:
	return _move_to(0.0, seconds, focus)


## From 0, with the screen clear, to 1.
func get_covered() -> float:
	return _covered


func _move_to(covered: float, seconds: float, focus: Vector2) -> Signal:
	if _tween:
		_tween.kill()
	_shader.set_shader_parameter(&"focus", focus)
	_tween = create_tween()
	_tween.tween_method(_set_covered, _covered, covered, seconds)
	# Not the tween's own signal, which would leave a caller waiting for ever if it were killed.
	_tween.tween_callback(settled.emit)
	return settled


func _set_covered(covered: float) -> void:
	_covered = covered
	_iris.visible = covered > 0.0
	_shader.set_shader_parameter(&"covered", covered)
	_shader.set_shader_parameter(&"size", _iris.size)
