class_name CreditsScreen
extends MenuScreen
## Who made what, and the way to each licence, which stays in its own language.

const CRATES_FILE := "res://addons/mazewright/THIRD_PARTY_LICENSES.txt"

@export var licence_screen: PackedScene


func _on_godot_pressed() -> void:
	_show_licence("Godot Engine", _godot_licences())


func _on_crates_pressed() -> void:
	_show_licence(tr("Rust libraries"), FileAccess.get_file_as_string(CRATES_FILE))


func _show_licence(heading: String, text: String) -> void:
	var screen: LicenceScreen = licence_screen.instantiate()
	screen.heading = heading
	screen.text = text
	opened.emit(screen)


## The engine's licence, then those of the components that this very build contains.
static func _godot_licences() -> String:
	var sections: PackedStringArray = [Engine.get_license_text()]
	for component: Dictionary in Engine.get_copyright_info():
		var lines: PackedStringArray = [component.name]
		for part: Dictionary in component.parts:
			for holder: String in part.copyright:
				lines.append("© " + holder)
			lines.append("License: " + part.license)
		sections.append("\n".join(lines))
	var texts := Engine.get_license_info()
	for licence: String in texts:
		sections.append("%s\n\n%s" % [licence, texts[licence]])
	return "\n\n".join(sections)
