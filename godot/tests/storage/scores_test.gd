extends "storage_case.gd"

const BIG_SEED = 9223372036854775807


func points_of(storage, mode):
	return storage.scores.top(mode).map(func(score): return score.points)


func test_each_mode_keeps_its_ten_best():
	var storage = restart()
	for points in range(10, 110, 10):
		check_eq(storage.record(Score.new("climb", 1, points, 2)), 1)
	check_eq(storage.record(Score.new("climb", 1, 5, 9)), 0)
	check_eq(storage.record(Score.new("climb", 1, 90, 2)), 3, "behind the earlier tie")
	check_eq(storage.record(Score.new("arcade", 1, 5, 3)), 1)
	storage = restart()
	check_eq(points_of(storage, "climb"), [100, 90, 90, 80, 70, 60, 50, 40, 30, 20])
	check_eq(points_of(storage, "arcade"), [5])
	check_eq(Run.MODE_NAMES.map(storage.scores.best_floor), [3, 9, 0])


func test_two_windows_keep_each_others_scores_and_dailies():
	var first = restart()
	var second = Storage.new()
	second.folder = folder
	add_child(second)
	second.open()
	check(first.begin_run("daily", 20270131))
	check(not second.begin_run("daily", 20270131))
	first.record(Score.new("climb", 1, 10, 2))
	second.record(Score.new("climb", 2, 20, 2))
	check_eq(points_of(restart(), "climb"), [20, 10])


func test_a_score_keeps_its_seed_and_its_assisted_mark():
	var score = Score.new("climb", BIG_SEED, 123456789012, 4, true)
	restart().record(score)
	var kept = restart().scores.top("climb")[0]
	check_eq([kept.run_seed, kept.points, kept.assisted], [BIG_SEED, 123456789012, true])
	check_eq(kept.date, score.date)


func test_only_the_first_try_at_a_daily_counts():
	check(restart().begin_run("daily", 20270131))
	check_eq(restart().record(Score.new("daily", 20270131, 100, 2)), 1, "also if continued")
	var storage = restart()
	check(storage.scores.tried_daily(20270131))
	check(not storage.begin_run("daily", 20270131))
	check_eq(storage.record(Score.new("daily", 20270131, 900, 8)), 0)
	check(storage.begin_run("daily", 20270201))
	check_eq(storage.record(Score.new("daily", 20270201, 50, 1)), 2)
	check_eq(points_of(storage, "daily"), [100, 50])
	check_eq(storage.scores.best_floor("daily"), 2)


func test_quitting_a_daily_gives_no_second_try():
	restart().begin_run("daily", 20270131)
	var storage = restart()
	check(not storage.begin_run("daily", 20270131))
	check_eq(storage.record(Score.new("daily", 20270131, 900, 8)), 0)


func test_years_of_dailies_still_fit_the_file():
	var book = ScoreBook.new()
	for day in 1000:
		book.begin_daily(day)
	check_eq(JsonShape.problem(book.to_data(), ScoreBook.shape()), "")
	check(book.tried_daily(999))


func test_the_format_1_sample_opens():
	put("scores.json", FileAccess.get_file_as_string("res://tests/storage/format_1/scores.json"))
	var storage = restart()
	check_eq(points_of(storage, "climb"), [5200, 800])
	check(storage.scores.top("climb")[0].assisted)
	check_eq(storage.scores.top("arcade")[0].run_seed, BIG_SEED)
	check_eq(storage.scores.best_floor("climb"), 7)
	check(storage.scores.tried_daily(20270131))
	check_eq(problems, [])
