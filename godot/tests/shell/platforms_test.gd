extends GameCase
## What differs in a browser, on Android and on a dense screen. tests/web/ has the real browser.

const FakePage = preload("fake_page.gd")

var page = FakePage.new()


func after_each():
	await super()
	FakePage.remove_any()
	Controls.has_pad_motors = true


func visit(query := ""):
	await close()
	page.query = query
	page.install()
	await launch()


func told() -> String:
	return main.get_node("%Notice").get_node("%Text").text


func test_a_link_opens_its_run_and_copy_gives_it_back():
	await visit("?v=1&Seed=pznm%20ncdr-r3#top")
	check_eq([main.play.run.mode, main.play.run.seed, main.play.run.rank], [Run.Mode.CLIMB, 7, 3])
	main.pause()
	await settle()
	check(not control("Exit").visible)
	await choose("Copy")
	check_eq(page.clipboard, "https://example.org/game/?seed=PZNM-NCDR-R3")

	await visit("?seed=8&mode=arcade")
	check(top() is Dialog, "it asks before it ends the saved run")
	await choose("Confirm")
	check_eq([main.play.run.mode, main.play.run.seed], [Run.Mode.ARCADE, 8])


func test_no_link_spends_the_daily_and_a_wrong_one_says_why():
	await visit("?mode=daily")
	check(top() is TitleScreen)
	await visit("?seed=PZNM-NCDB")
	check(top() is TitleScreen)
	check(Words.SEED_PROBLEMS[SeedCode.Problem.MISTYPED] in told(), told())
	await visit("?mode=daily&seed=%d" % SeedCode.daily_seed())
	check_eq(main.play.run.mode, Run.Mode.CLIMB)


func test_a_pasted_link_gives_its_code():
	await visit()
	await choose("Seed")
	page.clipboard = " https://example.org/a/long/way/down/index.html?seed=PZNM-NCDR&mode=arcade\n"
	await choose("Paste")
	check_eq(control("Field").text, "PZNM-NCDR")


func test_a_hidden_page_is_saved_and_silent_at_once():
	await visit("?seed=7")
	await roll()
	page.tell_hidden.call(true)
	check(top() is PauseScreen and AudioServer.is_bus_mute(0))
	var saved = SaveFile.store.read(folder.path_join("run.json")).get_string_from_utf8()
	check_eq(int(JSON.parse_string(saved).game.run.total_ticks), main.play.run.total_ticks)
	page.tell_hidden.call(false)
	check(not AudioServer.is_bus_mute(0))


func test_blocked_storage_is_told_once_at_the_start():
	page.is_blocked = true
	await visit()
	var said = top().find_children("*", "Label", true, false).map(func(label): return label.text)
	check(Words.FILE_PROBLEMS[SaveFile.Problem.STORAGE_BLOCKED] in said, str(said))


func test_a_page_smaller_than_the_smallest_view_shrinks_it():
	get_window().min_size = Vector2i.ZERO
	get_window().size = Vector2i(320, 568)
	await visit()
	check_near(get_window().get_visible_rect().size.x, 360.0, 1.0)


func test_a_phones_browser_bars_do_not_halve_the_game():
	page.is_phone = true
	for size_and_scale in [[Vector2i(1560, 620), 1.9375], [Vector2i(780, 1440), 2.0]]:
		get_window().size = size_and_scale[0]
		await visit()
		check_near(get_window().content_scale_factor, size_and_scale[1], 1e-4)


func test_a_pad_is_shaken_by_the_page_and_not_by_android():
	await launch()
	await hands.tap_button(JOY_BUTTON_DPAD_DOWN)
	Controls.has_pad_motors = false
	Controls.vibrate(0.5, 0.375)
	check(range(4).all(func(pad): return Input.get_joy_vibration_duration(pad) != 0.375))
	page.install()
	Controls.vibrate(0.5, 0.375)
	check_eq(page.rumbles.size(), 1)


func test_a_held_back_goes_back_once():
	await launch()
	await choose("Credits")
	for repeat in 20:
		var key = InputEventKey.new()
		key.keycode = KEY_BACK
		key.pressed = true
		key.echo = repeat > 0
		Input.parse_input_event(key)
		Input.flush_buffered_events()
		get_tree().root.propagate_notification(NOTIFICATION_WM_GO_BACK_REQUEST)
		# Android's delays before the first repeat and between the others.
		await frames(30 if repeat == 0 else 3)
	check(top() is TitleScreen)
	check_eq(quits, [])


func test_a_window_opens_as_large_on_a_dense_screen_if_it_fits():
	var designed = Vector2i(1280, 720)
	check_eq(Display.opening_size(designed, 2.0, Vector2i(3024, 1890)), Vector2i(2560, 1440))
	check_near(
		Vector2(Display.opening_size(designed, 2.0, Vector2i(2560, 1550))), Vector2(2304, 1296), 1.5
	)
	check_eq(Display.opening_size(designed, 1.25, Vector2i(1366, 728)), designed)
