extends "../storage/saved_play_case.gd"
## A short, fixed round of fuzzing. FUZZ_SEED chooses another round.

const ErrorLog = preload("../runner/error_log.gd")

var mutator = preload("mutator.gd").new(OS.get_environment("FUZZ_SEED").to_int())
var errors = ErrorLog.new()


func before_each():
	OS.add_logger(errors)


func _exit_tree():
	OS.remove_logger(errors)


## Whether the engine has logged no fault since the last call. If it has, shows the input.
func survived(input) -> bool:
	for entry in errors.take():
		# Godot's JSON parser warns of a number such as 1e999 before anyone can check it.
		if "Exponent too high" in entry:
			expect_error("Exponent too high")
		else:
			return check(false, "%s\non this input: %s" % [entry, input])
	return check(true)


## Starts with [param file] damaged and a good copy behind it, and checks what must hold for
## every file. [param read] makes the storage read it.
func restart_damaged(file, good, read := func(_storage): pass) -> Storage:
	after_each()
	for old in files(file.get_base_dir()):
		scratch.remove(file.get_base_dir().path_join(old))
	var damaged = mutator.file(good)
	put(file + ".previous", good)
	put(file, damaged)
	problems.clear()
	var storage = restart()
	read.call(storage)
	var kept = file + ".damaged-1" if problems == ["RECOVERED " + file] else file
	check(FileAccess.get_file_as_bytes(folder.path_join(kept)) == damaged, str(problems))
	check("LOST " + file not in problems)
	return storage


func sample(file, format := 1):
	return FileAccess.get_file_as_string("res://tests/storage/format_%d/%s" % [format, file])
