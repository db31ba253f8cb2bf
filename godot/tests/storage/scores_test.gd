extends "storage_case.gd"

const BIG_SEED = 9223372036854775807


func points_of(storage, mode, edition := Score.EDITION):
	return storage.scores.top(mode, edition).map(func(score): return score.points)


## Returns the score's place.
func enter(storage, mode, points, run_id := "", run_seed := 1, floor_number := 2):
	var score = Score.new(mode, run_seed, points, floor_number)
	score.run_id = run_id
	check(storage.record(score))
	return storage.scores.place_of(score)


func test_each_mode_keeps_its_ten_best():
	var storage = restart()
	for points in range(10, 110, 10):
		check_eq(enter(storage, "climb", points), 1)
	check_eq(enter(storage, "climb", 5, "", 1, 9), 0)
	check_eq(enter(storage, "climb", 90), 3, "behind the earlier tie")
	check_eq(enter(storage, "arcade", 5, "", 1, 3), 1)
	storage = restart()
	check_eq(points_of(storage, "climb"), [100, 90, 90, 80, 70, 60, 50, 40, 30, 20])
	check_eq(points_of(storage, "arcade"), [5])
	check_eq(Run.MODE_NAMES.map(storage.scores.best_floor), [3, 9, 0])


func test_no_points_are_no_score():
	check_eq(enter(restart(), "climb", 0), 0)
	check_eq(points_of(restart(), "climb"), [])


func test_a_run_has_one_place_however_often_it_is_entered():
	for points in [10, 30, 30, 20]:
		enter(restart(), "climb", points, "a")
	check_eq(points_of(restart(), "climb"), [30])


func test_two_windows_keep_each_others_scores_and_dailies():
	var first = restart()
	var second = another_window()
	check(first.begin_run("daily", 20270131, "a"))
	check(not second.begin_run("daily", 20270131, "b"))
	enter(first, "climb", 10)
	enter(second, "climb", 20)
	check_eq(enter(second, "daily", 900, "b", 20270131), 0)
	check_eq(enter(first, "daily", 100, "a", 20270131), 1)
	check_eq(points_of(restart(), "climb"), [20, 10])
	check_eq(points_of(restart(), "daily"), [100])


func test_a_score_that_could_not_be_written_goes_with_the_next():
	var storage = restart()
	scratch.make_dir("scores.json" + SaveFile.draft_suffix)
	check(not storage.record(Score.new("climb", 1, 10, 2)))
	scratch.remove("scores.json" + SaveFile.draft_suffix)
	enter(another_window(), "climb", 20)
	enter(storage, "climb", 30)
	check_eq(points_of(restart(), "climb"), [30, 20, 10])


func test_a_score_keeps_its_seed_and_its_assisted_mark():
	var score = Score.new("climb", BIG_SEED, 123456789012, 4, true)
	restart().record(score)
	var kept = restart().scores.top("climb")[0]
	check_eq([kept.run_seed, kept.points, kept.assisted], [BIG_SEED, 123456789012, true])
	check_eq(kept.date, score.date)


func test_only_the_first_try_at_a_daily_counts():
	check(restart().begin_run("daily", 20270131, "a"))
	check_eq(enter(restart(), "daily", 100, "a", 20270131), 1, "also if continued")
	var storage = restart()
	check(storage.scores.tried_daily(20270131))
	check(not storage.begin_run("daily", 20270131, "b"))
	check_eq(enter(storage, "daily", 900, "b", 20270131, 8), 0)
	check(storage.begin_run("daily", 20270201, "c"))
	check_eq(enter(storage, "daily", 50, "c", 20270201, 1), 2)
	check_eq(points_of(storage, "daily"), [100, 50])
	check_eq(storage.scores.best_floor("daily"), 2)


func test_quitting_a_daily_gives_no_second_try():
	restart().begin_run("daily", 20270131, "a")
	var storage = restart()
	check(not storage.begin_run("daily", 20270131, "b"))
	check_eq(enter(storage, "daily", 900, "b", 20270131), 0)


func test_years_of_dailies_still_fit_the_file():
	var book = ScoreBook.new()
	for day in 1000:
		book.begin_daily(day, "a")
	check_eq(JsonShape.problem(book.to_data(), ScoreBook.shape()), "")
	check(book.tried_daily(999))


func test_the_format_1_sample_opens_and_stays_apart_from_new_scores():
	put("scores.json", FileAccess.get_file_as_string("res://tests/storage/format_1/scores.json"))
	for points in range(1, 12):
		check_eq(enter(restart(), "climb", points), 1)
	var storage = restart()
	check_eq(points_of(storage, "climb", 1), [5200, 800])
	check(storage.scores.top("climb", 1)[0].assisted)
	check_eq(storage.scores.top("arcade", 1)[0].run_seed, BIG_SEED)
	check_eq([storage.scores.best_floor("climb", 1), storage.scores.best_floor("climb")], [7, 2])
	check(not storage.begin_run("daily", 20270131, "a"))
	check_eq(problems, [])


func test_a_file_that_was_left_alone_is_read_before_it_is_written():
	enter(restart(), "climb", 500, "a")
	var good = text_of("scores.json")
	put("scores.json", '{"format": 99}')
	var storage = restart()
	put("scores.json", good)
	enter(storage, "climb", 100, "b")
	check_eq(points_of(restart(), "climb"), [500, 100])
