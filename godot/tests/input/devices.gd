## Injects events as the operating system would. Places are in the viewport's own pixels.

static func send(event: InputEvent) -> void:
	var window: Window = Engine.get_main_loop().root
	Input.parse_input_event(event.xformed_by(window.get_final_transform()))
	Input.flush_buffered_events()


static func key_event(place: Key, pressed := true, letter := place) -> InputEventKey:
	var event := InputEventKey.new()
	event.physical_keycode = place
	event.keycode = letter
	event.pressed = pressed
	return event


static func button_event(index: JoyButton, pressed := true) -> InputEventJoypadButton:
	var event := InputEventJoypadButton.new()
	event.device = 2
	event.button_index = index
	event.pressed = pressed
	return event


static func key(place: Key, pressed := true, letter := place) -> void:
	send(key_event(place, pressed, letter))


static func button(index: JoyButton, pressed := true) -> void:
	send(button_event(index, pressed))


static func stick(lean: Vector2) -> void:
	for axis in [JOY_AXIS_LEFT_X, JOY_AXIS_LEFT_Y]:
		var event := InputEventJoypadMotion.new()
		event.device = 2
		event.axis = axis
		event.axis_value = lean[axis]
		send(event)


static func click(at: Vector2, pressed := true, index := MOUSE_BUTTON_LEFT) -> void:
	var event := InputEventMouseButton.new()
	event.button_index = index
	event.position = at
	event.pressed = pressed
	send(event)


static func point(at: Vector2, moved := Vector2.ZERO) -> void:
	var event := InputEventMouseMotion.new()
	event.position = at
	event.relative = moved
	send(event)


static func touch(finger: int, at: Vector2, pressed := true) -> void:
	var event := InputEventScreenTouch.new()
	event.index = finger
	event.position = at
	event.pressed = pressed
	send(event)


static func drag(finger: int, to: Vector2) -> void:
	var event := InputEventScreenDrag.new()
	event.index = finger
	event.position = to
	send(event)


## Gravity for a device raised toward the player, and with its right edge lowered, in degrees.
static func pose(raised: float, right := 0.0) -> Vector3:
	var lying := Vector3(sin(deg_to_rad(right)), 0.0, -cos(deg_to_rad(right))) * 9.8
	return lying.rotated(Vector3.RIGHT, -deg_to_rad(raised))


static func let_go() -> void:
	for place in [KEY_W, KEY_A, KEY_S, KEY_D, KEY_UP, KEY_LEFT, KEY_DOWN, KEY_RIGHT, KEY_E, KEY_J]:
		key(place, false)
	for index in JOY_BUTTON_SDL_MAX:
		button(index, false)
	for finger in 2:
		touch(finger, Vector2.ZERO, false)
	stick(Vector2.ZERO)
	click(Vector2.ZERO, false)
	Input.set_gravity(Vector3.ZERO)
	Input.set_accelerometer(Vector3.ZERO)
	Controls.device = Controls.Device.KEYBOARD
	Settings.reset()
