extends TestCase
## The game's folders are layers. Each may use only those before it, and no thing may use another.

const GAME = "res://game"

var _homes = {}
var _words = RegEx.create_from_string(r"res://game/[\w/.]+|\b[A-Z]\w+\b")
var _prose = RegEx.create_from_string(r'#.*|"(?!res://)[^"\n]*"')


func before_each():
	for entry in ProjectSettings.get_global_class_list():
		_homes[String(entry.class)] = entry.path
	for property in ProjectSettings.get_property_list():
		if property.name.begins_with("autoload/"):
			_homes[property.name.get_file()] = ProjectSettings.get(property.name).trim_prefix("*")


func test_no_layer_uses_a_later_one_and_no_thing_another():
	var files = _sources(GAME)
	check(files.size() > 200)
	for file in files:
		check_eq(_breaches(file, FileAccess.get_file_as_string(file)), [], file)


func test_a_breach_would_be_seen():
	var slime = GAME + "/4_things/slime/slime.gd"
	check_eq(_breaches(slime, "var a: Play\nvar b: Beetle\nvar c: Ball # Hud").size(), 2)
	check_eq(_breaches(slime, 'preload("res://game/4_things/bat/bat.png")').size(), 1)
	check_eq(_breaches(slime, "Controls.device").size(), 1)


func _breaches(file, text):
	var found = []
	var own = file.trim_prefix(GAME + "/").split("/")
	for word in _words.search_all(_prose.sub(text, "", true)):
		var path = _homes.get(word.get_string(), word.get_string())
		if path.begins_with(GAME) and (file.ends_with(".gd") or path == word.get_string()):
			var used = path.trim_prefix(GAME + "/").split("/")
			var are_things = own[0] == "4_things" and used[0] == own[0]
			if used[0] > own[0] or (are_things and used[1] != own[1]):
				found.append(path)
	return found


func _sources(folder):
	var files = Array(DirAccess.get_files_at(folder)).map(folder.path_join)
	files = files.filter(func(file): return file.get_extension() in ["gd", "tscn", "tres"])
	for inner in DirAccess.get_directories_at(folder):
		files += _sources(folder.path_join(inner))
	return files
