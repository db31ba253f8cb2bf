extends "input_case.gd"

const KEY = Bindings.Slot.KEY
const BUTTON = Bindings.Slot.BUTTON

var bindings = Controls.bindings


func test_a_rebound_key_replaces_only_its_own_slot():
	check(bindings.rebind(&"steer_left", KEY, Devices.key_event(KEY_J)))
	check_eq(bindings.label(&"steer_left", KEY), "J")
	for key in [KEY_J, KEY_LEFT, KEY_A]:
		Devices.key(key)
		check_eq(await steered(), Vector2.ZERO if key == KEY_A else Vector2.LEFT)
		Devices.key(key, false)
	Devices.stick(Vector2.LEFT)
	check_eq(await steered(), Vector2.LEFT)


func test_a_rebound_button_works_and_is_prompted():
	check(bindings.rebind(&"interact", BUTTON, Devices.button_event(JOY_BUTTON_Y)))
	Devices.button(JOY_BUTTON_A)
	check(not input.steering.take_interact())
	Devices.button(JOY_BUTTON_Y)
	check(input.steering.take_interact())
	check_eq(Controls.prompt(&"interact"), "Y")


func test_a_key_in_use_swaps_places():
	bindings.rebind(&"interact", KEY, Devices.key_event(KEY_UP))
	check_eq(bindings.label(&"interact", KEY), "Up")
	check_eq(bindings.label(&"steer_up", Bindings.Slot.SECOND_KEY), "E")
	Devices.key(KEY_E)
	check_eq(await steered(), Vector2.UP)
	check(not input.steering.take_interact())


func test_events_that_do_not_suit_the_slot_are_refused():
	check(not bindings.rebind(&"interact", KEY, Devices.key_event(KEY_ESCAPE)))
	check(not bindings.rebind(&"interact", KEY, Devices.key_event(KEY_J, false)))
	check(not bindings.rebind(&"interact", KEY, Devices.button_event(JOY_BUTTON_Y)))
	check(not bindings.rebind(&"interact", KEY, InputEventMouseMotion.new()))
	check(not bindings.rebind(&"interact", BUTTON, Devices.key_event(KEY_J)))
	check_eq(Settings.bindings, {})


func test_every_kind_of_key_can_be_bound():
	for key in [KEY_SHIFT, KEY_KP_ADD, KEY_SEMICOLON, KEY_BACKSLASH, KEY_1, KEY_F5, KEY_SECTION]:
		check(bindings.rebind(&"interact", KEY, Devices.key_event(key)))
		check(Devices.key_event(key).is_action("interact"), OS.get_keycode_string(key))


func test_escape_pauses_whatever_is_rebound():
	bindings.rebind(&"pause", KEY, Devices.key_event(KEY_J))
	check(Devices.key_event(KEY_J).is_action("pause"))
	check(Devices.key_event(KEY_ESCAPE).is_action("pause"))
	check(not Devices.key_event(KEY_P).is_action("pause"))


func test_reset_restores_the_defaults():
	bindings.rebind(&"steer_up", KEY, Devices.key_event(KEY_J))
	bindings.reset()
	check(Devices.key_event(KEY_W).is_action("steer_up"))
	check(not Devices.key_event(KEY_J).is_action("steer_up"))
