extends "input_case.gd"

const THUMB = Vector2(90, 260)


func test_the_stick_appears_under_the_finger():
	var stick = input.get_node("TouchStick")
	check(not stick.visible)
	Devices.touch(0, THUMB)
	check_eq(await steered(), Vector2.ZERO, "the touch's emulated click does not steer")
	check(stick.visible)
	check_near(stick.position, THUMB, 0.01)
	Devices.drag(0, THUMB + Vector2(0, -16.5))
	check_near(await steered(), Vector2(0, -0.5), 1e-3)
	Devices.touch(0, THUMB, false)
	check_eq(await steered(), Vector2.ZERO)
	check(not stick.visible)


func test_the_stick_trails_a_long_drag():
	Devices.touch(0, THUMB)
	Devices.drag(0, THUMB + Vector2(200, 0))
	check_near(await steered(), Vector2.RIGHT, 1e-3)
	Devices.drag(0, THUMB + Vector2(140, 0))
	check_near(await steered(), Vector2.LEFT, 1e-3)


func test_sensitivity_shortens_the_drag():
	Settings.sensitivity = 2.0
	Devices.touch(0, THUMB)
	Devices.drag(0, THUMB + Vector2(15, 0))
	check_near(await steered(), Vector2.RIGHT, 1e-3)


func test_a_second_finger_does_not_disturb_the_stick():
	Devices.touch(0, THUMB)
	Devices.drag(0, THUMB + Vector2(40, 0))
	check(not input.steering.take_interact(), "a drag is no tap")
	Devices.touch(1, BALL)
	check(input.steering.take_interact(), "a second finger acts as it lands")
	Devices.drag(1, BALL + Vector2(-60, -60))
	check_near(await steered(), Vector2.RIGHT, 1e-3)
	Devices.touch(1, BALL, false)
	check_near(await steered(), Vector2.RIGHT, 1e-3)
	check(not input.steering.take_interact(), "and not again as it lifts")


func test_a_tap_of_either_finger_interacts_but_a_rest_does_not():
	Devices.touch(0, THUMB)
	Devices.touch(1, BALL)
	Devices.touch(1, BALL, false)
	check(input.steering.take_interact())
	await physics_ticks(60)
	Devices.touch(0, THUMB, false)
	check(not input.steering.take_interact())
	Devices.touch(0, THUMB)
	Devices.touch(0, THUMB, false)
	check(input.steering.take_interact())


func test_a_finger_lost_in_an_app_switch_is_forgotten():
	Devices.touch(0, THUMB)
	Devices.drag(0, THUMB + Vector2(40, 0))
	get_tree().notification(NOTIFICATION_APPLICATION_PAUSED)
	check_eq(await steered(), Vector2.ZERO)
	Devices.touch(1, BALL)
	Devices.drag(1, BALL + Vector2(0, 40))
	check_near(await steered(), Vector2.DOWN, 1e-3)


func test_a_finger_lifted_during_a_pause_is_forgotten():
	Devices.touch(0, THUMB)
	Devices.drag(0, THUMB + Vector2(40, 0))
	get_tree().paused = true
	Devices.touch(0, THUMB, false)
	get_tree().paused = false
	check_eq(await steered(), Vector2.ZERO)


func test_a_button_neither_starts_the_stick_nor_swallows_its_release():
	var button = Button.new()
	button.size = Vector2(48, 48)
	add_child(button)
	Devices.touch(0, Vector2(20, 20))
	check(not input.get_node("TouchStick").visible)
	Devices.touch(0, Vector2(20, 20), false)
	Devices.touch(0, THUMB)
	Devices.drag(0, Vector2(20, 20))
	Devices.touch(0, Vector2(20, 20), false)
	check_eq(await steered(), Vector2.ZERO)
