extends CharacterBody3D
## A stand-in player who sees through its own eyes, for a builder's start scene. WASD walks, the
## arrow keys walk and turn, and after a click the mouse looks around until Esc.

## The size of doorway for which the scene is made.
const DOORWAY := Vector2(1.4, 2.4)
const MOST_PITCH := 1.4

## In metres a second.
@export var speed := 5.0
## Of the arrow keys, in radians a second.
@export var turn_speed := 2.4
## In radians for each pixel.
@export var mouse_sensitivity := 0.0025
@export var level_tile_size := Vector2(2, 2)
@export var level_wall_height := 2.0
## In a kit: the width and height of its doorways, which the player must fit.
@export var level_doorway_size := Vector2.ZERO

@onready var _camera: Camera3D = $Camera


func _ready() -> void:
	var way := level_doorway_size
	way = way if way else Vector2(level_tile_size.x, level_wall_height)
	scale = Vector3.ONE * minf(way.x / DOORWAY.x, way.y / DOORWAY.y)
	_face_the_open.call_deferred()


func _unhandled_input(event: InputEvent) -> void:
	var is_looking := Input.mouse_mode == Input.MOUSE_MODE_CAPTURED
	if event is InputEventMouseButton and event.pressed:
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	elif event.is_action_pressed(&"ui_cancel") and is_looking:
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
		get_viewport().set_input_as_handled()
	elif event is InputEventMouseMotion and is_looking:
		var turn: Vector2 = event.screen_relative * mouse_sensitivity
		rotate_y(-turn.x)
		_camera.rotation.x = clampf(_camera.rotation.x - turn.y, -MOST_PITCH, MOST_PITCH)


func _physics_process(delta: float) -> void:
	rotate_y(Input.get_axis(&"ui_right", &"ui_left") * turn_speed * delta)
	var run := basis * get_wish().limit_length() * speed
	velocity = Vector3(run.x, velocity.y, run.z) + get_gravity() * delta
	move_and_slide()


## Where the player wants to go, in its own space.
func get_wish() -> Vector3:
	var ahead := Input.get_axis(&"ui_up", &"ui_down") + _get_axis(KEY_W, KEY_S)
	return Vector3(_get_axis(KEY_A, KEY_D), 0.0, ahead)


func _get_axis(negative: Key, positive: Key) -> float:
	return (
		float(Input.is_physical_key_pressed(positive))
		- float(Input.is_physical_key_pressed(negative))
	)


## Turns to the longest clear view, so that a level never begins with a wall in the face.
func _face_the_open() -> void:
	if not is_inside_tree():
		return
	var eye := _camera.global_position
	var longest := 0.0
	var space := get_world_3d().direct_space_state
	for way: Vector3 in [Vector3.FORWARD, Vector3.RIGHT, Vector3.BACK, Vector3.LEFT]:
		var end := eye + way * level_tile_size.x * 20.0
		var hit := space.intersect_ray(PhysicsRayQueryParameters3D.create(eye, end, collision_mask))
		var length := eye.distance_to(hit.get("position", end))
		if length > longest:
			longest = length
			global_rotation.y = Vector3.FORWARD.signed_angle_to(way, Vector3.UP)
