extends GameCase
## When a run is saved, and that none is lost by surprise.


func saved_run():
	return read_file("run.json").game.run


## A folder in the place of the file's draft makes every write of it fail.
func block_writes(file := "run.json"):
	DirAccess.make_dir_recursive_absolute(folder.path_join(file + SaveFile.draft_suffix))


func allow_writes(file):
	DirAccess.remove_absolute(folder.path_join(file + SaveFile.draft_suffix))


func test_each_floor_and_each_death_saves():
	await start()
	check_eq(saved_run().floor_number, 1)
	await clear_floor(hands.stick)
	await frames(60)
	check_eq(saved_run().floor_number, 2)
	var lives = main.play.run.lives
	await run_out_of_time()
	await frames(60)
	check_eq(saved_run().lives, lives - 1)


func test_turning_away_pauses_and_saves():
	var root = get_tree().root
	var ways = {
		"pause": func(): hands.tap_key(KEY_ESCAPE),
		"focus loss": root.propagate_notification.bind(NOTIFICATION_APPLICATION_FOCUS_OUT),
		"app switch": root.propagate_notification.bind(NOTIFICATION_APPLICATION_PAUSED),
		"unplugged pad": Input.joy_connection_changed.emit.bind(0, false),
		"closing": root.propagate_notification.bind(NOTIFICATION_WM_CLOSE_REQUEST),
	}
	await start()
	for way in ways:
		await roll(10)
		ways[way].call()
		await settle()
		check(top() is PauseScreen and get_tree().paused, way)
		check_eq(saved_run().total_ticks, main.play.run.total_ticks, way)
		await hands.tap_key(KEY_ENTER)
	check_eq(quits, [0], "only closing quits")


func test_continue_restores_the_run_paused():
	await start("climb", "7", 3)
	await roll(90)
	await hands.tap_key(KEY_ESCAPE)
	var before = main.play.snapshot()
	await relaunch()
	check(control("Continue").has_focus())
	await choose("Continue")
	await frames(30)
	check(top() is PauseScreen and get_tree().paused)
	check_eq(main.play.snapshot(), before)
	check(not main.session.ranked, "a run that skipped floors stays unranked")


func test_continue_in_mid_boss_shows_its_wounds_and_the_fight_is_won():
	await start("climb", "7", 4)
	main.play.bot = RouteBot.new()
	while main.play.boss_health() > 0.6:
		await frames(1)
	await hands.tap_key(KEY_ESCAPE)
	var before = main.play.snapshot()
	await relaunch()
	await choose("Continue")
	check_eq(main.play.snapshot(), before)
	check(main.hud.get_node("%Boss").visible and not main.hud.get_node("%Title").visible)
	check_near(main.hud.get_node("%Health").value, main.play.boss_health(), 0.01)
	check_near(main.hud.get_node("%Wound").value, main.play.boss_health(), 0.01)
	await choose("Resume")
	main.play.bot = RouteBot.new()
	main.play.run.lives = main.play.run.rules.max_lives
	while main.is_playing() and main.play.boss_name():
		await frames(1)
	check(main.is_playing())


func test_closing_in_the_wipe_to_the_result_keeps_the_score_and_leaks_nothing():
	await start()
	var outcomes = []
	main.session.ended.connect(func(outcome): outcomes.append(weakref(outcome)))
	main.play.run.lives = 1
	main.play.run.score.points = 500
	await run_out_of_time()
	while not main.changing:
		await frames(1)
	await close()
	check_eq(outcomes[0].get_ref(), null)
	check_eq(read_file("scores.json").scores.size(), 1)


func test_the_main_menu_keeps_the_run():
	await start()
	await roll()
	await hands.tap_key(KEY_ESCAPE)
	var before = main.play.snapshot()
	await choose("MainMenu")
	await choose("Continue")
	check_eq(main.play.snapshot(), before)


func test_a_new_run_asks_before_it_ends_the_saved_one_and_keeps_its_score():
	await start()
	main.play.run.score.points = 500
	await hands.tap_key(KEY_ESCAPE)
	await relaunch(["--mode", "climb"])
	check(top() is Dialog, "the command line asks too")
	await hands.tap_key(KEY_ENTER)
	check(top() is TitleScreen, "the safe answer has the focus")
	check_eq(saved_run().mode, "arcade")
	await choose("NewGame")
	await choose("Confirm")
	check_eq(saved_run().mode, "climb")
	check_eq(main.storage.scores.top("arcade")[0].points, 500)


func test_a_finished_run_is_scored_and_cannot_be_continued():
	Settings.low_inertia = true
	await start()
	await lose_run(900)
	check_eq(control("Standing").text, "New best! · Assisted")
	await relaunch()
	check(not control("Continue").visible)
	await choose("Scores")
	check_eq(control("Rows").get_child_count(), 0, "Climb has its own table")
	await choose("Arcade")
	check_eq(control("Points").text, "900")
	check(control("Assisted").visible)
	await choose("Button")
	check_eq(main.play.run.seed, 7, "a score replays its seed")


func test_the_same_seed_races_the_ghost():
	await start()
	await roll(120)
	await lose_run(100)
	check(not main.session.ghost.visible)
	await choose("SameSeed")
	await roll(30)
	check(main.session.ghost.visible)


func test_only_the_first_daily_counts_even_after_continue():
	await launch(["--mode", "daily"])
	await lose_run(100)
	await choose("Again")
	check("practice" in control("Message").text)
	await choose("Confirm")
	await relaunch()
	await choose("Continue")
	await choose("Resume")
	await lose_run(5000)
	check_eq(control("Standing").text, "Practice")
	check_eq(main.storage.scores.top("daily").map(func(score): return score.points), [100])


func test_a_damaged_or_newer_file_is_told_in_the_players_language():
	write_file("settings.json", '{"format": 1, "language": "fr"}')
	write_file("run.json", '{"format": 1, "game": {"ru')
	write_file("scores.json", '{"format": 99}')
	await launch()
	check("run.json était endommagé" in control("Message").text)
	check("scores.json provient" in control("Message").text)
	await hands.tap_key(KEY_ENTER)
	check(top() is TitleScreen)


func test_a_failed_save_is_told_and_leaving_asks_first():
	await start()
	block_writes()
	await hands.tap_key(KEY_ESCAPE)
	var notice = main.get_node("%Notice")
	check(notice.visible and "run.json could not be saved" in notice.get_node("%Text").text)
	await settle()
	await choose("Exit")
	check_eq(quits, [])
	await choose("Confirm")
	check_eq(quits, [0])


func test_game_over_keeps_the_run_until_its_score_is_written():
	await start()
	block_writes("scores.json")
	await lose_run(900)
	var told = main.get_node("%Notice/%Text").text
	check("scores.json could not be saved" in told and "The run is kept" in told, told)
	await close()
	allow_writes("scores.json")
	await launch()
	await choose("Continue")
	await choose("Resume")
	while top() is not ResultScreen:
		await frames(1)
	check_eq(read_file("scores.json").scores.map(func(score): return score.points), [900.0])
	check(not main.storage.has_run())


func test_a_new_run_asks_again_if_the_old_score_cannot_be_written():
	await start()
	main.play.run.score.points = 500
	await hands.tap_key(KEY_ESCAPE)
	await relaunch()
	block_writes("scores.json")
	await choose("NewGame")
	await choose("Confirm")
	check_eq(control("Heading").text, "The score could not be saved")
	await choose("Cancel")
	check_eq(saved_run().score.points, 500)


func test_every_notice_has_its_time_on_the_screen():
	await launch()
	var seen = {}
	for number in 5:
		main.get_node("%Notice").say(str(number))
	while main.get_node("%Notice").visible:
		for line in main.get_node("%Notice/%Text").text.split("\n"):
			seen[line] = seen.get(line, 0) + 1
		await frames(1)
	check(seen.size() == 5 and seen.values().min() > 300, str(seen))


func test_a_released_run_goes_on_and_ends_among_the_released_scores():
	for file in ["run.json", "scores.json"]:
		write_file(file, FileAccess.get_file_as_string("res://tests/storage/format_1/" + file))
	await launch()
	await choose("Continue")
	await choose("Resume")
	check_eq(main.play.run.floor_number, 4)
	await lose_run(1000)
	check_eq(control("Standing").text, "Place 2")
	await choose("MainMenu")
	await choose("Scores")
	check_eq([control("Rows").get_child_count(), control("EarlierRows").get_child_count()], [0, 3])
	check(control("Earlier").visible)


func test_a_run_without_points_is_no_best():
	await start()
	await lose_run(0)
	check(not control("Standing").visible)
