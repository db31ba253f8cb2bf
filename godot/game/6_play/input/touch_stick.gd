class_name TouchStick
extends Node2D
## A stick that appears under the first finger and trails it. A tap of any finger interacts.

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
## Where and on which physics tick each finger that may still be a tap came down.
var _tap_places: Dictionary[int, Vector2] = {}
var _tap_ticks: Dictionary[int, int] = {}

@onready var _knob: Node2D = $Knob


func grab(event: InputEvent) -> void:
	var touch := event as InputEventScreenTouch
	if not touch or not touch.pressed:
		return
	_tap_places[touch.index] = touch.position
	_tap_ticks[touch.index] = Engine.get_physics_frames()
	if _finger == NO_FINGER or _finger == touch.index:
		_finger = touch.index
		position = touch.position
		_drag_to(touch.position)
		show()


func follow(event: InputEvent) -> void:
	if event is InputEventScreenDrag:
		if event.index == _finger:
			_drag_to(event.position)
		if event.position.distance_to(_tap_places.get(event.index, event.position)) > tap_slop:
			_tap_places.erase(event.index)
	elif event is InputEventScreenTouch and not event.is_pressed():
		if _is_tap(event):
			tapped.emit()
		_tap_places.erase(event.index)
		if event.index == _finger:
			_drop_stick()


## Forgets every finger: after an app switch their releases never arrive.
func release() -> void:
	_tap_places.clear()
	_drop_stick()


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
	if touch.canceled or not _tap_places.has(touch.index):
		return false
	var ticks := Engine.get_physics_frames() - _tap_ticks[touch.index]
	return ticks <= tap_seconds * Engine.physics_ticks_per_second


func _drop_stick() -> void:
	_finger = NO_FINGER
	_offset = Vector2.ZERO
	hide()
