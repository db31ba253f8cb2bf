extends "input_case.gd"


func test_the_device_in_use_is_the_last_one_touched():
	var seen = []
	var note = func(): seen.append(Controls.Device.find_key(Controls.device))
	Controls.device_changed.connect(note)
	Devices.stick(Vector2(0.2, 0))
	Devices.point(BALL, Vector2(1, 0))
	check_eq(seen, [], "drift and a nudged desk")
	Devices.button(JOY_BUTTON_A)
	Devices.touch(0, BALL)
	Devices.drag(0, BALL * 2)
	Devices.point(BALL, Vector2(30, 0))
	Devices.key(KEY_W)
	Devices.stick(Vector2.LEFT)
	Controls.device_changed.disconnect(note)
	check_eq(seen, ["GAMEPAD", "TOUCH", "MOUSE", "KEYBOARD", "GAMEPAD"])


func test_prompts_name_the_device_in_use():
	var actions = [&"interact", &"pause", &"ui_accept", &"ui_cancel"]
	check_eq(actions.map(Controls.prompt), ["E", "Esc", "Enter", "Esc"])
	Devices.button(JOY_BUTTON_X)
	check_eq(actions.map(Controls.prompt), ["A", "Start", "A", "B"])
	Devices.touch(0, BALL)
	check_eq(Controls.prompt(&"interact"), "")


func test_buttons_are_named_as_their_pad_names_them():
	check_eq(InputLabels.of_button(JOY_BUTTON_A, "PS5 Controller"), "Cross")
	check_eq(InputLabels.of_button(JOY_BUTTON_A, "Nintendo Switch Pro Controller"), "B")
	check_eq(InputLabels.of_button(JOY_BUTTON_DPAD_LEFT, "Xbox Series X"), "D-pad Left")
	check_eq(InputLabels.of_button(JOY_BUTTON_PADDLE1, "Xbox Elite"), "#16")


func test_losing_focus_the_app_or_a_pad_interrupts():
	var heard = []
	var note = func(): heard.append(true)
	Controls.interrupted.connect(note)
	Input.joy_connection_changed.emit(2, true)
	check_eq(heard.size(), 0)
	Devices.button(JOY_BUTTON_A)
	Input.joy_connection_changed.emit(2, false)
	check_eq(Controls.device, Controls.Device.KEYBOARD)
	get_tree().notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	get_tree().notification(NOTIFICATION_APPLICATION_PAUSED)
	Controls.interrupted.disconnect(note)
	check_eq(heard.size(), 3)


func test_only_a_player_with_a_pad_or_phone_and_the_setting_on_is_vibrated():
	var felt = []
	var note = func(strength): felt.append(strength)
	Controls.vibrated.connect(note)
	input.vibrate(0.125)
	Devices.button(JOY_BUTTON_X)
	input.vibrate(0.5, 0.25)
	check_eq(Input.get_joy_vibration_duration(2), 0.25)
	Devices.touch(0, BALL)
	input.vibrate(1.0)
	Settings.vibration = false
	input.vibrate(0.25)
	Settings.vibration = true
	input.enabled = false
	input.vibrate(0.75)
	Controls.vibrated.disconnect(note)
	check_eq(felt, [0.5, 1.0])
