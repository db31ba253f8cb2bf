extends "../../defaults/3d/first_person.gd"
## The default first-person player, which follows [member route] until somebody takes over.

## How many points of the route it looks ahead.
const LOOK_AHEAD := 1

var route: Array[Vector3] = []


func get_wish() -> Vector3:
	var wish := super()
	if (
		wish
		or Input.get_axis(&"ui_left", &"ui_right")
		or Input.mouse_mode == Input.MOUSE_MODE_CAPTURED
	):
		route.clear()
	while route and global_position.distance_to(route[0]) < 0.7:
		route.pop_front()
	if not route:
		return wish
	var sight := to_local(route[mini(LOOK_AHEAD, route.size() - 1)])
	rotate_y(atan2(-sight.x, -sight.z) * 4.0 * get_physics_process_delta_time())
	var way := to_local(route[0])
	return Vector3(way.x, 0.0, way.z).normalized()
