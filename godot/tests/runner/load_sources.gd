extends Node
## Loads every script, shader, scene and resource of the game and the addon, so that the engine
## logs what is wrong with any of them, also with one that no test reaches.

const EXTENSIONS = ["gd", "gdshader", "tres", "tscn"]


func _ready():
	# Holding them keeps a shared file from being parsed, and reported, again.
	var sources = _load_folder("res://addons") + _load_folder("res://game")
	print("%d sources loaded" % sources.size())
	get_tree().quit(1 if sources.is_empty() or sources.has(null) else 0)


func _load_folder(folder: String) -> Array:
	var sources = []
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() in EXTENSIONS:
			sources.append(load(folder.path_join(file)))
	for child in DirAccess.get_directories_at(folder):
		sources.append_array(_load_folder(folder.path_join(child)))
	return sources
