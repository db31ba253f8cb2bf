extends "addon_case.gd"

const SLOW = {"width": 700, "height": 700, "locks": 3}


func finish(generator):
	await until(func(): return not generator.is_generating())


func test_it_gives_the_level_of_generate_from_the_settings_at_the_call():
	for type in GENERATORS:
		var generator = add(type, {"seed": 11})
		var expected = generator.generate().to_json()
		var levels = record(generator.generated)
		generator.generate_async()
		generator.seed = 12
		check(levels.is_empty() and generator.is_generating())
		await finish(generator)
		check_eq(levels.map(func(level): return level.to_json()), [expected], type)


func test_bad_settings_fail_later_so_that_the_signal_can_be_awaited():
	var generator = add("CaveGenerator", {"width": 1 << 40})
	generator.generate_async()
	var reasons = record(generator.failed)
	await finish(generator)
	check_eq(reasons, [generator.last_error])
	check("width" in generator.last_error)


func test_a_cancelled_job_emits_nothing():
	var generator = add("EllerMazeGenerator")
	var seen = [record(generator.generated), record(generator.failed)]
	generator.generate_async()
	generator.cancel()
	check(not generator.is_generating())
	var later = add("EllerMazeGenerator", SLOW)
	later.generate_async()
	await finish(later)
	check_eq(seen, [[], []])


func test_asking_again_gives_only_the_latest_level():
	var generator = add("EllerMazeGenerator", SLOW)
	var levels = record(generator.generated)
	for number in 4:
		generator.seed = number
		generator.generate_async()
	await finish(generator)
	generator.generate_async()
	generator.seed = 9
	generator.generate()
	await frames(3)
	check_eq(levels.map(func(level): return level.seed), [3, 9])


func test_a_generator_may_be_freed_in_mid_job():
	var generator = make("EllerMazeGenerator", SLOW)
	var levels = record(generator.generated)
	generator.generate_async()
	generator.free()
	var later = add("EllerMazeGenerator", SLOW)
	later.generate_async()
	await finish(later)
	check_eq(levels, [])


func test_it_works_outside_the_tree_and_in_a_pause():
	get_tree().paused = true
	var generator = LockKeyGenerator.new()
	var levels = record(generator.generated)
	generator.generate_async()
	await finish(generator)
	generator.free()
	check_eq(levels.size(), 1)


func test_a_saved_level_loads_on_the_engines_threads():
	ResourceSaver.save(hall(), "user://threaded.tres")
	ResourceLoader.load_threaded_request("user://threaded.tres")
	var status = ResourceLoader.load_threaded_get_status.bind("user://threaded.tres")
	await until(func(): return status.call() != ResourceLoader.THREAD_LOAD_IN_PROGRESS)
	check_eq(ResourceLoader.load_threaded_get("user://threaded.tres").to_json(), hall().to_json())


func test_the_users_own_threads_may_generate_and_share_a_level():
	var shared = generate("LockKeyGenerator")
	var work = func():
		var generator = LockKeyGenerator.new()
		var text = generator.generate().to_text()
		generator.free()
		var steps = 0
		for query in 300:
			steps += shared.get_distance(shared.start, shared.keys[query % 6].at, [query % 6])
		return [text, shared.doors.size(), steps]
	var threads = [Thread.new(), Thread.new(), Thread.new()]
	for thread in threads:
		thread.start(work)
	var expected = work.call()
	for thread in threads:
		check_eq(thread.wait_to_finish(), expected)


func test_handlers_may_call_back():
	var generator = add("EllerMazeGenerator", {"width": 0})
	var levels = record(generator.generated)
	generator.failed.connect(
		func(_reason):
			generator.width = 4
			generator.generate()
	)
	generator.generated.connect(
		func(level):
			generator.seed += 1
			if level.seed < 2:
				generator.generate_async()
	)
	generator.generate_async()
	await finish(generator)
	check_eq(levels.map(func(level): return level.seed), [0, 1, 2])
