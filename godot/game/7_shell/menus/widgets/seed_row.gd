class_name SeedRow
extends HBoxContainer
## A run's seed code with its Copy button.

@onready var _code: Label = %Code
@onready var _copy: Button = %Copy
@onready var _thanks: Timer = %Thanks


func show_seed(seed_value: int) -> void:
	_code.text = SeedCode.to_text(seed_value)


func _on_copy_pressed() -> void:
	if DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
		DisplayServer.clipboard_set(_code.text)
	_copy.text = tr("Copied")
	_thanks.start()


func _on_thanks_timeout() -> void:
	_copy.text = "Copy"
