extends CharacterBody3D
## A stand-in player on the arrow keys, with a camera and a light, for a builder's start scene.

@export var tiles_per_second := 4.0
@export var level_tile_size := Vector2(2, 2)


func _ready() -> void:
	scale = Vector3.ONE * level_tile_size.x / 2.0


func _physics_process(delta: float) -> void:
	var direction := Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down")
	var run := direction * tiles_per_second * level_tile_size
	velocity = Vector3(run.x, velocity.y, run.y) + get_gravity() * delta
	move_and_slide()
