extends "input_case.gd"
## The engine's readings on each system, as its source computes them, for a phone that is turned.

const WIDE = Vector2i(1280, 720)
const UPRIGHT = Vector2i(720, 1280)

var gravity := ScreenGravity.new()
var display = {"quarters": 0}

@onready var _size = get_window().size


func before_each():
	super()
	gravity.display_rotation = func(): return display.quarters
	add_child(gravity)


func after_each():
	super()
	get_window().size = _size


## Checks a [param pose] in the screen's axes, which the engine gives [param quarters] turns off.
func check_read(pose, quarters, message := ""):
	Input.set_gravity(pose.rotated(Vector3.BACK, quarters * PI / 2.0))
	gravity.follow_screen()
	check_near(gravity.read(), pose, 1e-3, message)


func test_ios_is_right_in_either_landscape_and_upright():
	gravity.axes = ScreenGravity.Axes.ALWAYS_PORTRAIT
	for quarters in [1, 0, 3, 0]:
		get_window().size = WIDE if quarters % 2 else UPRIGHT
		check_read(Devices.pose(35), quarters)
		check_read(Devices.pose(0, 20), quarters)
		check_read(Devices.pose(-30), quarters, "a hard push upward is no half turn")


func test_ios_follows_a_half_turn_and_a_start_flat_on_the_table():
	gravity.axes = ScreenGravity.Axes.ALWAYS_PORTRAIT
	get_window().size = WIDE
	for quarters in [1, 3]:
		check_read(Devices.pose(0), quarters)
	check_read(Devices.pose(15), 1)
	check_read(Devices.pose(50), 3)
	check_read(Devices.pose(10, 15), 3)
	check_read(Devices.pose(50), 1)


func test_android_is_right_after_a_half_turn_and_after_the_next_quarter():
	gravity.axes = ScreenGravity.Axes.MISS_HALF_TURNS
	# The display's quarter turns, and how far the engine's last look at them is behind.
	for turn in [[1, 0], [3, 2], [1, 0], [3, 2], [0, 0], [3, 0], [1, 0]]:
		display.quarters = turn[0]
		check_read(Devices.pose(30), turn[1], str(turn))
		check_read(Devices.pose(-60, 10), turn[1], "with rotation locked, any tilt is steering")
