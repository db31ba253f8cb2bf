extends TestCase

const FakePage = preload("../shell/fake_page.gd")

var page = FakePage.new()
var problems = []
var random = RandomNumberGenerator.new()


func before_each():
	random.seed = 1
	page.install()


func after_each():
	FakePage.remove_any()


func file(named):
	var save_file = SaveFile.new("user://" + named, {})
	save_file.problem.connect(problems.append)
	return save_file


## Takes about [param size] characters in the store.
func noise(size):
	return {"noise": range(size / 8).map(func(_index): return random.randi())}


func test_a_file_is_kept_with_its_previous_copy_and_never_touches_the_disk():
	check(file("in_browser.json").write({"text": "old"}))
	check(file("in_browser.json").write({"text": "новий: é"}))
	check_eq(file("in_browser.json").read().text, "новий: é")
	check_eq(page.items.size(), 2)
	check(not FileAccess.file_exists("user://in_browser.json"))

	SaveFile.store.write("user://in_browser.json", "{".to_utf8_buffer())
	check_eq(file("in_browser.json").read().text, "old")
	check_eq(problems, [SaveFile.Problem.RECOVERED])
	file("in_browser.json").erase()
	check_eq(page.items.keys(), ["cinderball:user://in_browser.json.damaged-1"])


func test_a_folder_lists_only_its_own_files_and_only_this_games():
	page.items["other:user://a.json"] = "1:"
	for named in ["a.json", "ghosts/b.json"]:
		file(named).write({})
	check_eq(SaveFile.store.list("user://"), ["user://a.json"])
	check_eq(SaveFile.store.list("user://ghosts"), ["user://ghosts/b.json"])


func test_the_oldest_ghosts_make_room_and_then_a_write_is_refused_whole():
	page.room = 20_000
	for ghost in 8:
		check(file("ghosts/%d.json" % ghost).write(noise(4000)))
	var kept = SaveFile.store.list("user://ghosts")
	check("user://ghosts/7.json" in kept and "user://ghosts/0.json" not in kept, str(kept))
	var scores = noise(8000)
	check(file("scores.json").write(scores))
	check(SaveFile.store.has("user://ghosts/7.json"), "no more is given up than is needed")
	check_eq(problems, [])

	check(not file("scores.json").write(noise(30_000)))
	check_eq(problems, [SaveFile.Problem.STORAGE_FULL])
	check_eq(int(file("scores.json").read().noise[-1]), scores.noise[-1])
