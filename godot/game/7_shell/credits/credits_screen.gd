class_name CreditsScreen
extends MenuScreen
## Who made what, and the way to each licence.

@export var licence_screen: PackedScene


func _on_godot_pressed() -> void:
	_show_licence("Godot Engine", Licences.godot())


func _on_crates_pressed() -> void:
	_show_licence(tr("Rust libraries"), Licences.crates())


func _show_licence(heading: String, text: String) -> void:
	var screen: LicenceScreen = licence_screen.instantiate()
	screen.heading = heading
	screen.text = text
	opened.emit(screen)
