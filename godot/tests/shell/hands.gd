class_name Hands
extends Node
## Sends the events that a keyboard, pad, mouse, touch screen and accelerometer would.

const GRAVITY := 9.8

var _keys := {}
var _buttons := {}
var _fingers := {}


func key(code: Key, pressed: bool):
	if _keys.get(code, false) == pressed:
		return
	_keys[code] = pressed
	var event := InputEventKey.new()
	event.keycode = code
	event.physical_keycode = code
	event.unicode = code if code < KEY_SPECIAL else 0
	event.pressed = pressed
	_send(event)


func button(index: JoyButton, pressed: bool):
	_buttons[index] = pressed
	var event := InputEventJoypadButton.new()
	event.button_index = index
	event.pressed = pressed
	_send(event)


func stick(vector: Vector2):
	for axis in 2:
		var event := InputEventJoypadMotion.new()
		event.axis = axis
		event.axis_value = vector[axis]
		_send(event)


## Places are in logical pixels.
func finger(at: Vector2, pressed: bool, index := 0):
	var event := InputEventScreenTouch.new()
	event.index = index
	event.position = _in_window(at)
	event.pressed = pressed
	if pressed:
		_fingers[index] = at
	else:
		_fingers.erase(index)
	_send(event)


func drag(to: Vector2, index := 0):
	var event := InputEventScreenDrag.new()
	event.index = index
	event.position = _in_window(to)
	event.relative = event.position - _in_window(_fingers.get(index, to))
	_fingers[index] = to
	_send(event)


func mouse(at: Vector2, pressed: bool):
	var motion := InputEventMouseMotion.new()
	motion.position = _in_window(at)
	_send(motion)
	var event := InputEventMouseButton.new()
	event.button_index = MOUSE_BUTTON_LEFT
	event.position = motion.position
	event.pressed = pressed
	_send(event)


## Holds the phone flat, then tipped by up to 20° toward [param vector] on the screen.
func tilt(vector: Vector2):
	var lean := vector * tan(deg_to_rad(20.0))
	Input.set_accelerometer(Vector3(lean.x, -lean.y, -1.0).normalized() * GRAVITY)


func tap_key(code: Key):
	await _press_and_release(func(pressed): key(code, pressed))


func tap_button(index: JoyButton):
	await _press_and_release(func(pressed): button(index, pressed))


func tap(control: Control):
	var at = await _bring_into_view(control)
	await _press_and_release(func(pressed): finger(at, pressed))


func click(control: Control):
	var at = await _bring_into_view(control)
	await _press_and_release(func(pressed): mouse(at, pressed))


func let_go():
	for code in _keys:
		key(code, false)
	for index in _buttons.keys().filter(func(held): return _buttons[held]):
		button(index, false)
	for index in _fingers.keys():
		finger(_fingers[index], false, index)
	mouse(Vector2.ZERO, false)
	stick(Vector2.ZERO)
	Input.set_accelerometer(Vector3.ZERO)


func _press_and_release(send: Callable):
	for pressed in [true, false]:
		send.call(pressed)
		await get_tree().process_frame
		await get_tree().process_frame


func _bring_into_view(control: Control) -> Vector2:
	var scroll = control.find_parent("Scroll")
	if scroll:
		scroll.ensure_control_visible(control)
		await get_tree().process_frame
		await get_tree().process_frame
	return control.get_global_rect().get_center()


func _in_window(at: Vector2) -> Vector2:
	return get_window().get_final_transform() * at


func _send(event: InputEvent):
	Input.parse_input_event(event)
	Input.flush_buffered_events()
