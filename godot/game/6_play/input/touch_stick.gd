class_name TouchStick
extends Node2D
## A stick that appears under the first finger and trails it.
##
## A dash is timed to the beat, so a touch acts as it lands whenever it cannot be meant to steer:
## a second finger, or any under tilt. A lone finger acts when it lifts after a tap.

signal tapped

const NO_FINGER := -1

## How far the finger travels, in pixels, for full force.
@export var reach := 30.0
@export var dead_zone := 3.0
## A touch that ends sooner than this, and moved less than [member tap_slop], is a tap.
@export var tap_seconds := 0.25
@export var tap_slop := 8.0

var _finger := NO_FINGER
var _offset := Vector2.ZERO
## Where and on which physics tick the finger came down, while it may still be a tap.
var _tap_place := Vector2.INF
var _tap_tick := 0

@onready var _knob: Node2D = $Knob


func grab(event: InputEvent) -> void:
	var touch := event as InputEventScreenTouch
	if not touch or not touch.pressed:
		return
	var steers := _finger == NO_FINGER or _finger == touch.index
	if steers:
		_finger = touch.index
		position = touch.position
		_drag_to(touch.position)
		show()
	if steers and not Settings.tilt:
		_tap_place = touch.position
		_tap_tick = Engine.get_physics_frames()
	else:
		tapped.emit()


func follow(event: InputEvent) -> void:
	if event is InputEventScreenDrag and event.index == _finger:
		_drag_to(event.position)
		if event.position.distance_to(_tap_place) > tap_slop:
			_tap_place = Vector2.INF
	elif event is InputEventScreenTouch and event.index == _finger and not event.is_pressed():
		if _is_tap(event):
			tapped.emit()
		release()


## Forgets the finger: after an app switch its release never arrives.
func release() -> void:
	_tap_place = Vector2.INF
	_finger = NO_FINGER
	_offset = Vector2.ZERO
	hide()


func is_held() -> bool:
	return _finger != NO_FINGER


func read() -> Vector2:
	return Analog.push(_offset, dead_zone, reach)


func _drag_to(finger: Vector2) -> void:
	# The base is pulled along, so that turning back never takes more than the stick's width.
	_offset = (finger - position).limit_length(reach / Settings.sensitivity)
	position = finger - _offset
	_knob.position = _offset * Settings.sensitivity


func _is_tap(touch: InputEventScreenTouch) -> bool:
	if touch.canceled or not _tap_place.is_finite():
		return false
	var ticks := Engine.get_physics_frames() - _tap_tick
	return ticks <= tap_seconds * Engine.physics_ticks_per_second
