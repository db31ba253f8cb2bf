extends "fuzz_case.gd"

const CASES = 300


func test_damaged_settings_leave_settings_that_work_and_save():
	for case in CASES:
		restart_damaged("settings.json", sample("settings.json"))
		for action in Bindings.ACTIONS:
			for slot in Bindings.Slot.values():
				check(Controls.bindings.label(action, slot))
		check_eq(SettingsJson.apply(SettingsJson.to_data()), PackedStringArray())
		if not survived(text_of("settings.json")):
			return


func test_damaged_scores_leave_a_table_that_takes_more():
	for case in CASES:
		var storage = restart_damaged("scores.json", sample("scores.json", 1 + case % 2))
		var input = text_of("scores.json")
		var day = 7_654_000 + case
		storage.begin_run("daily", day, "")
		storage.record(Score.new("daily", day, 1000, 3))
		problems.erase("RECOVERED scores.json")
		var kept = restart().scores.top("daily").map(func(score): return score.run_seed)
		check(day in kept or "NEWER scores.json" in problems, input)
		check("RECOVERED scores.json" not in problems, input)
		if not survived(input):
			return


func test_damaged_progress_leaves_feats_that_can_be_shown_and_won():
	var good = FileAccess.get_file_as_string("res://tests/storage/progress.json")
	for case in CASES / 2.0:
		var storage = restart_damaged("progress.json", good)
		var input = text_of("progress.json")
		var progress = storage.progress
		check(progress.knight() in Knights.names() and progress.rank() <= progress.open_rank())
		var feat = progress.nearest(1)[0]
		progress.count(feat, "fuzz", feat.goal, "fuzz")
		progress.choose(progress.knight(), 0)
		storage.save_progress()
		problems.erase("RECOVERED progress.json")
		check(restart().progress.has_won(feat) or "NEWER progress.json" in problems, input)
		check("RECOVERED progress.json" not in problems, input)
		if not survived(input):
			return


func test_a_damaged_ghost_plays_or_is_refused():
	const FILE = "ghosts/climb_7.json"
	restart()
	for case in CASES:
		restart_damaged(FILE, sample(FILE), play_ghost)
		if not survived(text_of(FILE)):
			return


func play_ghost(storage):
	var ghost = storage.load_ghost("climb", 7)
	for tick in 40 if ghost else 0:
		for number in [1, 2]:
			if ghost.covers(number, tick / 120.0):
				check(ghost.position_at(number, tick / 120.0).is_finite())
