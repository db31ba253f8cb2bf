@tool
extends EditorExportPlugin
## Puts the extension and its default scenes into exports of selected scenes or resources.
##
## No scene names those files, so the engine would leave them out. It does take every autoload's
## file, with its library, imports and dependencies, so they are autoloads while it makes its list.

const ADDON := "res://addons/mazewright/"
const SETTING := "autoload/MazewrightExport%d"

var _settings: Array[String] = []


func _get_name() -> String:
	return "Mazewright"


func _export_begin(_features: PackedStringArray, _debug: bool, _path: String, _flags: int) -> void:
	var files := _list(
		EditorInterface.get_resource_filesystem().get_filesystem_path(ADDON + "defaults")
	)
	files.append(ADDON + "mazewright.gdextension")
	for file in files:
		_settings.append(SETTING % _settings.size())
		ProjectSettings.set_setting(_settings[-1], file)


## The list is complete by the first file, and the project's settings are written after the last.
func _export_file(_path: String, _type: String, _features: PackedStringArray) -> void:
	_forget()


func _export_end() -> void:
	_forget()


func _forget() -> void:
	while _settings:
		ProjectSettings.set_setting(_settings.pop_back(), null)


static func _list(folder: EditorFileSystemDirectory) -> Array[String]:
	var files: Array[String] = []
	if folder:
		for index in folder.get_file_count():
			if folder.get_file_type(index) != &"TextFile":
				files.append(folder.get_file_path(index))
		for index in folder.get_subdir_count():
			files += _list(folder.get_subdir(index))
	return files
