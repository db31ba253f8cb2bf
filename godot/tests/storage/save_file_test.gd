extends "storage_case.gd"

const ONE = '{"format":1,"n":1}\n'
const TWO = '{"format":1,"n":2}\n'
const LATER = '{"format": 2, "n": "anything"}'


func open():
	var file = SaveFile.new(folder.path_join("a.json"), {"n": JsonShape.whole(0, 9)})
	file.problem.connect(func(kind): problems.append(SaveFile.Problem.find_key(kind)))
	return file


func test_a_save_keeps_the_one_before_it():
	check_eq(open().read(), {})
	for n in 3:
		check(open().write({"n": n}))
	check_eq(files(), ["a.json", "a.json.previous"])
	check_eq([text_of("a.json"), text_of("a.json.previous")], [TWO, ONE])
	check_eq(open().read().n, 2)
	check_eq(problems, [])


func test_every_step_of_a_cut_short_write_gives_the_old_save_or_the_new():
	var steps = [
		[{".tmp": '{"form'}, null],
		[{"": ONE, ".tmp": ""}, 1],
		[{"": ONE, ".tmp": TWO}, 1],
		[{".previous": ONE, ".tmp": TWO}, 2],
		[{".previous": ONE, ".tmp": '{"form'}, 1],
	]
	for step in steps:
		for file in files():
			scratch.remove(file)
		for suffix in step[0]:
			put("a.json" + suffix, step[0][suffix])
		check_eq(open().read().get("n"), step[1], str(step))
		check_eq(open().read().get("n"), step[1], "at the start after that too")
	check_eq(problems, [])


func test_a_damaged_file_is_kept_aside_and_the_previous_one_used():
	var damages = ["", TWO.left(9), "[]", '{"n":2}', '{"format":1,"n":"2"}', '{"format":0,"n":2}']
	damages.append(TWO + " ".repeat(SaveFile.MAX_BYTES))
	for damage in damages:
		put("a.json.previous", ONE)
		put("a.json", damage)
		problems.clear()
		check_eq(open().read().n, 1)
		check_eq(open().read().n, 1)
		check_eq(problems, ["RECOVERED"], "told once")
	for index in damages.size():
		check(text_of("a.json.damaged-%d" % (index + 1)) == damages[index])


func test_with_no_good_copy_both_are_kept_and_saving_goes_on():
	put("a.json", "junk")
	put("a.json.previous", "more junk")
	var file = open()
	check_eq(file.read(), {})
	check(file.write({"n": 1}))
	check_eq(problems, ["LOST"])
	check_eq(files().map(text_of), [ONE, "junk", "more junk"])


func test_damage_done_while_running_does_not_replace_the_previous_save():
	var file = open()
	file.write({"n": 1})
	file.write({"n": 5})
	put("a.json", "junk")
	file.write({"n": 2})
	check_eq(files().map(text_of), [TWO, "junk", ONE])


func test_a_failed_write_keeps_the_old_file_and_says_so():
	var file = open()
	file.write({"n": 1})
	for obstacle in ["a.json" + SaveFile.draft_suffix, "a.json.previous"]:
		scratch.make_dir(obstacle)
		check(not file.write({"n": 2}))
		scratch.remove(obstacle)
	check(not file.write({"n": 2, "padding": " ".repeat(SaveFile.MAX_BYTES)}))
	check_eq(problems, ["WRITE_FAILED", "WRITE_FAILED", "WRITE_FAILED"])
	check_eq(files().map(text_of), [ONE])
	check(file.write({"n": 2}))


func test_a_newer_file_is_refused_and_left_untouched():
	put("a.json", LATER)
	put("a.json.previous", ONE)
	var file = open()
	check_eq(file.read(), {})
	check(not file.write({"n": 2}))
	file.erase()
	check_eq(problems, ["NEWER", "NEWER", "NEWER"], "each refusal is told")
	check_eq(files().map(text_of), [LATER, ONE])
	scratch.remove("a.json")
	check(file.write({"n": 2}), "saving goes on once the file is moved away")


func test_a_newer_file_that_arrives_while_running_is_left_untouched():
	var file = open()
	file.write({"n": 1})
	put("a.json", LATER)
	check(not file.write({"n": 2}))
	check_eq(text_of("a.json"), LATER)
	check_eq(problems, ["NEWER"])


func test_an_erased_or_deleted_file_does_not_come_back():
	var file = open()
	file.write({"n": 1})
	file.write({"n": 2})
	scratch.remove("a.json")
	check_eq(open().read(), {})
	file.write({"n": 1})
	file.write({"n": 2})
	file.erase()
	check_eq(files(), [])
	check_eq(problems, [])


func test_another_windows_draft_is_left_alone():
	var file = open()
	file.write({"n": 1})
	put("a.json.theirs.tmp", '{"form')
	check(file.write({"n": 2}))
	check_eq(open().read().n, 2)
	check_eq(text_of("a.json.theirs.tmp"), '{"form')


func test_each_format_takes_the_migrations_after_it_and_no_others():
	var steps: Array[SaveFile.Migration] = [
		SaveFile.Migration.new({"a": TYPE_STRING}, func(old): return {"b": old.a + "2"}),
		SaveFile.Migration.new({"b": TYPE_STRING}, func(old): return {"c": old.b + "3"}),
	]
	var shape = {"c": TYPE_STRING, "d": JsonShape.optional(TYPE_BOOL)}
	var files_read = {
		'{"format":1,"a":"1"}': "123",
		'{"format":2,"b":"2"}': "23",
		'{"format":3,"c":"3"}': "3",
		'{"format":3,"c":"3","d":5}': null,
		'{"format":1,"b":"2"}': null,
		'{"format":4,"c":"4"}': null,
	}
	for text in files_read:
		scratch.remove("a.json.previous")
		put("a.json", text)
		var file = SaveFile.new(folder.path_join("a.json"), shape, steps)
		check_eq(file.read().get("c"), files_read[text], text)
		if files_read[text]:
			file.write({"c": "new"})
			check_eq(text_of("a.json"), '{"format":3,"c":"new"}\n')
			check_eq(text_of("a.json.previous"), text)
