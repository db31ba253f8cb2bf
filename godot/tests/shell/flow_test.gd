extends GameCase
## From screen to screen, and what pausing does.


func go_back():
	get_tree().root.propagate_notification(NOTIFICATION_WM_GO_BACK_REQUEST)


func test_the_bot_plays_behind_the_title_until_a_run_starts():
	await launch([], true)
	var demo = main.get_node("%Backdrop").demo
	await frames(180)
	check(demo.run.total_ticks > 0, "the bot has set off")
	check(not main.storage.has_run(), "and saves nothing")
	await choose("NewGame")
	check_eq(demo.phase, Play.Phase.IDLE)


func test_each_mode_starts_from_its_button():
	var modes = {"NewGame": Run.Mode.CLIMB, "Arcade": Run.Mode.ARCADE, "Daily": Run.Mode.DAILY}
	for button in modes:
		await relaunch()
		main.storage.clear_run()
		await choose(button)
		if button == "Daily":
			check(not main.storage.scores.tried_daily(SeedCode.daily_seed()), "it asks first")
			await choose("Confirm")
		check(main.is_playing() and main.hud.visible)
		check_eq(main.play.run.mode, modes[button])
	check_eq(main.play.run.seed, SeedCode.daily_seed())


func test_exit_quits():
	await launch()
	await choose("Exit")
	check_eq(quits, [0])


func test_escape_stops_ball_and_clock_and_resume_goes_on():
	await start()
	await roll()
	await hands.tap_key(KEY_ESCAPE)
	check(top() is PauseScreen)
	check(control("Resume").has_focus())
	var paused = main.play.snapshot()
	await frames(60)
	check_eq(main.play.snapshot(), paused)
	var left = main.play.run.seconds_left()
	await hands.tap_key(KEY_ENTER)
	await frames(30)
	check(main.is_playing())
	check(main.play.run.seconds_left() < left)


func test_escape_and_the_pause_key_also_resume():
	await start()
	for code in [KEY_ESCAPE, KEY_P]:
		await hands.tap_key(code)
		check(get_tree().paused)
		await hands.tap_key(code)
		check(main.is_playing() and not get_tree().paused)


func test_a_key_let_go_during_a_pause_does_not_stick():
	await start()
	hands.key(KEY_D, true)
	await frames(3)
	check_eq(main.play.steering.vector, Vector2.RIGHT)
	await hands.tap_key(KEY_ESCAPE)
	hands.key(KEY_D, false)
	await hands.tap_key(KEY_ESCAPE)
	check_eq(main.play.steering.vector, Vector2.ZERO)


func test_a_key_held_through_a_pause_still_steers():
	await start()
	hands.key(KEY_D, true)
	await hands.tap_key(KEY_ESCAPE)
	await hands.tap_key(KEY_ESCAPE)
	check_eq(main.play.steering.vector, Vector2.RIGHT)


func test_the_last_life_leads_to_the_result_and_then_the_menu():
	await start()
	await lose_run(1234)
	await frames(45)
	check_eq(control("Cause").text, "Out of time")
	check_eq(control("Points").text, Words.points(1234))
	check_eq(control("Code").text, SeedCode.to_text(7))
	check_eq(control("Standing").text, "New best!")
	await choose("MainMenu")
	check(top() is TitleScreen)
	check(not control("Continue").visible)


func test_play_again_gives_control_within_a_second():
	await start()
	await lose_run()
	var before = Engine.get_physics_frames()
	await hands.tap_key(KEY_ENTER)
	await settle()
	hands.key(KEY_UP, true)
	while main.play.phase != Play.Phase.ROLLING:
		await frames(1)
	check(Engine.get_physics_frames() - before < Engine.physics_ticks_per_second)
	check_eq(main.play.run.lives, 3)
	check_eq(main.play.run.mode, Run.Mode.ARCADE)


func test_back_closes_one_screen_even_if_it_arrives_twice():
	await start()
	go_back()
	go_back()
	await frames(30)
	check(top() is PauseScreen, "Back pauses play")
	await choose("Settings")
	await choose("Reset")
	for depth in [2, 1, 0]:
		go_back()
		await frames(3)
		go_back()
		await frames(30)
		check_eq(main.screens.depth(), depth)
	check(main.is_playing())
	check_eq(quits, [])


func test_back_on_the_title_leaves_the_game():
	await launch()
	go_back()
	await frames(2)
	check_eq(quits, [0])


func test_a_typed_seed_is_forgiven_its_case_and_a_wrong_one_is_explained():
	await launch()
	await choose("Seed")
	var code = SeedCode.to_text(123456)
	for letter in code.left(5):
		await hands.tap_key(letter.unicode_at(0))
	await hands.tap_key(KEY_ENTER)
	check_eq(control("Problem").text, "A code has eight letters.")
	check(control("Problem").visible)
	control("Field").text = code.to_lower().replace("-", " ")
	await hands.tap_key(KEY_ENTER)
	await settle()
	check_eq(main.play.run.seed, 123456)
	check(not main.play.run.adaptation.enabled)


func test_credits_carry_the_licences_of_the_engine_and_the_crates():
	await launch()
	await choose("Credits")
	await choose("Godot")
	check("Juan Linietsky" in control("Text").text)
	check("FreeType" in top().text)
	var first_page = control("Text").text
	await hands.tap_key(KEY_RIGHT)
	check(control("Text").text != first_page)
	await hands.tap_key(KEY_ESCAPE)
	await choose("Crates")
	check("rand_chacha" in top().text and "Mozilla Public License" in top().text)
