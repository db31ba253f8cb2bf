class_name Nearby
extends RefCounted
## Remembers which of many still things are near the ball, so that a tick looks only at those.

## How far the ball may roll, in pixels, before the short list is drawn up again.
const LEASH := 32.0

## For each thing, the furthest from its origin at which it notices the ball.
var _reaches: Dictionary[Node2D, float] = {}
var _near: Array[Node2D] = []
var _centre := Vector2.INF


func add(thing: Node2D, reach: float) -> void:
	_reaches[thing] = reach
	_centre = Vector2.INF


func remove(thing: Node2D) -> void:
	if _reaches.erase(thing):
		_near = _near.duplicate()
		_near.erase(thing)


func clear() -> void:
	_reaches.clear()
	_near = []
	_centre = Vector2.INF


## The list stays whole while it is being walked, even if things are removed meanwhile.
func around(point: Vector2) -> Array[Node2D]:
	if point.distance_squared_to(_centre) > LEASH * LEASH:
		_centre = point
		_near = []
		for thing in _reaches:
			if point.distance_to(thing.get_position()) <= LEASH + _reaches[thing]:
				_near.append(thing)
	return _near
