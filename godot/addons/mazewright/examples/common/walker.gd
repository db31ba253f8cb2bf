extends CharacterBody2D
## The examples' player. It walks a route by itself until an arrow key is pressed.

const ExamplePilot := preload("pilot.gd")

@export var speed := 130.0

var pilot := ExamplePilot.new()


func _physics_process(delta: float) -> void:
	velocity = pilot.steer(global_position, speed * delta) * speed
	move_and_slide()
