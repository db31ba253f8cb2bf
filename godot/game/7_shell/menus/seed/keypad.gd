class_name Keypad
extends GridContainer
## A button for each character, in as many columns as fit.

signal typed(text: String)

## Nineteen letters fill any of these evenly.
const COLUMN_COUNTS: Array[int] = [10, 7, 5]

## The control whose width the keys may fill.
@export var room: Control


func _ready() -> void:
	room.resized.connect(_arrange)
	theme_changed.connect(_arrange, CONNECT_DEFERRED)


func show_keys(characters: String) -> void:
	for key in get_children():
		remove_child(key)
		key.queue_free()
	for character in characters:
		var key := GameButton.new()
		key.text = character
		key.sound = &"menu_adjust"
		key.theme_type_variation = &"KeyButton"
		key.size_flags_horizontal = SIZE_EXPAND_FILL
		key.pressed.connect(typed.emit.bind(character))
		add_child(key)
	# Blanks keep the rows, so that the buttons below stay where they are.
	for blank in SeedCode.ALPHABET.length() - characters.length():
		var gap := GameButton.new()
		gap.theme_type_variation = &"KeyButton"
		gap.disabled = true
		gap.focus_mode = FOCUS_NONE
		add_child(gap)
	_arrange()


func _arrange() -> void:
	var pitch := get_theme_constant(&"target_size", &"Button") + get_theme_constant(&"h_separation")
	var frame := get_theme_stylebox(&"panel", &"PanelContainer").get_minimum_size().x
	for count in COLUMN_COUNTS:
		columns = count
		if count * pitch + frame * 2.0 <= room.size.x:
			return
