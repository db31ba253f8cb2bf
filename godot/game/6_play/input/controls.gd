extends Node
## The player's devices, as the `Controls` autoload: which is in use, what its buttons are
## called, vibration, and losing them. Steering is [PlayerInput]'s job.

signal device_changed
## The game lost the focus, the app was switched away from, or a pad was unplugged.
signal interrupted
signal vibrated(strength: float)

enum Device { KEYBOARD, MOUSE, GAMEPAD, TOUCH }

## A resting stick drifts and a desk shakes the mouse. Neither means that it was picked up.
const STICK_IN_USE := 0.5
const MOUSE_IN_USE := 4.0

var device := Device.TOUCH if Host.is_phone() else Device.KEYBOARD:
	set(value):
		if device != value:
			device = value
			device_changed.emit()
var bindings := Bindings.new()
var gravity := ScreenGravity.new()
## Godot drives no pad's motors on Android.
var has_pad_motors := OS.get_name() != "Android"

var _pad := 0


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_OUT or what == NOTIFICATION_APPLICATION_PAUSED:
		interrupt()
	elif what == NOTIFICATION_WM_WINDOW_FOCUS_OUT and Browser.page:
		# A browser tells only the window.
		interrupt()


func _ready() -> void:
	add_child(gravity)
	# Unlike _input, this signal also carries the events that a menu takes for itself.
	get_window().window_input.connect(_notice_device)
	Input.joy_connection_changed.connect(_on_pad_connection_changed)
	Settings.changed.connect(_on_setting_changed)


## What to press for [param action] on the device in use. Empty on a touch screen.
func prompt(action: StringName) -> String:
	if device == Device.TOUCH:
		return ""
	for event in InputMap.action_get_events(action):
		if device == Device.GAMEPAD and event is InputEventJoypadButton:
			return InputLabels.of_button(event.button_index, pad_name())
		if device != Device.GAMEPAD and event is InputEventKey:
			return InputLabels.of_key_event(event)
	return ""


## The name of the pad that was used last.
func pad_name() -> String:
	return Input.get_joy_name(_pad)


## Shakes the pad or phone in use with a [param strength] of 0 to 1. The phone stands in for a pad
## that cannot be shaken, as it often sits in one.
func vibrate(strength: float, seconds: float) -> void:
	if not Settings.vibration or device not in [Device.GAMEPAD, Device.TOUCH]:
		return
	strength = clampf(strength, 0.0, 1.0)
	if device == Device.GAMEPAD and Browser.page:
		Browser.page.rumble(_pad, strength, strength * strength, seconds * 1000.0)
	elif device == Device.GAMEPAD and has_pad_motors:
		Input.start_joy_vibration(_pad, strength, strength * strength, seconds)
	else:
		Input.vibrate_handheld(roundi(seconds * 1000.0), strength)
	vibrated.emit(strength)


## The player has turned away.
func interrupt() -> void:
	# Whatever is held now may be let go where the game cannot see it.
	for action in Bindings.ACTIONS:
		Input.action_release(action)
	interrupted.emit()


func _notice_device(event: InputEvent) -> void:
	if event.device == InputEvent.DEVICE_ID_EMULATION:
		return
	if event is InputEventScreenTouch:
		device = Device.TOUCH
		if not event.is_pressed():
			_end_hover.call_deferred()
	elif event is InputEventKey and event.is_pressed() and not _is_phone_key(event):
		device = Device.KEYBOARD
	elif _is_mouse_in_use(event):
		device = Device.MOUSE
	elif _is_pad_in_use(event):
		_pad = event.device
		device = Device.GAMEPAD


## A touch leaves an unseen mouse pointer behind, which would keep a button lit.
func _end_hover() -> void:
	if Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT):
		return
	var away := InputEventMouseMotion.new()
	away.device = InputEvent.DEVICE_ID_EMULATION
	away.position = -Vector2.ONE
	get_viewport().push_input(away)


func _is_phone_key(key: InputEventKey) -> bool:
	return key.keycode in [KEY_BACK, KEY_VOLUMEUP, KEY_VOLUMEDOWN]


func _is_mouse_in_use(event: InputEvent) -> bool:
	if event is InputEventMouseMotion:
		return event.relative.length() >= MOUSE_IN_USE
	return event is InputEventMouseButton and event.is_pressed()


func _is_pad_in_use(event: InputEvent) -> bool:
	if event is InputEventJoypadMotion:
		return absf(event.axis_value) >= STICK_IN_USE
	return event is InputEventJoypadButton and event.is_pressed()


func _on_pad_connection_changed(pad: int, connected: bool) -> void:
	if connected:
		return
	if pad == _pad and device == Device.GAMEPAD:
		device = Device.TOUCH if Host.is_phone() else Device.KEYBOARD
	interrupt()


func _on_setting_changed(setting: StringName) -> void:
	if setting == &"bindings":
		bindings.apply()
