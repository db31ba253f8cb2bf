extends "storage_case.gd"


func resting_at(place):
	var run = GhostRun.new()
	run.record(1, 1.0, place)
	return run


func test_the_best_run_on_a_seed_is_its_ghost():
	var storage = restart()
	for points in [50, 70, 60]:
		storage.record(Score.new("climb", -7, points, 1), resting_at(Vector2(points, 8)))
	storage = restart()
	check_eq(storage.load_ghost("climb", -7).position_at(1, 0.5), Vector2(70, 8))
	check_eq(storage.load_ghost("arcade", -7), null)
	check_eq(storage.load_ghost("climb", 7), null)


func test_old_ghosts_go_but_not_those_of_the_best_scores():
	var storage = restart()
	storage.ghost_limit = 3
	for run_seed in range(10, 30):
		storage.record(Score.new("climb", run_seed, 100 - run_seed, 1), resting_at(Vector2.ONE))
	var kept = range(10, 30).filter(func(run_seed): return storage.load_ghost("climb", run_seed))
	check_eq(kept, range(10, 20) + range(26, 30))
	check_eq(files("ghosts").size(), kept.size())


func test_the_format_1_sample_opens_and_a_damaged_one_is_reported():
	var sample = FileAccess.get_file_as_string("res://tests/storage/format_1/ghosts/climb_7.json")
	put("ghosts/climb_7.json", sample)
	put("ghosts/climb_8.json", sample.replace("8000", "80zz"))
	var storage = restart()
	var ghost = storage.load_ghost("climb", 7)
	check_eq(ghost.position_at(1, 0.0), Vector2(32, 176))
	check_near(ghost.position_at(1, 0.1), Vector2(35.25, 176), 1e-4)
	check(ghost.covers(2, 0.0))
	check_eq(storage.load_ghost("climb", 8), null)
	check_eq(problems, ["LOST ghosts/climb_8.json"])


func test_a_new_ghost_needs_not_beat_an_old_one_which_keeps_the_floors_beyond_it():
	var sample = FileAccess.get_file_as_string("res://tests/storage/format_1/ghosts/climb_7.json")
	put("ghosts/climb_7.json", sample)
	restart().record(Score.new("climb", 7, 10, 1), resting_at(Vector2(8, 8)))
	var ghost = restart().load_ghost("climb", 7)
	check_eq(ghost.position_at(1, 0.0), Vector2(8, 8))
	check_eq(ghost.position_at(2, 0.0), Vector2(32, 224))
	check_eq(text_of("ghosts/climb_7.json"), sample)
