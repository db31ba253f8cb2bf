class_name SeedRow
extends HBoxContainer
## A run's seed code, or a Daily's line to share, with its Copy button.

## What the button copies.
var text := ""

@onready var _code: Label = %Code
@onready var _copy: Button = %Copy
@onready var _thanks: Timer = %Thanks


func show_seed(seed_value: int, rank: int) -> void:
	text = SeedCode.to_text(seed_value, rank)
	_code.text = text


func show_line(line: String) -> void:
	text = line
	_code.text = Daily.words_of(line)
	_code.theme_type_variation = &"Caption"


func _on_copy_pressed() -> void:
	if DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
		DisplayServer.clipboard_set(text)
	_copy.text = tr("Copied")
	_thanks.start()


func _on_thanks_timeout() -> void:
	_copy.text = "Copy"
