extends GameCase
## Double taps, stray presses, and controls that must stay under the finger.

const PHONES := [Vector2i(720, 1600), Vector2i(1600, 720)]


func on_a_phone(size):
	get_window().size = size
	await launch()
	main.get_node("%Display").fit(320, NO_CUTOUTS)
	await settle()


func touch(part):
	await hands.tap(control(part) if part is String else part)
	await settle()


func tap_at(at):
	for pressed in [true, false]:
		hands.finger(at, pressed)
		await frames(2)


func test_no_dialog_takes_the_press_that_follows_its_opening():
	await start()
	await hands.tap_key(KEY_ESCAPE)
	var presses = [
		func(): await hands.tap(control("Confirm")),
		func(): await hands.click(control("Confirm")),
		func(): await hands.tap_key(KEY_ENTER),
		func(): await hands.tap_button(JOY_BUTTON_A),
	]
	for press in presses:
		await hands.tap(control("NewGame"))
		await frames(10)
		await press.call()
		await settle()
		check(top() is Dialog)
		await choose("Cancel")
	check_eq(main.play.run.seed, 7)


func test_a_late_dash_does_not_skip_the_result():
	await start()
	main.play.run.lives = 1
	await run_out_of_time()
	while top() is not ResultScreen:
		await frames(1)
	await hands.tap_key(KEY_SPACE)
	await settle()
	check(top() is ResultScreen)


func test_enter_cancels_a_binding_and_a_swap_is_told():
	await launch()
	await choose("Settings")
	await choose("Controls")
	await choose("Bindings")
	for code in [KEY_ENTER, KEY_ENTER]:
		await hands.tap_key(code)
	check(top() is BindingsScreen and not control("Note").visible)
	check_eq(Settings.bindings, {})
	for code in [KEY_ENTER, KEY_S]:
		await hands.tap_key(code)
	check(control("Note").visible)
	check_eq(control("Note").text, "S was in use, so “Down” now has W.")


func test_the_text_size_arrows_stay_under_the_pointer():
	for size in PHONES + [Vector2i(1280, 720)]:
		await close()
		await on_a_phone(size)
		await touch("Settings")
		await touch("Screen")
		var arrows = ["More", "Less"].map(
			func(arrow):
				return control("TextScale").find_child(arrow).get_global_rect().get_center()
		)
		var sizes = []
		for arrow in [0, 0, 1, 1, 0]:
			await tap_at(arrows[arrow])
			sizes.append(control("TextSample").get_theme_font_size(&"font_size"))
		check_eq(sizes, [15, 18, 15, 12, 15], str(size))
		await touch("Game")
		check_eq(control("Title").get_theme_font_size(&"font_size"), 24)
		Settings.reset()


func test_a_finger_drags_or_taps_a_slider():
	await on_a_phone(PHONES[0])
	await touch("Settings")
	var track = control("EffectsVolume").get_node("%Slider").get_global_rect()
	var from = track.get_center() + Vector2(track.size.x * 0.4, 15)
	hands.finger(from, true)
	for step in 9:
		hands.drag(from + Vector2(-0.08 * track.size.x, 1) * step)
		await frames(1)
	check_near(Settings.effects_volume, 0.25, 0.051)
	hands.let_go()
	await tap_at(track.get_center())
	check_near(Settings.effects_volume, 0.5, 0.001)


func test_the_keypad_edits_at_the_caret():
	await on_a_phone(PHONES[0])
	await touch("Seed")
	var field = control("Field")
	field.text = "KLMN"
	field.caret_column = 2
	await touch("Erase")
	await touch(control("Keypad").get_child(0))
	check_eq(field.text, "KBMN")
	field.select(1, 3)
	await touch("Erase")
	check_eq(field.text, "KN")


func test_the_keypad_stays_still():
	for size in PHONES:
		await close()
		await on_a_phone(size)
		Settings.language = "ru"
		await touch("Seed")
		var places = func(): return ["Keypad", "Erase", "Climb"].map(control).map(_rect_of)
		var at_first = places.call()
		for part in ["Climb", "Digits", "Erase", "Digits"]:
			await tap_at(control(part).get_global_rect().get_center())
			await settle()
			check_eq(places.call(), at_first, "%s at %s" % [part, size])


func test_a_tapped_button_does_not_stay_lit():
	await on_a_phone(PHONES[0])
	await touch("Seed")
	await touch("Erase")
	check_eq(control("Erase").get_draw_mode(), BaseButton.DRAW_NORMAL)
	check(not control("Erase").has_focus(true))


func test_turning_the_phone_pauses():
	await start()
	get_window().size = PHONES[1]
	await settle()
	check(main.is_playing())
	get_window().size = PHONES[0]
	await settle()
	check(top() is PauseScreen)


func _rect_of(part):
	return part.get_global_rect()
