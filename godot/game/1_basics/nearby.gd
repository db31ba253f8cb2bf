class_name Nearby
extends RefCounted
## Remembers which of many still things are near the ball, so that a tick looks only at those.

## How far the ball may roll, in pixels, before the short list is drawn up again.
const LEASH := 32.0

## Each has a [code]reach[/code]: the furthest from its origin at which it notices the ball.
var _things: Array[Node2D] = []
var _near: Array[Node2D] = []
var _centre := Vector2.INF


func add(thing: Node2D) -> void:
	_things.append(thing)
	_centre = Vector2.INF


func remove(thing: Node2D) -> void:
	_things.erase(thing)
	_centre = Vector2.INF


func clear() -> void:
	_things.clear()
	_centre = Vector2.INF


## The list stays whole while it is being walked, even if things are removed meanwhile.
func around(point: Vector2) -> Array[Node2D]:
	if point.distance_squared_to(_centre) > LEASH * LEASH:
		_centre = point
		_near = []
		for thing in _things:
			if point.distance_to(thing.position) <= LEASH + thing.get(&"reach"):
				_near.append(thing)
	return _near
