extends CharacterBody3D
## A stand-in player on the arrow keys, with a camera and a light, for a builder's start scene.

@export var tiles_per_second := 4.0
@export var level_tile_size := Vector2(2, 2)
## In a kit: the width and height of its doorways, which the player must fit.
@export var level_doorway_size := Vector2.ZERO


func _ready() -> void:
	var size := level_tile_size.x / 2.0
	if level_doorway_size:
		size = minf(size, minf(level_doorway_size.x, level_doorway_size.y) / 1.6)
	scale = Vector3.ONE * size


func _physics_process(delta: float) -> void:
	var direction := Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down")
	var run := direction * tiles_per_second * 2.0 * scale.x
	velocity = Vector3(run.x, velocity.y, run.y) + get_gravity() * delta
	move_and_slide()
