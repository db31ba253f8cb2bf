extends GameCase
## What a run leaves behind, and the screens that show it.

var thief: Feat = load(Feat.FOLDER + "fire_thief.tres")


func catch_fire(times := 1):
	for time in times:
		main.play.world.tell(&"catch", main.play.ball.position)


func stolen():
	return main.storage.progress.count_of(thief)


func veteran():
	write_file("progress.json", FileAccess.get_file_as_string("res://tests/storage/progress.json"))
	await launch()


func words_in(node) -> String:
	var labels = node.find_children("*", "Label", true, false)
	var shown = labels.filter(func(label): return label.is_visible_in_tree())
	return "\n".join(shown.map(func(label): return label.text))


func test_a_killed_run_counts_and_continuing_it_counts_nothing_twice():
	await start("climb")
	catch_fire(2)
	main.session.save()
	catch_fire(3)
	await roll(250)
	# A kill gives no chance to save on the way out.
	main.storage.enabled = false
	await relaunch()
	check_eq(stolen(), 5)
	await choose("Continue")
	catch_fire(3)
	check_eq(stolen(), 5, "those were the same three")
	catch_fire()
	await choose("NewGame")
	await choose("Confirm")
	catch_fire()
	check_eq(stolen(), 7, "an abandoned run and the next")


func test_assists_and_typed_seeds_count_but_arcade_skipped_floors_and_the_title_do_not():
	Settings.low_inertia = true
	var runs = [[["climb"], 1], [["arcade"], 1], [["climb", "--level", "2"], 1], [["daily"], 2]]
	for run in runs:
		await launch(["--mode"] + run[0] + ([] if run[0][0] == "daily" else ["--seed", "7"]))
		catch_fire()
		check_eq(stolen(), run[1], str(run[0]))
		main.storage.clear_run()
		await close()
	await launch()
	main.get_node("%Backdrop").demo.world.tell(&"catch", Vector2.ZERO)
	check_eq(stolen(), 2)


func test_a_feat_is_told_over_the_score_and_the_result_lists_it_and_the_nearest():
	await start("climb")
	check(thief.unlocks not in main.play.run.relic_pool)
	catch_fire(thief.goal)
	check(thief.unlocks in main.play.run.relic_pool)
	check(read_file("progress.json").won.has("fire_thief"), "it is written at once")
	await frames(30)
	var toast = main.get_node("%Toast")
	check(thief.title in words_in(toast))
	check(toast.get_global_rect().end.y <= main.hud.get_node("%Dock").global_position.y)
	await frames(120)
	var prize = BookEntry.prize(thief.unlocks).title
	check(prize in words_in(toast))
	await lose_run(100)
	check(not toast.visible)
	check(thief.title in words_in(control("Prizes")) and prize in words_in(control("Prizes")))
	check_eq(control("Nearest").get_child_count(), 3)
	check_eq(control("Summary").text, "Climb · Floor 1 · Cinder")
	await hands.tap_key(KEY_ENTER)
	await settle()
	check(main.is_playing() and thief.unlocks in main.play.run.relic_pool)


func test_a_newcomer_has_nothing_to_choose_and_a_veteran_starts_with_one_press_too():
	await launch()
	check(not control("Knights").visible)
	await close()
	await veteran()
	await hands.tap_key(KEY_ENTER)
	await settle()
	check_eq([main.play.run.knight, main.play.run.rank], ["heavy", 1])
	main.pause()
	check_eq(control("Code").text, SeedCode.to_text(main.play.run.seed, 1))


func test_a_knight_and_a_rank_are_chosen_by_each_device_and_remembered():
	for device in ["keys", "pad", "mouse", "touch"]:
		await veteran()
		await choose("Knights")
		if device == "keys":
			for key in [KEY_LEFT, KEY_DOWN, KEY_LEFT, KEY_ENTER]:
				await hands.tap_key(key)
		elif device == "pad":
			var left = JOY_BUTTON_DPAD_LEFT
			for button in [left, JOY_BUTTON_DPAD_DOWN, left, JOY_BUTTON_A]:
				await hands.tap_button(button)
		else:
			var press = hands.click if device == "mouse" else hands.tap
			for row in ["Knights", "Ranks"]:
				await press.call(control(row).get_node("%Tiles").get_child(0))
			await press.call(control("Begin"))
		await settle()
		check_eq([main.play.run.knight, main.play.run.rank], ["plain", 0], device)
		check_eq(read_file("progress.json").choice.knight, "plain")
		main.storage.clear_run()
		await close()


func test_a_locked_knight_or_rank_says_what_opens_it_and_cannot_begin():
	await veteran()
	await choose("Knights")
	await hands.tap_key(KEY_RIGHT)
	check(main.storage.progress.feat_that_unlocks(Knights.names()[2]).about in words_in(top()))
	for key in [KEY_ENTER, KEY_LEFT, KEY_DOWN, KEY_RIGHT, KEY_ENTER]:
		await hands.tap_key(key)
	check(top() is KnightsScreen and control("Begin").disabled)
	check("Reach the summit at rank 1." in words_in(top()))


func test_a_typed_code_brings_its_own_rank():
	await veteran()
	for case in [["pznm ncdr", 0], ["PZNM-NCDR-R5", 5]]:
		await choose("Seed")
		control("Field").text = case[0]
		await choose("Climb")
		check_eq([main.play.run.seed, main.play.run.rank], [7, case[1]])
		await lose_run(100 + case[1])
		await choose("MainMenu")
	check_eq(main.storage.scores.top("climb")[0].rank, 5)
	await choose("Seed")
	control("Field").text = "PZNM-NCDR-R5"
	await choose("Arcade")
	check_eq(control("Problem").text, "Arcade has no ranks.")


func test_every_kind_of_thing_has_its_page():
	for kind in ThingKinds.names():
		var entry = BookEntry.thing(kind)
		check(entry.title and entry.about, kind)
		check(entry.icon and entry.icon.get_size() == Vector2(16, 16), kind)


func test_the_book_names_only_what_has_been_met():
	await start("climb")
	await lose_run()
	await choose("Book")
	check_eq(control("Rows").get_child_count(), 30)
	await hands.tap_key(KEY_RIGHT)
	var titles = []
	for tile in control("Tiles").get_children():
		tile.grab_focus()
		titles.append(control("Card").get_node("%Title").text)
	check_eq(titles.size(), ThingKinds.names().size())
	check("Slime" in titles and "Bellows" not in titles and "???" in titles, str(titles))
	await hands.tap_key(KEY_ESCAPE)
	check(top() is ResultScreen)


func test_a_daily_shows_its_rules_first_and_ends_in_a_line_to_share_and_no_code():
	await veteran()
	await choose("Daily")
	var day = top()._options.seed
	check(BookEntry.twist(Daily.twist(day)).about in words_in(top()))
	await choose("Confirm")
	var run = main.play.run
	check_eq([run.knight, run.twist, run.rank], [Daily.knight(day), Daily.twist(day), 0])
	check_eq(run.relic_pool, Relics.names())
	main.pause()
	check(not control("SeedRow").visible)
	await choose("Resume")
	await lose_run(1234)
	var line = "Cinderball %s · Floor 1 · %s 💀" % [Daily.date(day), Words.points(1234)]
	check_eq(control("SeedRow").text, line)
	await relaunch()
	check_eq(main.storage.scores.daily_line(day), line)
	await choose("Scores")
	await choose("Daily")
	check(SeedCode.to_text(day) not in words_in(top()))


func test_the_date_as_a_seed_gives_none_of_the_dailys_floors():
	await launch()
	for number in [1, 2]:
		var levels = []
		for mode in [Run.Mode.DAILY, Run.Mode.CLIMB, Run.Mode.ARCADE]:
			var options = NewRun.seeded(mode, 20270131)
			options.first_floor = number
			main.play.start(options)
			levels.append(main.play.level.get_rows())
		check(levels[0] != levels[1] and levels[0] != levels[2])


func test_a_month_of_dailies_brings_every_knight_and_twist():
	var days = range(20270101, 20270132)
	check(Knights.names().all(days.map(Daily.knight).has))
	check(Twists.names().all(days.map(Daily.twist).has))
