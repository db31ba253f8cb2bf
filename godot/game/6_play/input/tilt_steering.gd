class_name TiltSteering
extends Node
## Steers by how far the device is tilted from the way it was held at the start.
##
## Gravity is read in the screen's axes, so directions and the neutral pose follow the screen
## when it rotates. A silent sensor gives no push, which leaves steering to the touch stick.

## The tilt that gives full force.
@export_range(5.0, 45.0, 1.0, "degrees") var reach := 18.0
@export_range(0.0, 10.0, 0.5, "degrees") var dead_zone := 2.5
## Evens out the shaking of the hand, which a bare accelerometer reports too.
@export var smoothing_seconds := 0.04

## Both are zero until the first reading after [method recenter].
var _neutral := Vector3.ZERO
var _gravity := Vector3.ZERO


func recenter() -> void:
	_neutral = Vector3.ZERO


func read(delta: float) -> Vector2:
	var reading: Vector3 = Controls.gravity.read()
	if reading == Vector3.ZERO:
		return Vector2.ZERO
	if _neutral == Vector3.ZERO:
		_neutral = reading
		_gravity = reading
	_gravity = _gravity.lerp(reading, 1.0 - exp(-delta / smoothing_seconds))
	var right := _roll(_gravity) - _roll(_neutral)
	var away := angle_difference(_pitch(_neutral), _pitch(_gravity))
	return Analog.push(Vector2(rad_to_deg(right), -rad_to_deg(away)), dead_zone, reach)


## How far the right edge of the screen is lowered.
static func _roll(gravity: Vector3) -> float:
	return asin(gravity.normalized().x)


## How far the top edge is lowered. It works all the way round, as for a player lying down.
static func _pitch(gravity: Vector3) -> float:
	return atan2(gravity.y, -gravity.z)
