class_name TestCase
extends Node
## Base of every suite. Each `test_*` method runs on a fresh instance, inside the tree, and may
## `await`. A test fails if a check fails, if it makes no check, or if it logs an unexpected error.

## A test that is still waiting after this many frames fails. A long one may raise it.
var frame_limit := 36_000

var _checks := 0
var _failures: PackedStringArray = []
var _expected_errors: PackedStringArray = []


func before_each():
	pass


func after_each():
	pass


## Returns [param condition], so that a test can stop early.
func check(condition, message := "") -> bool:
	return _count_check(true if condition else false, "check failed", message)


func check_eq(actual, expected, message := "") -> bool:
	var equal = _comparable(actual, expected) and actual == expected
	var problem = "" if equal else "expected %s, got %s" % [expected, actual]
	return _count_check(equal, problem, message)


## Compares numbers or vectors.
func check_near(actual, expected, tolerance: float, message := "") -> bool:
	var difference = actual - expected
	var distance = absf(difference) if _is_number(difference) else difference.length()
	var problem = "expected %s ± %s, got %s" % [expected, tolerance, actual]
	return _count_check(distance <= tolerance, problem, message)


## An error or warning that contains [param substring] must be logged during this test.
func expect_error(substring: String) -> void:
	_checks += 1
	_expected_errors.append(substring)


func physics_ticks(count := 1) -> void:
	for tick in count:
		await get_tree().physics_frame


func frames(count := 1) -> void:
	for frame in count:
		await get_tree().process_frame


func _count_check(passed: bool, problem: String, message: String) -> bool:
	_checks += 1
	if not passed:
		var caller = get_stack()[2]
		var detail = problem if message.is_empty() else "%s: %s" % [message, problem]
		_failures.append("%s:%d: %s" % [caller.source, caller.line, detail])
	return passed


static func _is_number(value) -> bool:
	return value is int or value is float


static func _is_text(value) -> bool:
	return value is String or value is StringName


# `==` on unrelated types is a script error.
static func _comparable(a, b) -> bool:
	if typeof(a) == typeof(b) or a == null or b == null:
		return true
	return (_is_number(a) and _is_number(b)) or (_is_text(a) and _is_text(b))
