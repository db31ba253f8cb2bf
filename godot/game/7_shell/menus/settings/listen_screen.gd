class_name ListenScreen
extends MenuScreen
## Waits for the key or button to bind. It gives up by itself, since any button might be meant.

## The key or button was another action's, which now has the replaced one in that slot.
signal swapped(other_action: StringName, other_slot: Bindings.Slot)

## Enter opened this screen, so a second press of it is a slip or means Cancel.
const ENTER: Array[Key] = [KEY_ENTER, KEY_KP_ENTER]

var action: StringName
var slot: Bindings.Slot

@onready var _patience: Timer = %Patience
@onready var _time_left: ProgressBar = %TimeLeft


func _process(_delta: float) -> void:
	_time_left.value = _patience.time_left / _patience.wait_time


func _input(event: InputEvent) -> void:
	var bindable := (
		event is InputEventKey or event is InputEventJoypadButton or event is InputEventJoypadMotion
	)
	if not visible or not bindable:
		return
	get_viewport().set_input_as_handled()
	if not event.is_pressed() or event.is_echo():
		return
	var holder: Array = Controls.bindings.holder_of(event)
	var is_enter: bool = event is InputEventKey and event.keycode in ENTER
	if not is_enter and Controls.bindings.rebind(action, slot, event):
		Sound.play(&"menu_accept")
		closed.emit()
		if holder and holder != [action, slot]:
			swapped.emit(holder[0], holder[1])
	elif event.is_action(&"ui_cancel") or event.is_action(&"ui_accept"):
		go_back()


func refresh() -> void:
	(%Heading as Label).text = Words.ACTIONS[action]
	var for_pad := slot == Bindings.Slot.BUTTON
	(%Message as Label).text = tr("Press a gamepad button.") if for_pad else tr("Press a key.")


func takes_all_input() -> bool:
	return true
