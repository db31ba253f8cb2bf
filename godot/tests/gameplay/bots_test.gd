extends PlayCase


func test_each_bot_clears_the_first_floor_and_a_better_one_sooner():
	var reports = []
	play.floor_finished.connect(reports.append)
	var seconds = [0.0, 0.0, 0.0]
	for run_seed in [5, 6, 7]:
		for index in BotSkill.NAMES.size():
			play.bot = RouteBot.new(BotSkill.NAMES[index])
			play.start(options(Run.Mode.CLIMB, run_seed))
			seconds[index] += (await play.floor_finished).seconds
	check(reports.all(func(report): return report.cleared))
	check(seconds[0] < seconds[1] and seconds[1] < seconds[2], str(seconds))
	check_eq([reports[0].stratum, reports[0].relics], ["cinder", []])
	check(reports[0].lit > 0 and "brazier" in reports[0].things)


func test_a_bot_that_seeks_fire_times_its_run_and_one_that_avoids_it_passes_unlit():
	for skill in ["expert", "newcomer"]:
		await enter(box(40))
		play.bot = RouteBot.new(skill)
		add_thing("vents", Vector2(240, 32), {"cells": [[13, 2], [15, 2]], "beats": [1, 1]})
		await play.floor_finished
		check_eq([times("catch"), deaths], [int(skill == "expert"), []], skill)
		play.bot = hand
