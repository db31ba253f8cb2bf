extends "saved_play_case.gd"

var sample = FileAccess.get_file_as_string("res://tests/storage/format_1/run.json")


func test_a_run_comes_back_from_its_file_exactly():
	var play = new_play(RouteBot.new())
	var continued = new_play()
	continued.process_mode = PROCESS_MODE_DISABLED
	continued.position.x = 10_000
	for number in range(5, 9):
		play.start(PlayCase.options(Run.Mode.CLIMB, 9223372036854775807, number))
		await roll(play, 150)
		var snapshot = play.snapshot()
		check(restart().save_run(snapshot))
		check_eq(continued.restore(restart().load_run()), "")
		check_eq(continued.snapshot(), snapshot, play.kind)
	check_eq(problems, [])


func test_the_format_1_sample_opens_with_its_own_level():
	put("run.json", sample)
	var storage = restart()
	var play = new_play()
	check_eq(problems, [])
	check_eq(play.restore(storage.load_run()), "")
	check_eq([play.run.seed, play.run.floor_number, play.run.floor_ticks], [7, 4, 360])
	check(storage.load_run_recording().covers(4, 2.9))


func test_a_save_opens_when_its_seed_no_longer_gives_its_level():
	var data = JSON.parse_string(sample)
	data.game.run.seed = "8"
	put("run.json", JSON.stringify(data))
	var play = new_play()
	check_eq(play.restore(restart().load_run()), "")
	check_eq(play.level.to_text(), GeneratedLevel.from_json(data.game.floor.level).to_text())


func test_a_run_that_play_would_refuse_falls_back_to_the_previous_one():
	var data = JSON.parse_string(sample)
	data.game.ball.position = [0, 0]
	put("run.json.previous", sample)
	put("run.json", JSON.stringify(data))
	check_eq(restart().load_run().ball.position, JSON.parse_string(sample).game.ball.position)
	check_eq(problems, ["RECOVERED run.json"])


func test_a_cleared_run_is_gone_for_good():
	put("run.json", sample)
	var storage = restart()
	storage.save_run(storage.load_run())
	check(storage.has_run())
	storage.clear_run()
	check(not storage.has_run() and not restart().has_run())
	check_eq(files(), [])


func test_a_newer_run_is_refused_and_outlives_a_whole_game():
	const LATER = '{"format": 99, "game": "of a later release"}'
	put("run.json", LATER)
	var storage = restart()
	check(not storage.has_run())
	check(not storage.save_run(JSON.parse_string(sample).game))
	storage.clear_run()
	check_eq(problems, ["NEWER run.json", "NEWER run.json", "NEWER run.json"], "each time")
	check_eq(files().map(text_of), [LATER])


func test_two_windows_lose_neither_run():
	put("run.json", sample)
	var first = restart()
	var second = another_window()
	var theirs = first.load_run().duplicate(true)
	theirs.id = "theirs"
	theirs.run.score.points = 70
	check(second.save_run(theirs))
	first.end_run(first.load_run().id)
	check_eq(first.load_run().id, "theirs", "a game over erases only its own run")
	check_eq(restart().scores.top("climb", 1).map(func(score): return score.points), [200])


func test_a_daily_begun_in_format_1_still_counts():
	put("run.json", sample.replace('"mode":"climb"', '"mode":"daily"'))
	var dailies = [{"seed": "7", "open": true}]
	put(
		"scores.json",
		JSON.stringify({format = 1, scores = [], best_floors = [], dailies = dailies})
	)
	check(restart().record_saved_run())
	check_eq(restart().scores.top("daily", 1).size(), 1)


func test_released_runs_of_every_kind_go_on_from_their_moment():
	const RUNS = "res://tests/storage/format_1/runs"
	var play = new_play(RouteBot.new())
	for file in DirAccess.get_files_at(RUNS):
		put("run.json", FileAccess.get_file_as_string(RUNS.path_join(file)))
		var old = JSON.parse_string(text_of("run.json")).game
		var storage = restart()
		check_eq(play.restore(storage.load_run()), "", file)
		var now = [play.run.floor_number, play.run.lives, play.run.score.points]
		check_eq(now, [old.run.floor_number, old.run.lives, old.run.score.points].map(roundi), file)
		check_eq(play.ball.position, Fields.to_point(old.ball.position), file)
		check_eq(play.held_keys().size(), old.floor.doors.held.size(), file)
		var path = storage.load_run_recording()
		check(path.fits(play.run.floor_number, play.level), file)
		var todays = play.course().plan(play.run.seed, play.run.floor_number).generate()
		check_eq(path.fits(play.run.floor_number, todays), old.run.mode == "arcade", file)
		await physics_ticks(150)
		check(storage.save_run(play.snapshot()) and restart().has_run(), file)
	check_eq(problems, [])


func test_format_2_runs_open_whole_in_mid_boss_and_between_floors():
	const RUNS = "res://tests/storage/format_2/runs"
	var play = new_play()
	for file in DirAccess.get_files_at(RUNS):
		put("run.json", FileAccess.get_file_as_string(RUNS.path_join(file)))
		var saved = JSON.parse_string(text_of("run.json")).game
		check_eq(play.restore(restart().load_run()), "", file)
		var now = JSON.parse_string(JSON.stringify(play.snapshot(), "", false, true))
		for field in saved.run:
			check_eq(now.run[field], saved.run[field], "%s %s" % [file, field])
		check_eq([now.phase, now.build], [saved.phase, saved.build], file)
		if file.get_basename() in ThingKinds.names():
			check_eq(play.boss_name(), file.get_basename())
			check(play.boss_health() < 0.5 and play.run.relics, file)
	check_eq(problems, [])


func test_an_abandoned_daily_leaves_its_line_to_share_but_practice_does_not():
	var endings = {"summit": "🟩☀️", "daily_choosing": " 🟩🟩💀", "geode": "🟩💀"}
	for file in endings:
		var path = "res://tests/storage/format_2/runs/%s.json" % file
		var game = JSON.parse_string(FileAccess.get_file_as_string(path)).game
		var day = 20270101 + endings.keys().find(file)
		game.id = file
		game.run.merge({"mode": "daily", "seed": str(day)}, true)
		game.run.story.map(func(entry): entry.lives_lost = 0)
		var storage = restart()
		storage.clear_run()
		storage.begin_run("daily", day, game.id)
		check(storage.save_run(game) and storage.record_saved_run())
		var line = restart().scores.daily_line(day)
		check(line.ends_with(endings[file]) and Words.points(game.run.score.points) in line, line)
		check_eq(line.count("🟩"), game.run.story.size(), file)
		game.run.score.points += 1
		for other in [{"id": "another window's"}, {"id": "second try", "practice": true}]:
			storage = restart()
			check(storage.save_run(game.merged(other, true)) and storage.record_saved_run())
			check_eq(restart().scores.daily_line(day), line, other.id)
	check_eq(problems, [])
