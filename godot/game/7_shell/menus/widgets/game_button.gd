class_name GameButton
extends Button
## A button that is never smaller than a touch target, sounds, and takes the focus from the mouse.

## The [code]Sound[/code] event of a press; empty for none.
@export var sound := &"menu_accept"


func _init() -> void:
	# A drag that starts on a button must still scroll the page.
	mouse_filter = MOUSE_FILTER_PASS
	mouse_default_cursor_shape = CURSOR_POINTING_HAND


func _notification(what: int) -> void:
	if what == NOTIFICATION_THEME_CHANGED:
		custom_minimum_size = Vector2.ONE * get_theme_constant(&"target_size", &"Button")


func _gui_input(event: InputEvent) -> void:
	var pointed_at := event is InputEventMouseMotion and Controls.device == Controls.Device.MOUSE
	# A tab opens when it is focused, which passing over it must not do.
	if pointed_at and focus_mode == FOCUS_ALL and not has_focus() and not button_group:
		grab_focus()


func _pressed() -> void:
	if sound:
		Sound.play(sound)
