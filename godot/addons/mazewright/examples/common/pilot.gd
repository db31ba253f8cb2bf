extends RefCounted
## Steers along a route until the player first presses an arrow key, and from then on as they do.

var route: Array[Vector2] = []
var is_player_steering := false


## The level's solution, for default switches. Those flip whenever they are stepped on, so where
## that is not what the solution does, the route steps off and on again.
static func find_route(level: GeneratedLevel) -> Array[Vector2i]:
	var solution := level.get_solution()
	var flips := level.get_solution_flips()
	var plates := level.switches.map(func(plate: MazewrightSwitch) -> Vector2i: return plate.at)
	var tiles: Array[Vector2i] = []
	for index in solution.size():
		tiles.append(solution[index])
		if index > 0 and solution[index] in plates and flips.count(index) % 2 == 0:
			tiles.append_array([solution[index - 1], solution[index]])
	return tiles


## The direction to go from `position`. A point of the route counts as passed within `reach`.
func steer(position: Vector2, reach: float) -> Vector2:
	var input := Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down")
	is_player_steering = is_player_steering or input != Vector2.ZERO
	if is_player_steering:
		return input
	while route and position.distance_to(route[0]) < reach:
		route.pop_front()
	return position.direction_to(route[0]) if route else Vector2.ZERO
