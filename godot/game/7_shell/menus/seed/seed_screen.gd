class_name SeedScreen
extends MenuScreen
## Takes a seed code from a keyboard, the clipboard or its own keypad.

const DIGITS := "1234567890-"

@onready var _field: LineEdit = %Field
@onready var _problem: Label = %Problem
@onready var _keypad: Keypad = %Keypad


func _ready() -> void:
	_keypad.show_keys(SeedCode.ALPHABET)
	_field.custom_minimum_size.y = get_theme_constant(&"target_size", &"Button")
	resized.connect(_reserve_room)
	_problem.theme_changed.connect(_reserve_room, CONNECT_DEFERRED)
	_reserve_room()
	if Controls.device == Controls.Device.GAMEPAD:
		first_focus = _keypad.get_child(0)


func _unhandled_key_input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if visible and key.pressed and key.unicode > KEY_SPACE:
		_field.grab_focus()
		_on_keypad_typed(char(key.unicode))


func _on_field_input(event: InputEvent) -> void:
	# A field that is being edited would keep this for its caret.
	if event.is_action_pressed(&"ui_down"):
		_field.accept_event()
		(_keypad.get_child(0) as Control).grab_focus()


func _on_field_submitted() -> void:
	_start(Run.Mode.CLIMB)


func _on_keypad_typed(text: String) -> void:
	_erase_selection()
	_field.insert_text_at_caret(text)
	_clear_problem()


func _on_erase_pressed() -> void:
	if not _erase_selection():
		_field.delete_char_at_caret()
	_clear_problem()


func _on_paste_pressed() -> void:
	Host.paste(_take_pasted)


func _take_pasted(text: String) -> void:
	_field.text = SeedLink.seed_in(text)
	_field.caret_column = _field.text.length()
	_clear_problem()


func _on_digits_toggled(digits: bool) -> void:
	_keypad.show_keys(DIGITS if digits else SeedCode.ALPHABET)


## Returns whether there was one.
func _erase_selection() -> bool:
	if not _field.has_selection():
		return false
	var from := _field.get_selection_from_column()
	_field.delete_text(from, _field.get_selection_to_column())
	_field.deselect()
	_field.caret_column = from
	return true


func _clear_problem() -> void:
	_problem.text = ""


## Keeps the keypad still when a problem is shown above it.
func _reserve_room() -> void:
	_problem.custom_minimum_size.y = _problem.get_line_height() * (2 if size.y > size.x else 1)


func _start(mode: int) -> void:
	var code := SeedCode.parse(SeedLink.seed_in(_field.text))
	if code.problem != SeedCode.Problem.NONE:
		_refuse(tr(Words.SEED_PROBLEMS[code.problem]).format({"character": code.character}))
	elif code.rank > 0 and mode == Run.Mode.ARCADE:
		_refuse(tr("Arcade has no ranks."))
	else:
		run_requested.emit(NewRun.seeded(mode, code.value, code.rank))


func _refuse(reason: String) -> void:
	Sound.play(&"menu_error")
	_problem.text = reason
