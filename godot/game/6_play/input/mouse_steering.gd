class_name MouseSteering
extends Node
## Steers toward the pointer while the left button is held. A right click interacts.

signal clicked

## The distance from the ball, in pixels, at which the push is at full force.
@export var reach := 56.0
## Within this distance the pointer is on the ball and does not push.
@export var dead_zone := 6.0

var _held := false
var _pointer := Vector2.ZERO


func grab(event: InputEvent) -> void:
	var button := event as InputEventMouseButton
	if not button or not button.pressed or event.device == InputEvent.DEVICE_ID_EMULATION:
		return
	if button.button_index == MOUSE_BUTTON_LEFT:
		_held = true
		_pointer = button.position
	elif button.button_index == MOUSE_BUTTON_RIGHT:
		clicked.emit()


func follow(event: InputEvent) -> void:
	if event is InputEventMouseMotion:
		_pointer = event.position
	elif event is InputEventMouseButton and event.button_index == MOUSE_BUTTON_LEFT:
		_held = _held and event.is_pressed()


func release() -> void:
	_held = false


func is_held() -> bool:
	return _held


func read(ball_on_screen: Vector2) -> Vector2:
	return Analog.push(_pointer - ball_on_screen, dead_zone, reach)
