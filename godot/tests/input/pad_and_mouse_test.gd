extends "input_case.gd"


func test_the_stick_steers_by_degrees_past_a_dead_zone():
	Devices.stick(Vector2(0.1, -0.1))
	check_eq(await steered(), Vector2.ZERO)
	Devices.stick(Vector2(0.6, 0))
	check_near(await steered(), Vector2(0.5, 0), 1e-5)
	Devices.stick(Vector2(-1, 1))
	check_near(await steered(), Vector2(-1, 1).normalized(), 1e-5)


func test_sensitivity_bends_the_stick_but_keeps_full_force():
	Devices.stick(Vector2(0.6, 0))
	Settings.sensitivity = 2.0
	check_near(await steered(), Vector2(sqrt(0.5), 0), 1e-5)
	Settings.sensitivity = 0.5
	check_near(await steered(), Vector2(0.25, 0), 1e-5)
	Devices.stick(Vector2.RIGHT)
	check_eq(await steered(), Vector2.RIGHT)


func test_the_dpad_steers_and_a_interacts():
	Devices.button(JOY_BUTTON_DPAD_DOWN)
	Devices.button(JOY_BUTTON_A)
	check_eq(await steered(), Vector2.DOWN)
	check(input.steering.take_interact())


func test_a_pad_can_work_the_menus():
	check(Devices.button_event(JOY_BUTTON_A).is_action("ui_accept"))
	check(Devices.button_event(JOY_BUTTON_B).is_action("ui_cancel"))
	check(Devices.button_event(JOY_BUTTON_START).is_action("pause"))


func test_an_unplugged_pad_stops_steering():
	Devices.stick(Vector2.LEFT)
	check_eq(await steered(), Vector2.LEFT)
	Input.joy_connection_changed.emit(2, false)
	check_eq(await steered(), Vector2.ZERO)


func test_the_mouse_steers_toward_the_pointer_while_held():
	Devices.point(BALL + Vector2(100, 0))
	check_eq(await steered(), Vector2.ZERO)
	Devices.click(BALL + Vector2(100, 0))
	check_near(await steered(), Vector2.RIGHT, 1e-5)
	Devices.point(BALL + Vector2(0, -31))
	check_near(await steered(), Vector2(0, -0.5), 1e-4)
	Devices.click(BALL, false)
	check_eq(await steered(), Vector2.ZERO)


func test_the_mouse_aims_from_where_the_camera_shows_the_ball():
	var camera = Camera2D.new()
	camera.process_callback = Camera2D.CAMERA2D_PROCESS_PHYSICS
	input.ball.position = Vector2(5000, 5000)
	input.ball.add_child(camera)
	camera.force_update_scroll()
	await frames(2)
	Devices.click(get_viewport().get_visible_rect().get_center() + Vector2(0, 100))
	check_near(await steered(), Vector2.DOWN, 0.02)


func test_a_button_released_during_a_pause_does_not_stick():
	Devices.click(BALL + Vector2(100, 0))
	get_tree().paused = true
	Devices.click(BALL + Vector2(100, 0), false)
	get_tree().paused = false
	check_eq(await steered(), Vector2.ZERO)


func test_a_right_click_interacts():
	Devices.click(BALL, true, MOUSE_BUTTON_RIGHT)
	Devices.click(BALL, false, MOUSE_BUTTON_RIGHT)
	check(input.steering.take_interact())
