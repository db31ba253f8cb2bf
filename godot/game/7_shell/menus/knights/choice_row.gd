class_name ChoiceRow
extends MarginContainer
## A row of buttons, of which one is chosen, and a card that describes it. The whole row takes the
## focus, and left and right change the choice.

signal changed

var index := 0

@onready var button: Button = %Button
@onready var card: EntryCard = %Card
@onready var _tiles: Control = %Tiles


func add_choice(tile: GameButton) -> void:
	tile.focus_mode = FOCUS_NONE
	tile.toggle_mode = true
	tile.sound = &"menu_adjust"
	tile.pressed.connect(button.grab_focus.bind(true))
	tile.pressed.connect(choose.bind(_tiles.get_child_count()))
	_tiles.add_child(tile)


## The card is below the buttons on an upright screen. Else it is beside them, and they take
## [param width] pixels.
func arrange(is_upright: bool, width: float) -> void:
	_tiles.custom_minimum_size.x = 0.0 if is_upright else width
	(%Spread as BoxContainer).vertical = is_upright


func choose(choice: int) -> void:
	mark(choice)
	changed.emit()


## Shows a choice without emitting [signal changed].
func mark(choice: int) -> void:
	index = choice
	for tile: Button in _tiles.get_children():
		var is_chosen := tile.get_index() == index
		tile.set_pressed_no_signal(is_chosen)
		tile.modulate = Color.WHITE if is_chosen else Palette.STEEL


func _on_button_input(event: InputEvent) -> void:
	var step := (
		int(event.is_action_pressed(&"ui_right", true))
		- int(event.is_action_pressed(&"ui_left", true))
	)
	if step != 0:
		accept_event()
		Sound.play(&"menu_adjust")
		choose(posmod(index + step, _tiles.get_child_count()))
