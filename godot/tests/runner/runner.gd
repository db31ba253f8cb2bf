extends Node
## Runs every `*_test.gd` suite under `res://tests`, or the tests whose `path::name` contains one
## of the arguments after `--`.

const ErrorLog = preload("error_log.gd")

var _log := ErrorLog.new()
var _filters := Array(OS.get_cmdline_user_args())
var _passed := 0
var _failed: PackedStringArray = []


func _ready():
	OS.add_logger(_log)
	print("Running tests")
	await get_tree().process_frame
	for path in _find_suites("res://tests"):
		await _run_suite(path)
	if _passed + _failed.size() == 0:
		_report("the filter", ["no test matches %s" % [_filters]])
	await _let_audio_finish()
	OS.remove_logger(_log)
	for id in _failed:
		print("failed: ", id)
	print("%d passed, %d failed" % [_passed, _failed.size()])
	get_tree().quit(0 if _failed.is_empty() else 1)


func _find_suites(folder: String) -> PackedStringArray:
	var suites: PackedStringArray = []
	for file in DirAccess.get_files_at(folder):
		if file.ends_with("_test.gd"):
			suites.append(folder.path_join(file))
	for child in DirAccess.get_directories_at(folder):
		suites.append_array(_find_suites(folder.path_join(child)))
	return suites


func _is_selected(id: String) -> bool:
	return _filters.is_empty() or _filters.any(func(filter): return filter in id)


## The names come from the text, so that a filtered run loads no other suite. One that extends
## another suite runs that one's tests too.
func _test_names(path: String) -> Array:
	var text = FileAccess.get_file_as_string(path)
	var found = RegEx.create_from_string(r"(?m)^func (test_\w+)").search_all(text)
	var base = RegEx.create_from_string(r'^extends "(\w+_test\.gd)"').search(text)
	var inherited = _test_names(path.get_base_dir().path_join(base.get_string(1))) if base else []
	return inherited + found.map(func(hit): return hit.get_string(1))


func _run_suite(path: String):
	var names = _test_names(path)
	var selected = names.filter(func(test): return _is_selected("%s::%s" % [path, test]))
	if selected.is_empty():
		if _is_selected(path):
			_report(path, ["the suite has no test"])
		return
	var suite = load(path)
	if suite == null or not suite.can_instantiate():
		_report(path, ["the suite does not parse"] + Array(_log.take()))
		return
	for test in selected:
		_report("%s::%s" % [path, test], await _run_test(suite, test))


func _run_test(suite: GDScript, test: String) -> Array:
	var case: TestCase = suite.new()
	add_child(case)
	var finished = []
	_call_test(case, test, finished)
	var frames = 0
	while not finished and frames < case.frame_limit:
		frames += 1
		await get_tree().process_frame
	var problems = Array(case._failures)
	if not finished:
		problems.append("still waiting after %d frames" % frames)
	elif case._checks == 0:
		problems.append("the test made no check")
	var expected = Array(case._expected_errors)
	await _clean_up(case)
	return problems + _log_problems(expected)


func _call_test(case: TestCase, test: String, finished: Array):
	await case.before_each()
	await case.call(test)
	await case.after_each()
	finished.append(true)


func _clean_up(case: TestCase):
	case.queue_free()
	get_tree().paused = false
	Engine.time_scale = 1.0
	await case.tree_exited
	await get_tree().process_frame


func _log_problems(expected: Array) -> Array:
	var logged = Array(_log.take())
	var problems = []
	for entry in logged:
		if not expected.any(func(part): return part in entry):
			problems.append("logged: " + entry)
	for part in expected:
		if not logged.any(func(entry): return part in entry):
			problems.append("nothing logged contains '%s'" % part)
	return problems


# The mixer runs in real time, and holds stopped sounds until its next pass: they would look leaked.
func _let_audio_finish():
	for mix in 3:
		var waited = 0.0
		while AudioServer.get_time_since_last_mix() >= waited:
			waited = AudioServer.get_time_since_last_mix()
			OS.delay_msec(2)
		await get_tree().process_frame


func _report(id: String, problems: Array):
	print("%s %s" % ["ok  " if problems.is_empty() else "FAIL", id])
	for problem in problems.slice(0, 20):
		print("       ", problem)
	if problems.is_empty():
		_passed += 1
	else:
		_failed.append(id)
