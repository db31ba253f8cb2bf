extends "input_case.gd"


func test_arrows_and_wasd_steer():
	var directions = {
		Vector2.UP: [KEY_W, KEY_UP],
		Vector2.LEFT: [KEY_A, KEY_LEFT],
		Vector2.DOWN: [KEY_S, KEY_DOWN],
		Vector2.RIGHT: [KEY_D, KEY_RIGHT],
	}
	for direction in directions:
		for key in directions[direction]:
			Devices.key(key)
			check_eq(await steered(), direction)
			Devices.key(key, false)
			check_eq(await steered(), Vector2.ZERO)


func test_keys_go_by_place_not_by_letter():
	Devices.key(KEY_W, true, KEY_Z)
	check_eq(await steered(), Vector2.UP, "AZERTY's Z is where W is")
	Devices.key(KEY_W, false, KEY_Z)
	Devices.key(KEY_Z, true, KEY_W)
	check_eq(await steered(), Vector2.ZERO)
	Devices.key(KEY_Z, false, KEY_W)


func test_a_diagonal_is_no_stronger():
	Devices.key(KEY_W)
	Devices.key(KEY_RIGHT)
	check_near(await steered(), Vector2(1, -1).normalized(), 1e-6)


func test_releasing_one_key_cancels_no_other():
	for other in [KEY_RIGHT, KEY_W, KEY_A]:
		Devices.key(KEY_D)
		Devices.key(other)
		await physics_ticks(2)
		Devices.key(other, false)
		check_eq(await steered(), Vector2.RIGHT, OS.get_keycode_string(other))
		Devices.key(KEY_D, false)


func test_a_key_released_during_a_pause_does_not_stick():
	Devices.key(KEY_D)
	Devices.key(KEY_W)
	await physics_ticks(2)
	get_tree().paused = true
	Devices.key(KEY_D, false)
	await frames(2)
	get_tree().paused = false
	check_eq(await steered(), Vector2.UP, "only the key that is still down steers")


func test_no_key_sticks_across_a_loss_of_focus():
	Devices.key(KEY_D)
	await physics_ticks(2)
	get_tree().notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	check_eq(await steered(), Vector2.ZERO)
	Devices.key(KEY_D)
	check_eq(await steered(), Vector2.RIGHT)


func test_interact_counts_once_and_not_from_a_pause():
	Devices.key(KEY_E)
	check(input.steering.take_interact())
	check(not input.steering.take_interact())
	Devices.key(KEY_E, false)
	get_tree().paused = true
	Devices.key(KEY_E)
	get_tree().paused = false
	await physics_ticks(2)
	check(not input.steering.take_interact())


func test_a_bot_feeds_the_same_steering_undisturbed():
	input.enabled = false
	input.steering.vector = Vector2(0, 30)
	Devices.key(KEY_D)
	Devices.key(KEY_E)
	Devices.touch(0, BALL)
	get_tree().notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	check_eq(await steered(), Vector2.DOWN, "and no harder than a player")
	check(not input.steering.take_interact())
	input.steering.vector = Vector2(NAN, 1)
	check_eq(input.steering.vector, Vector2.ZERO)
