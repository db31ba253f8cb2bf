class_name Bindings
extends RefCounted
## The keys and pad buttons that the player may change, kept in `Settings.bindings`.
##
## Keys are bound by their place on the keyboard. Esc, the left stick and the menus' own keys
## stay as the project's input map has them, so that no choice can lock the player out.

enum Slot { KEY, SECOND_KEY, BUTTON }

const ACTIONS: Array[StringName] = [
	&"steer_up", &"steer_down", &"steer_left", &"steer_right", &"interact", &"pause"
]
## Each slot's name in the settings file.
const FIELDS: Array[String] = ["key", "second_key", "button"]


## The table that [param data] from a settings file means, or null if it is incomplete, names
## an unknown key or uses one twice.
static func parse(data: Variant) -> Variant:
	if data is not Dictionary:
		return null
	if data.is_empty():
		return {}
	var table := {}
	var used := {}
	for action: String in ACTIONS:
		if data.get(action) is not Dictionary:
			return null
		table[action] = {}
		for slot: Slot in Slot.values():
			var input: Variant = _parse_input(slot, data[action].get(FIELDS[slot]))
			if input == null or used.has(input):
				return null
			used[input] = true
			table[action][FIELDS[slot]] = input
	return table


func label(action: StringName, slot: Slot) -> String:
	var input: Variant = _table()[action][FIELDS[slot]]
	if slot == Slot.BUTTON:
		return InputLabels.of_button(input, Controls.pad_name())
	return InputLabels.of_physical_key(OS.find_keycode_from_string(input))


## Binds the key or button that [param event] presses, and returns false if it presses none that
## suits the slot. One that is in use swaps places, so that no action is ever left without.
func rebind(action: StringName, slot: Slot, event: InputEvent) -> bool:
	var input: Variant = _parse_input(slot, _input_of(event))
	if input == null or not event.is_pressed() or event.is_echo():
		return false
	var table := _table()
	var replaced: Variant = table[action][FIELDS[slot]]
	for slots: Dictionary in table.values():
		var field: Variant = slots.find_key(input)
		if field != null:
			slots[field] = replaced
	table[action][FIELDS[slot]] = input
	Settings.bindings = table
	return true


## The action that has the key or button which [param event] presses, and its slot; or nothing.
func holder_of(event: InputEvent) -> Array:
	var table := _table()
	for action: StringName in ACTIONS:
		var field: Variant = table[action].find_key(_input_of(event))
		if field != null:
			return [action, FIELDS.find(field)]
	return []


func reset() -> void:
	Settings.bindings = {}


## Makes the input map agree with the settings.
func apply() -> void:
	var table := _table()
	for action in ACTIONS:
		Input.action_release(action)
		InputMap.action_erase_events(action)
		for event: InputEvent in _default_events(action):
			if _input_of(event) == null:
				InputMap.action_add_event(action, event)
		for field in FIELDS:
			InputMap.action_add_event(action, _event_of(table[action][field]))


func _table() -> Dictionary:
	if not Settings.bindings.is_empty():
		return Settings.bindings.duplicate(true)
	var table := {}
	for action: String in ACTIONS:
		var inputs := _default_events(action).map(_input_of)
		var keys := inputs.filter(func(input: Variant) -> bool: return input is String)
		var buttons := inputs.filter(func(input: Variant) -> bool: return input is int)
		table[action] = {"key": keys[0], "second_key": keys[1], "button": buttons[0]}
	return table


static func _default_events(action: String) -> Array:
	return ProjectSettings.get_setting("input/" + action).events


## A key's name, a button's number, or null for an event that cannot be rebound.
static func _input_of(event: InputEvent) -> Variant:
	if (
		event is InputEventKey
		and event.physical_keycode != KEY_NONE
		and event.keycode != KEY_ESCAPE
	):
		return OS.get_keycode_string(event.physical_keycode)
	if event is InputEventJoypadButton:
		return event.button_index
	return null


static func _event_of(input: Variant) -> InputEvent:
	const EVERY_DEVICE := -1
	if input is String:
		var key := InputEventKey.new()
		key.device = EVERY_DEVICE
		key.physical_keycode = OS.find_keycode_from_string(input)
		return key
	var button := InputEventJoypadButton.new()
	button.device = EVERY_DEVICE
	button.button_index = input
	return button


static func _parse_input(slot: Slot, input: Variant) -> Variant:
	if slot == Slot.BUTTON:
		if JsonShape.matches(input, JsonShape.whole(0, JOY_BUTTON_MAX - 1)):
			return int(input)
	elif input is String and "+" not in input:
		var key := OS.find_keycode_from_string(input.strip_edges())
		if key not in [KEY_NONE, KEY_ESCAPE, KEY_UNKNOWN]:
			return OS.get_keycode_string(key)
	return null
