extends GameCase
## The game with one device and no other.

const KEYS := [KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT]
const DPAD := [
	JOY_BUTTON_DPAD_UP, JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_DPAD_LEFT, JOY_BUTTON_DPAD_RIGHT
]
const THUMB := Vector2(160, 240)


func focused() -> Control:
	return get_viewport().gui_get_focus_owner()


## For each control that presses of a direction can reach, the presses that lead there.
func explore(press: Callable, directions: Array) -> Dictionary:
	var first = focused()
	var routes = {first: []}
	var frontier = [first]
	while frontier:
		var from = frontier.pop_front()
		for direction in directions:
			# Left and right change a setting, and another tab brings other controls.
			var sideways = directions.find(direction) > 1
			if sideways and (from.get_parent() is SettingRow or from.get_parent() is TabRow):
				continue
			from.grab_focus()
			await frames(1)
			await press.call(direction)
			if not routes.has(focused()):
				routes[focused()] = routes[from] + [direction]
				frontier.append(focused())
	first.grab_focus()
	return routes


func pad_to(target: Control):
	var routes = await explore(hands.tap_button, DPAD)
	for direction in routes[target]:
		await hands.tap_button(direction)
	await hands.tap_button(JOY_BUTTON_A)
	await settle()


func touch(named: String):
	await hands.tap(control(named))
	await settle()


func keypad_key(letter: String) -> Control:
	return control("Keypad").get_child(SeedCode.ALPHABET.find(letter))


func check_all_reachable(press: Callable, directions: Array):
	await launch()
	var tour = ScreenTour.new(self)
	for stop in ScreenTour.MENUS:
		await tour.visit(stop)
		if top() is ListenScreen:
			continue
		var routes = await explore(press, directions)
		for found in top().find_children("*", "Control", true, false):
			var is_stop = found.focus_mode == Control.FOCUS_ALL and found.is_visible_in_tree()
			if is_stop and found.get_parent() is not TabRow:
				check(routes.has(found), "%s: %s" % [stop, top().get_path_to(found)])


func test_the_arrow_keys_reach_every_control():
	await check_all_reachable(hands.tap_key, KEYS)


func test_the_pad_reaches_every_control_on_an_upright_phone():
	get_window().size = Vector2i(720, 1600)
	await check_all_reachable(hands.tap_button, DPAD)


func test_a_held_stick_moves_one_step_and_then_repeats():
	await launch()
	for tremble in [0.7, 0.8, 0.75, 0.9]:
		hands.stick(Vector2(0, tremble))
		await frames(2)
	check_eq(focused().name, "Arcade")
	await frames(60)
	check_eq(focused().name, "Credits")


func test_a_pad_types_a_seed_and_plays_a_level():
	await launch()
	await hands.tap_button(JOY_BUTTON_DPAD_UP)
	await pad_to(control("Seed"))
	var routes = await explore(hands.tap_button, DPAD)
	var first = focused()
	for letter in SeedCode.to_text(7).replace("-", ""):
		first.grab_focus()
		for direction in routes[keypad_key(letter)]:
			await hands.tap_button(direction)
		await hands.tap_button(JOY_BUTTON_A)
	await pad_to(control("Climb"))
	check_eq(main.play.run.seed, 7)
	await clear_floor(hands.stick)
	await hands.tap_button(JOY_BUTTON_START)
	check(top() is PauseScreen)
	await hands.tap_button(JOY_BUTTON_B)
	check(main.is_playing())


func test_touch_types_a_seed_and_plays_a_level():
	await launch()
	await touch("Seed")
	for letter in SeedCode.to_text(7).replace("-", ""):
		await hands.tap(keypad_key(letter))
	await touch("Arcade")
	check_eq(main.play.run.seed, 7)
	hands.finger(THUMB, true)
	await clear_floor(func(vector): hands.drag(THUMB + vector * 29.0))
	hands.finger(main.hud.get_node("%Pause").get_global_rect().get_center(), true, 1)
	check(top() is PauseScreen, "a second finger pauses while the first steers")
	hands.let_go()
	await settle()
	await touch("Settings")
	await touch("Back")
	await touch("Resume")
	check_eq(main.play.steering.vector, Vector2.ZERO)
	await hands.tap(main.hud.get_node("%Pause"))
	check(top() is PauseScreen)


func test_tilt_is_chosen_by_touch_and_plays_a_level():
	await launch()
	await touch("Settings")
	await touch("Controls")
	await hands.tap(control("Tilt").get_node("%Switch"))
	await touch("Back")
	hands.tilt(Vector2.ZERO)
	await touch("Arcade")
	check_eq(main.hud.get_node("%SteerText").text, "Tilt to roll")
	await clear_floor(hands.tilt)


func test_prompts_follow_the_device():
	await launch()
	await choose("Credits")
	var prompt = control("Prompts").get_node("Back")
	await hands.tap_key(KEY_DOWN)
	check_eq(prompt.get_node("%Key").text, "Esc")
	await hands.tap_button(JOY_BUTTON_DPAD_DOWN)
	check_eq(prompt.get_node("%Key").text, "B")
	await hands.tap(control("Logo"))
	check(not prompt.visible)


func test_a_drag_scrolls_a_page_and_presses_nothing():
	# This is how a desktop tells the engine that there is a touch screen.
	Input.emulate_touch_from_mouse = true
	await launch()
	main.get_node("%Display").fit(320, NO_CUTOUTS)
	await settle()
	await touch("Settings")
	var from = control("EffectsVolume").get_node("%Slider").get_global_rect().get_center()
	var before = SettingsJson.to_data()
	hands.finger(from, true)
	for step in 10:
		hands.drag(from + Vector2.UP * step * 8)
		await frames(1)
	hands.let_go()
	await settle()
	Input.emulate_touch_from_mouse = false
	check(control("Scroll").scroll_vertical > 0)
	check_eq(SettingsJson.to_data(), before)


func test_a_pad_scrolls_a_text_that_has_no_buttons():
	await launch()
	await choose("Credits")
	await choose("Godot")
	await hands.tap_button(JOY_BUTTON_DPAD_DOWN)
	check(control("Scroll").scroll_vertical > 0)
