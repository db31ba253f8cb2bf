extends Node3D
## A marble maze. The board seems to tilt, but it is the camera that leans while the ball is pushed.

const ExamplePilot := preload("../common/pilot.gd")

const TOP_SPEED := 5.0
const GRIP := 5.0
const LEAN := 0.06

var _pilot := ExamplePilot.new()

@onready var _builder: LevelBuilder3D = $LevelBuilder3D
@onready var _ball: RigidBody3D = $Ball
@onready var _rig: Node3D = $Rig


func _ready() -> void:
	get_viewport().msaa_3d = Viewport.MSAA_4X


func _physics_process(delta: float) -> void:
	var direction := _pilot.steer(_flatten(_ball.position), 0.7)
	var push := (direction * TOP_SPEED - _flatten(_ball.linear_velocity)) * GRIP
	_ball.apply_central_force(Vector3(push.x, 0.0, push.y) * _ball.mass)
	var lean := Vector3(-direction.y, 0.0, direction.x) * LEAN
	_rig.rotation = _rig.rotation.lerp(lean, delta * 2.5)


func _on_built(level: GeneratedLevel) -> void:
	_ball.position = _builder.tile_to_world(level.start) + Vector3.UP
	_ball.linear_velocity = Vector3.ZERO
	_ball.process_mode = Node.PROCESS_MODE_INHERIT
	_pilot.route.assign(level.get_solution().map(_builder.tile_to_world).map(_flatten))


func _on_exit_reached(_body: Node3D) -> void:
	$Frame.finish()
	_ball.process_mode = Node.PROCESS_MODE_DISABLED
	_builder.get_generator().seed += 1
	_builder.rebuild()


func _flatten(point: Vector3) -> Vector2:
	return Vector2(point.x, point.z)
