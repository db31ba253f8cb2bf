extends TestCase
## A scratch folder, and the problems that were reported in it.

var scratch = DirAccess.create_temp("cinderball")
var folder = scratch.get_current_dir()
var problems = []


func after_each():
	for child in get_children():
		child.free()
	Settings.reset()


func put(file, content):
	DirAccess.make_dir_recursive_absolute(folder.path_join(file).get_base_dir())
	var access = FileAccess.open(folder.path_join(file), FileAccess.WRITE)
	access.store_buffer(content.to_utf8_buffer() if content is String else content)


func text_of(file):
	return FileAccess.get_file_as_string(folder.path_join(file))


func files(below := ""):
	return Array(DirAccess.get_files_at(folder.path_join(below)))


## Ends the program and starts it again.
func restart() -> Storage:
	after_each()
	return another_window()


func another_window() -> Storage:
	var storage = Storage.new()
	storage.folder = folder
	storage.problem.connect(
		func(kind, file): problems.append("%s %s" % [SaveFile.Problem.find_key(kind), file])
	)
	add_child(storage)
	storage.open()
	return storage
