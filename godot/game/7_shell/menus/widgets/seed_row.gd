class_name SeedRow
extends HBoxContainer
## A run's seed code, or a Daily's line to share, with its Copy button.

## What the button copies.
var text := ""

@onready var _code: Label = %Code
@onready var _copy: Button = %Copy
@onready var _thanks: Timer = %Thanks


func show_seed(mode: String, seed_value: int, rank: int) -> void:
	_code.text = SeedCode.to_text(seed_value, rank)
	text = SeedLink.to_share(_code.text, mode)


func show_line(line: String) -> void:
	text = line + ("\n" + Browser.page.address() if Browser.page else "")
	_code.text = Daily.words_of(line)
	_code.theme_type_variation = &"Caption"


func _on_copy_pressed() -> void:
	Host.copy(text)
	_copy.text = tr("Copied")
	_thanks.start()


func _on_thanks_timeout() -> void:
	_copy.text = "Copy"
