extends "input_case.gd"

const SETTLED = 60


func before_each():
	super()
	Settings.tilt = true


func tilted(raised, right := 0.0):
	Input.set_gravity(Devices.pose(raised, right))
	return await steered(SETTLED)


func test_the_ball_rolls_downhill_from_any_neutral_pose():
	check_near(Devices.pose(90), Vector3(0, -9.8, 0), 1e-4, "Godot's reading when upright")
	for neutral in [0, 40, 90, 175]:
		input.recenter()
		check_eq(await tilted(neutral), Vector2.ZERO)
		check_eq(await tilted(neutral + 1, 1), Vector2.ZERO, "a tremor")
		check_near(await tilted(neutral, 20), Vector2.RIGHT, 1e-3)
		check_near(await tilted(neutral, -10.25), Vector2(-0.5, 0), 1e-3)
		check_near(await tilted(neutral - 20), Vector2.UP, 1e-3)
		check_near(await tilted(neutral + 20), Vector2.DOWN, 1e-3)


func test_resuming_takes_a_new_neutral():
	await tilted(30)
	get_tree().paused = true
	Input.set_gravity(Devices.pose(70, 10))
	get_tree().paused = false
	check_eq(await steered(SETTLED), Vector2.ZERO)
	check_near(await tilted(70, -10), Vector2.LEFT, 1e-3)


func test_steering_follows_the_screen_when_it_rotates():
	await tilted(40)
	# The screen flips while the device is half turned, and the axes of the readings with it.
	var window = get_window()
	var size = window.size
	Input.set_gravity(Devices.pose(40).rotated(Vector3.BACK, deg_to_rad(50)))
	await physics_ticks(SETTLED)
	Input.set_gravity(Devices.pose(40).rotated(Vector3.BACK, deg_to_rad(-40)))
	window.size = Vector2i(size.y, size.x)
	await physics_ticks(SETTLED)
	check_eq(await tilted(40), Vector2.ZERO, "the half-turned pose is not the new neutral")
	check_near(await tilted(40, 20), Vector2.RIGHT, 1e-3)
	window.size = size


func test_an_accelerometer_alone_is_enough():
	Input.set_accelerometer(Devices.pose(40))
	await physics_ticks(2)
	Input.set_accelerometer(Devices.pose(40, 20))
	check_near(await steered(SETTLED), Vector2.RIGHT, 1e-3)


func test_a_silent_sensor_leaves_steering_to_touch():
	await tilted(40)
	await tilted(40, 20)
	Input.set_gravity(Vector3.ZERO)
	check_eq(await steered(), Vector2.ZERO)
	Devices.touch(0, BALL)
	Devices.drag(0, BALL + Vector2(0, 40))
	check_near(await steered(), Vector2.DOWN, 1e-3)


func test_tilt_steers_only_when_it_is_turned_on():
	Settings.tilt = false
	await tilted(40)
	check_eq(await tilted(40, 20), Vector2.ZERO)
