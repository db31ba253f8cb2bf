extends Node2D
## Sends an agent for each key in turn and then to the exit, or wherever the player clicks.

var _goals: Array[Vector2] = []

@onready var _builder: LevelBuilder2D = $LevelBuilder2D
@onready var _agent: CharacterBody2D = $Agent
@onready var _navigator: NavigationAgent2D = $Agent/Navigator


func _physics_process(_delta: float) -> void:
	if not _builder.is_built():
		return
	if _navigator.is_navigation_finished() and _goals:
		if _agent.global_position.distance_to(_goals[0]) < _navigator.target_desired_distance * 2.0:
			_goals.pop_front()
		# Asked again until it is reached: a door's navigation opens a frame or two after the door.
		if _goals:
			_navigator.target_position = _goals[0]


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.is_pressed():
		_goals.clear()
		_navigator.target_position = get_global_mouse_position()


func _on_built(level: GeneratedLevel) -> void:
	_agent.global_position = _builder.tile_to_world(level.start)
	_navigator.target_position = _agent.global_position
	_agent.show()
	$Agent/Camera.reset_smoothing()
	for key in _builder.get_placed(&"key"):
		key.collected.connect(_open_doors.bind(key.key_id).unbind(1))
	for id in level.get_key_order():
		_goals.append(_builder.tile_to_world(level.get_key(id).at))
	_goals.append(_builder.tile_to_world(level.exit))


## A shut door is a gap in the navigation, so no path leads through it until now.
func _open_doors(key_id: int) -> void:
	var doors := _builder.level.doors
	for index in doors.size():
		if doors[index].key == key_id:
			_builder.set_door_open(index, true)


func _on_exit_reached(_body: Node2D) -> void:
	$Frame.finish()
	_goals.clear()
	_agent.hide()
	_builder.get_generator().seed += 1
	_builder.rebuild()
