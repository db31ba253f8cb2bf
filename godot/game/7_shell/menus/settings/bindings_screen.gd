class_name BindingsScreen
extends MenuScreen
## The two keys and the pad button of each action. Choosing one asks for its replacement.

@export var row_scene: PackedScene
@export var listen_screen: PackedScene

var _buttons: Dictionary[Button, Array] = {}

@onready var _note: Label = %Note


func _ready() -> void:
	for action: StringName in Bindings.ACTIONS:
		var row := row_scene.instantiate()
		%Rows.add_child(row)
		(row.get_node(^"%Name") as Label).text = Words.ACTIONS[action]
		for slot: Bindings.Slot in Bindings.Slot.values():
			var button: Button = row.get_node(^"%Slots").get_child(slot)
			button.pressed.connect(_listen.bind(action, slot))
			_buttons[button] = [action, slot]
	first_focus = _buttons.keys()[0]
	resized.connect(_arrange)
	_arrange()


func refresh() -> void:
	_note.hide()
	for button in _buttons:
		button.text = Controls.bindings.label.callv(_buttons[button])


func _arrange() -> void:
	for row: BoxContainer in %Rows.get_children():
		row.vertical = size.y > size.x


func _listen(action: StringName, slot: Bindings.Slot) -> void:
	var screen: ListenScreen = listen_screen.instantiate()
	screen.action = action
	screen.slot = slot
	screen.swapped.connect(_on_swapped.bind(action, slot))
	opened.emit(screen)


func _on_swapped(
	other: StringName, other_slot: Bindings.Slot, action: StringName, slot: Bindings.Slot
) -> void:
	var parts := {
		"taken": Controls.bindings.label(action, slot),
		"action": Words.ACTIONS[other],
		"given": Controls.bindings.label(other, other_slot),
	}
	for part: String in parts:
		parts[part] = tr(parts[part])
	_note.text = tr("{taken} was in use, so “{action}” now has {given}.").format(parts)
	_note.show()


func _on_reset_pressed() -> void:
	Controls.bindings.reset()
	refresh()
