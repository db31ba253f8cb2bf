@tool
extends EditorExportPlugin
## Sees that an export has the extension and its default scenes, or says why it cannot.
##
## No scene names those files, so an export of selected scenes would lack them. The engine does take
## every autoload's file, with its library, imports and dependencies, so they are autoloads while it
## makes its list.

const ADDON := "res://addons/mazewright/"
const SETTING := "autoload/MazewrightExport%d"
const MANIFEST := ADDON + "mazewright.gdextension"
const PROCESSORS: Array[String] = [
	"x86_32", "x86_64", "arm32", "arm64", "rv64", "ppc64", "loongarch64", "wasm32"
]

var _settings: Array[String] = []


func _get_name() -> String:
	return "Mazewright"


func _supports_platform(_platform: EditorExportPlatform) -> bool:
	return true


## A web preset has this off at first, and its game then cannot load any extension.
func _get_export_options_overrides(platform: EditorExportPlatform) -> Dictionary:
	return {"variant/extensions_support": true} if platform.get_os_name() == "Web" else {}


func _export_begin(features: PackedStringArray, _debug: bool, path: String, _flags: int) -> void:
	# A pack holds no library.
	if path.get_extension() != "pck":
		for complaint in missing_libraries(features):
			get_export_platform().add_message(
				EditorExportPlatform.EXPORT_MESSAGE_ERROR, "Mazewright", complaint
			)
	var files := _list(
		EditorInterface.get_resource_filesystem().get_filesystem_path(ADDON + "defaults")
	)
	files.append(MANIFEST)
	for file in files:
		_settings.append(SETTING % _settings.size())
		ProjectSettings.set_setting(_settings[-1], file)


## The list is complete by the first file, and the project's settings are written after the last.
func _export_file(_path: String, _type: String, _features: PackedStringArray) -> void:
	_forget()


func _export_end() -> void:
	_forget()


## What an export with [param features] lacks. The engine only warns, and writes a broken game.
static func missing_libraries(features: PackedStringArray) -> PackedStringArray:
	var manifest := ConfigFile.new()
	manifest.load(MANIFEST)
	var complaints: PackedStringArray = []
	for processor: String in PROCESSORS.filter(func(name: String) -> bool: return name in features):
		var library := ""
		for key in manifest.get_section_keys("libraries"):
			var fits := func(tag: String) -> bool:
				return tag == processor or (tag in features and tag not in PROCESSORS)
			if Array(key.split(".")).all(fits):
				library = ADDON + manifest.get_value("libraries", key)
		if library.is_empty() and "web" in features:
			complaints.append("The game will not start: turn off Thread Support in the preset.")
		elif library.is_empty():
			complaints.append(
				"The game will not start on %s: there is no library for it." % processor
			)
		elif not FileAccess.file_exists(library):
			complaints.append("The game will not start: this copy of the addon lacks %s." % library)
	return complaints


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
