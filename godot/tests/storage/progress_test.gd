extends "storage_case.gd"

const FILE = "progress.json"

var sample = FileAccess.get_file_as_string("res://tests/storage/progress.json")
var thief = feat("fire_thief")


static func feat(named) -> Feat:
	return load(Feat.FOLDER + named + ".tres")


func steal(storage, run_id, flames) -> bool:
	storage.progress.count(thief, run_id, flames, run_id)
	return storage.save_progress()


func test_a_stored_file_opens_whole_however_it_was_saved():
	for text in [sample, sample.replace("\n", "\r\n"), "\ufeff" + sample]:
		put(FILE, text)
		var progress = restart().progress
		check(progress.has_won(feat("bellows")) and progress.has_met("thing/slime"))
		check_eq([progress.count_of(thief), progress.count_of(feat("eternal_flame"))], [7, 9])
		check_eq([progress.knight(), progress.rank(), progress.open_rank()], ["heavy", 1, 1])
		check_eq(text_of(FILE), text.trim_prefix("\ufeff"), "reading changes nothing")
	check_eq(problems, [])


func test_two_windows_add_up_their_runs_and_count_a_shared_one_once():
	var first = another_window()
	var second = another_window()
	steal(first, "a", 2)
	steal(second, "b", 3)
	steal(first, "shared", 4)
	steal(second, "shared", 1)
	check_eq(restart().progress.count_of(thief), 9)


func test_a_window_puts_back_what_another_wrote_over():
	var first = another_window()
	steal(first, "a", 2)
	put(FILE, sample)
	check_eq(restart().progress.count_of(thief), 9)


func test_merging_in_any_order_and_twice_gives_the_same():
	var random = RandomNumberGenerator.new()
	random.seed = 1
	for case in 10:
		var copies = [Progress.new(), Progress.new(), Progress.new()]
		for step in 60:
			var copy = copies[step % 3]
			var chosen = copy.feats[random.randi() % copy.feats.size()]
			copy.count(chosen, str(random.randi() % 4), random.randi() % 5, "run")
			copy.meet(str(random.randi() % 30))
			copy.win_rank(random.randi() % 30, "run")
		var merged = [[0, 1, 2], [2, 1, 0, 2, 1]].map(
			func(order):
				var all = Progress.new()
				for index in order:
					all.merge(copies[index].to_data())
				return all
		)
		check_eq(merged[0].to_data(), merged[1].to_data())
		for one in merged[0].feats:
			check(copies.all(func(copy): return copy.count_of(one) <= merged[0].count_of(one)))


func test_what_a_full_disk_refused_is_written_later():
	var storage = restart()
	steal(storage, "a", 2)
	scratch.make_dir(FILE + SaveFile.draft_suffix)
	check(not steal(storage, "b", 3))
	check_eq(problems, ["WRITE_FAILED " + FILE])
	scratch.remove(FILE + SaveFile.draft_suffix)
	check_eq(restart().progress.count_of(thief), 5)


func test_a_newer_file_is_left_alone_and_a_damaged_one_is_kept():
	put(FILE, '{"format": 2}')
	check(not steal(restart(), "a", 2))
	after_each()
	check_eq([text_of(FILE), problems[0]], ['{"format": 2}', "NEWER " + FILE])
	problems.clear()
	put(FILE + ".previous", sample)
	put(FILE, sample.left(100))
	check_eq(restart().progress.count_of(thief), 7)
	check_eq([text_of(FILE + ".damaged-1"), problems], [sample.left(100), ["RECOVERED " + FILE]])


func test_feats_and_knights_that_this_release_lacks_are_kept():
	put(FILE, sample.replace("cannon", "later_feat").replace("heavy", "later_knight"))
	var storage = restart()
	check_eq(storage.progress.knight(), "plain")
	steal(storage, "a", 1)
	check("later_feat" in text_of(FILE) and "later_knight" in text_of(FILE))


func test_the_later_choice_stands_and_nothing_locked_can_be_chosen():
	put(FILE, sample)
	var first = another_window()
	var second = another_window()
	first.progress.choose("plain", 0)
	first.save_progress()
	steal(second, "b", 1)
	var progress = restart().progress
	check_eq([progress.knight(), progress.rank()], ["plain", 0])
	progress.choose("ember", 8)
	check_eq([progress.knight(), progress.rank()], ["plain", 1])


func test_ranks_open_one_after_another():
	var progress = Progress.new()
	progress.win_rank(2, "friend")
	check_eq([progress.open_rank(), progress.rank_opened_in("friend")], [0, 0])
	progress.win_rank(0, "a")
	progress.win_rank(0, "b")
	check_eq([progress.rank_opened_in("a"), progress.rank_opened_in("b")], [1, 0])
	for rank in 9:
		progress.win_rank(rank, "c")
	check_eq(progress.open_rank(), 8)


func test_the_nearest_feats_are_the_most_complete_then_the_lowest():
	put(FILE, sample)
	var names = restart().progress.nearest(4).map(func(near): return near.name)
	check_eq(names.slice(0, 3), ["eternal_flame", "fire_thief", "round_table"])
	check_eq(feat(names[3]).height, 1)


func test_scores_note_knight_rank_and_win_and_each_rank_has_its_ghost():
	var score = Score.new("climb", 7, 900, 21)
	score.note_climb({"knight": "heavy", "rank": 3, "won": true})
	var path = GhostRun.new()
	path.record(1, 0.0, Vector2.ONE)
	restart().record(score, path)
	var storage = restart()
	var kept = storage.scores.top("climb")[0]
	check_eq([kept.knight, kept.rank, kept.won], ["heavy", 3, true])
	check(storage.load_ghost("climb", 7, 3) and not storage.load_ghost("climb", 7))
