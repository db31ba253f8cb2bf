@tool
extends RefCounted
## Reports a project's own classes and autoloads that have the name of one of the addon's classes.
## The engine gives such a name to the addon's class, and says nothing in the scripts that use it.

const EXTENSION := "res://addons/mazewright/mazewright.gdextension"
const MESSAGE := (
	"%s is named %s, and so is one of Mazewright's classes. "
	+ "Scripts that use that name now get Mazewright's class: rename yours."
)

var _reported: Array[String] = []


## Reports each clash once.
func report() -> void:
	var clashes := find()
	for message in clashes:
		if message not in _reported:
			push_warning(message)
			EditorInterface.get_editor_toaster().push_toast(message, EditorToaster.SEVERITY_WARNING)
	_reported = clashes


static func find() -> Array[String]:
	var extension := ConfigFile.new()
	extension.load(EXTENSION)
	# The engine does not say which extension a class is from, but each of ours has an icon.
	var ours := extension.get_section_keys("icons")
	var clashes: Array[String] = []
	for own in ProjectSettings.get_global_class_list():
		if own.class in ours:
			clashes.append(MESSAGE % ["The class in " + own.path, own.class])
	for type in ours:
		if ProjectSettings.has_setting("autoload/" + type):
			clashes.append(MESSAGE % ["An autoload", type])
	return clashes
