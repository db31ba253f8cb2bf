extends TestCase
## The extension's top modules depend on each other in no circle.


func read_all(path: String) -> String:
	if path.ends_with(".rs"):
		return FileAccess.get_file_as_string(path)
	var inside = Array(DirAccess.get_files_at(path) + DirAccess.get_directories_at(path))
	return "".join(inside.map(func(entry): return read_all(path.path_join(entry))))


func test_the_top_modules_form_no_circle():
	var top = ProjectSettings.globalize_path("res://").path_join("../rust/mazewright-godot/src")
	var named = RegEx.create_from_string(r"crate::(\w+)")
	var uses = {}
	for entry in DirAccess.get_files_at(top) + DirAccess.get_directories_at(top):
		var module = entry.trim_suffix(".rs")
		var hits = named.search_all(read_all(top.path_join(entry)))
		var others = hits.map(func(hit): return hit.get_string(1))
		uses[module] = others.filter(func(other): return other != module)
	check("level" in uses.building, "the sources were read")
	# A module that uses none of those that are left is in no circle.
	for turn in uses.size():
		for module in uses.keys():
			if not uses[module].any(func(other): return other in uses):
				uses.erase(module)
	check_eq(uses.keys(), [], "in a circle, or built on one")
