@tool
extends GridContainer
## The fields of the selected room or link, or of the mission when neither is selected.

const Edits := preload("edits.gd")

const GATES: Dictionary[StringName, String] = {
	&"open": "Nothing bars the way.",
	&"lock": "Needs its key.",
	&"one_way": "Passes along the arrow, and never back.",
	&"shortcut": "Opens only along the arrow, and then stays open both ways.",
	&"secret": "Looks like wall, and passes both ways.",
	&"switch": "Open while its switch is on, or while it is off. Switches start off.",
}

var edits: Edits

var _part: Resource


func _ready() -> void:
	if is_part_of_edited_scene():
		return
	for kind in GATES:
		%Gate.add_item(kind.capitalize())
		%Gate.set_item_tooltip(-1, GATES[kind])
	_on_text(%Name, _rename)
	for list: LineEdit in [%Tags, %Keys, %Switches, %UsedUp]:
		var property := list.name.to_snake_case()
		_on_text(list, func(text: String) -> void: edits.set_value(_part, property, _split(text)))
	for field: LineEdit in [%Key, %Switch, %ExitKey]:
		var property := field.name.to_snake_case()
		var part := func() -> Resource: return edits.mission if field == %ExitKey else _part
		_on_text(field, func(text: String) -> void: edits.set_value(part.call(), property, text))
	%Start.pressed.connect(_make_end.bind(&"start"))
	%Exit.pressed.connect(_make_end.bind(&"exit"))
	%Gate.item_selected.connect(
		func(index: int) -> void: edits.set_gate(_part, GATES.keys()[index])
	)
	%Reverse.pressed.connect(func() -> void: edits.reverse(_part))
	%IsUsedUp.toggled.connect(func(is_on: bool) -> void: edits.set_used_up(_part.key, is_on))
	%OpenWhen.item_selected.connect(
		func(index: int) -> void: edits.set_value(_part, &"open_when", index == 1)
	)


func show_part(part: Resource, is_editable: bool) -> void:
	var mission := edits.mission
	var is_same_part := part == _part
	_part = part
	var values: Dictionary[Node, Variant] = {}
	if part is MazewrightMissionRoom:
		values = {%Name: part.name, %Tags: part.tags, %Keys: part.keys, %Switches: part.switches}
		values[%Ends] = null
		%Start.set_pressed_no_signal(Edits.is_same_name(part.name, mission.start))
		%Exit.set_pressed_no_signal(Edits.is_same_name(part.name, mission.exit))
		if %Exit.button_pressed:
			values[%ExitKey] = mission.exit_key
	elif part is MazewrightMissionLink:
		values = {%Way: null, %Tags: part.tags}
		%Gate.select(GATES.keys().find(part.kind))
		%Reverse.tooltip_text = "It leads from %s to %s. Turn it round." % [part.from, part.to]
		%Reverse.visible = part.kind in [&"one_way", &"shortcut"]
		%OpenWhen.select(int(part.open_when))
		%IsUsedUp.set_pressed_no_signal(mission.used_up.any(Edits.is_same_name.bind(part.key)))
		if part.kind == &"lock":
			values.merge({%Key: part.key, %IsUsedUp: null})
		elif part.kind == &"switch":
			values.merge({%Switch: part.switch, %OpenWhen: null})
	elif part:
		values = {%ExitKey: mission.exit_key, %UsedUp: mission.used_up}
	for index in range(0, get_child_count(), 2):
		var field: Control = get_child(index + 1)
		get_child(index).visible = field in values
		# What is being typed stays, whatever else has changed.
		if field is LineEdit and not (is_same_part and _is_being_typed(field)):
			var value: Variant = values.get(field, "")
			field.text = ", ".join(value) if value is Array else value
			field.set_meta(&"shown", field.text)
			field.editable = is_editable
		field.visible = field in values
	for button: Button in [%Start, %Exit, %Gate, %Reverse, %IsUsedUp, %OpenWhen]:
		button.disabled = not is_editable


## Calls `apply` with the field's text, if that was changed, on Enter and on leaving the field.
func _on_text(field: LineEdit, apply: Callable) -> void:
	var finish := func() -> void:
		if _part and field.text != field.get_meta(&"shown", field.text):
			field.set_meta(&"shown", field.text)
			apply.call(field.text.strip_edges())
	field.text_submitted.connect(finish.unbind(1))
	# If the field kept the focus, Ctrl+Z would undo its text and not the edit.
	field.text_submitted.connect(field.release_focus.unbind(1))
	field.focus_exited.connect(finish)


func _rename(text: String) -> void:
	var refusal := edits.rename(_part, text)
	if refusal:
		EditorInterface.get_editor_toaster().push_toast(refusal, EditorToaster.SEVERITY_WARNING)
		show_part(_part, true)


## A mission always needs its start and its exit, so another room takes them over or none does.
func _make_end(end: StringName) -> void:
	edits.set_value(edits.mission, end, _part.name)
	show_part(_part, true)


static func _is_being_typed(field: LineEdit) -> bool:
	return field.has_focus() and field.text != field.get_meta(&"shown", "")


static func _split(text: String) -> Array:
	var names := Array(text.split(",")).map(func(each: String) -> String: return each.strip_edges())
	return names.filter(func(each: String) -> bool: return not each.is_empty())
