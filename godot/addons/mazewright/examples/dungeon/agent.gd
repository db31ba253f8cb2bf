extends CharacterBody2D
## An ordinary NavigationAgent2D user. It knows nothing of Mazewright.

@export var speed := 110.0

@onready var _navigator: NavigationAgent2D = $Navigator
@onready var _trail: Line2D = $Trail


func _physics_process(_delta: float) -> void:
	_trail.clear_points()
	if not visible or _navigator.is_navigation_finished():
		return
	velocity = global_position.direction_to(_navigator.get_next_path_position()) * speed
	move_and_slide()
	var ahead := _navigator.get_current_navigation_path_index()
	_trail.points = PackedVector2Array([global_position])
	_trail.points += _navigator.get_current_navigation_path().slice(ahead)
