class_name Licences
extends Object
## The licence texts that the game must carry. They stay in their own language.

const CRATES_FILE := "res://addons/mazewright/THIRD_PARTY_LICENSES.txt"


## The engine's licence, then those of the components that this very build contains.
static func godot() -> String:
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


static func crates() -> String:
	return FileAccess.get_file_as_string(CRATES_FILE)
