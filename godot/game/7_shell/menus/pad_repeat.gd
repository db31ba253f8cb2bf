extends Node
## Repeats a direction held on a pad, as a keyboard repeats a held key.

const DELAY := 0.4
const INTERVAL := 0.1
const DIRECTIONS: Array[StringName] = [&"ui_up", &"ui_down", &"ui_left", &"ui_right"]

@export var screens: ScreenStack

var _held := &""
var _wait := 0.0


func _input(event: InputEvent) -> void:
	if not screens.top() or screens.top().takes_all_input():
		return
	if event is not InputEventJoypadButton and event is not InputEventJoypadMotion:
		return
	for direction in DIRECTIONS:
		if not event.is_action_pressed(direction):
			continue
		# A stick reports every tremble, and each would be one more step.
		if _held != direction and Input.is_action_just_pressed_by_event(direction, event):
			_held = direction
			_wait = DELAY
			_step()
		get_viewport().set_input_as_handled()


func _process(delta: float) -> void:
	if not _held:
		return
	_wait -= delta
	if not screens.top() or not Input.is_action_pressed(_held):
		_held = &""
	elif _wait <= 0.0:
		_wait = INTERVAL
		_step()


func _step() -> void:
	var step := InputEventAction.new()
	step.action = _held
	step.pressed = true
	get_viewport().push_input.call_deferred(step)
