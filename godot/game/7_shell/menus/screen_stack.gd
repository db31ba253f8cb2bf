class_name ScreenStack
extends Control
## The open menu screens. Only the top one is shown, and it always holds the focus.

signal run_requested(options: RunOptions)
signal requested(request: MenuScreen.Request)

const FADE_SECONDS := 0.12
## Longer than the gap within a double tap or click.
const GUARD_SECONDS := 0.5
const SLIDE_PIXELS := 6.0
const MOVES: Array[StringName] = [&"ui_up", &"ui_down", &"ui_left", &"ui_right", &"ui_focus_next"]

## Darkens what is behind the screens that ask for it.
@export var shade: Control

var _screens: Array[MenuScreen] = []
var _focused: Dictionary[MenuScreen, Control] = {}
var _guard_left := 0.0


func _ready() -> void:
	get_viewport().gui_focus_changed.connect(_on_focus_changed)
	Controls.device_changed.connect(_on_device_changed)


func _process(delta: float) -> void:
	_guard_left -= delta


func _input(event: InputEvent) -> void:
	var pointer := event is InputEventMouseButton or event is InputEventScreenTouch
	if is_guarded() and event.is_pressed() and (pointer or event.is_action(&"ui_accept")):
		get_viewport().set_input_as_handled()
	# Taken before the controls see it, because a text field would keep Esc for itself.
	if top() and not top().takes_all_input() and event.is_action_pressed(&"ui_cancel"):
		get_viewport().set_input_as_handled()
		top().go_back()


## The screen in view, or null during play.
func top() -> MenuScreen:
	return null if _screens.is_empty() else _screens.back()


## Whether a screen that has just opened still ignores presses.
func is_guarded() -> bool:
	return top() != null and top().guarded and _guard_left > 0.0


func depth() -> int:
	return _screens.size()


func push(screen: MenuScreen) -> void:
	if top():
		top().hide()
	_screens.append(screen)
	_guard_left = GUARD_SECONDS
	screen.opened.connect(push)
	screen.closed.connect(_close.bind(screen))
	screen.run_requested.connect(run_requested.emit)
	screen.requested.connect(requested.emit)
	add_child(screen)
	_show_top()


func clear() -> void:
	while top():
		_discard_top()
	shade.hide()


func _close(screen: MenuScreen) -> void:
	if screen != top():
		return
	_discard_top()
	if top():
		_show_top()


func _discard_top() -> void:
	var screen: MenuScreen = _screens.pop_back()
	_focused.erase(screen)
	screen.hide()
	screen.process_mode = PROCESS_MODE_DISABLED
	screen.queue_free()


func _show_top() -> void:
	var screen := top()
	screen.show()
	shade.visible = screen.shaded
	screen.refresh()
	_restore_focus()
	var tween := screen.create_tween().set_parallel().set_ease(Tween.EASE_OUT)
	tween.tween_property(screen, ^"modulate:a", 1.0, FADE_SECONDS).from(0.0)
	tween.tween_property(screen, ^"position:y", 0.0, FADE_SECONDS).from(SLIDE_PIXELS)


func _restore_focus() -> void:
	var last: Variant = _focused.get(top())
	var usable: bool = is_instance_valid(last) and last.is_visible_in_tree()
	var control: Control = last if usable else top().first_focus
	control.grab_focus(Controls.device == Controls.Device.TOUCH)


func _on_focus_changed(control: Control) -> void:
	if not top() or not top().is_ancestor_of(control):
		return
	_focused[top()] = control
	if MOVES.any(Input.is_action_pressed):
		Sound.play(&"menu_move")


func _on_device_changed() -> void:
	if top() and Controls.device in [Controls.Device.KEYBOARD, Controls.Device.GAMEPAD]:
		_restore_focus()
