extends GameCase


func reach_the_summit():
	await launch(["--mode", "climb", "--seed", "7", "--level", "20"])
	await settle()
	await roll(5)
	var world = main.play.world
	world.boss.take_hit(world.boss.full_health)
	main.play.run.protection = Ticks.of(60.0)
	main.play.ball.place(world.exit())
	for frame in 600:
		await frames(1)
		if top():
			break
	await settle()
	check(top() is EndingScreen and main.play.run.won)


func test_the_ending_plays_through_to_the_story_and_resting_ends_the_run_as_won():
	await reach_the_summit()
	top().daybreak.age = Daybreak.FULL_DAY
	await frames(2)
	check(control("Caption").modulate.a > 0.0 and control("Title").text)
	top().daybreak.age = 60.0
	await settle()
	check(top() is SummitScreen)
	check_eq(control("Strata").get_child_count(), 3, "one stratum was climbed")
	await choose("Rest")
	check(top() is ResultScreen and top().outcome.won)
	check_eq([top().outcome.floor_reached, main.storage.has_run()], [20, false])


func test_a_run_closed_at_the_summit_comes_back_to_the_choice_and_may_climb_on():
	await reach_the_summit()
	await choose("Skip")
	await relaunch()
	await choose("Continue")
	check(top() is SummitScreen)
	await choose("ClimbOn")
	main.play.bot = RouteBot.new()
	await frames(240)
	check_eq([top(), main.play.run.floor_number, main.play.run.won], [null, 21, true])


func test_a_whole_climb_is_told_with_no_scrolling_and_its_relics_on_one_line():
	var sample = "res://tests/storage/format_2/runs/summit.json"
	write_file("run.json", FileAccess.get_file_as_string(sample))
	await launch()
	await choose("Continue")
	check_eq(control("Strata").get_child_count(), 5 * 3)
	for language in ["en", "uk"]:
		Settings.language = language
		for shape in ["16x9_small", "20x9_phone", "9x20_phone"]:
			var spec = ScreenTour.SHAPES[shape]
			get_window().size = spec[0]
			main.get_node("%Display").fit(spec[1], spec[2])
			await frames(10)
			check(control("Body").size.y <= control("Scroll").size.y, language + shape)
			check_eq(control("Relics").get_line_count(), 1, language + shape)
