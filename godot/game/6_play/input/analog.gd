class_name Analog
## The response that the mouse, the touch stick and tilt share.


## No push within [param dead_zone], rising evenly to full force at [param reach],
## which the sensitivity setting brings nearer or takes farther.
static func push(offset: Vector2, dead_zone: float, reach: float) -> Vector2:
	var strength := inverse_lerp(dead_zone, reach / Settings.sensitivity, offset.length())
	return offset.normalized() * clampf(strength, 0.0, 1.0)
