extends TestCase


func files_under(folder):
	var found = Array(DirAccess.get_files_at(folder)).map(func(file): return folder.path_join(file))
	for below in DirAccess.get_directories_at(folder):
		found += files_under(folder.path_join(below))
	return found


## The editor gives a file that has none a random one, and an upgrade then breaks users' links.
func test_every_scene_and_resource_has_a_uid_of_its_own():
	for file in files_under("res://addons/mazewright"):
		if file.get_extension() in ["tscn", "tres"]:
			check('uid="uid://' in FileAccess.get_file_as_string(file).get_slice("\n", 0), file)
