@tool
class_name Page
extends Container
## Holds one panel as tall as its contents, and lets [member scroll] take up what does not fit.

const DESIGNED_TARGET := 26.0
const SCROLL_STEP := 40

## The panel's width at the normal text size, where there is room for it.
@export var width := 280:
	set(value):
		width = value
		queue_sort()
## Where the panel sits in the spare room, from (0, 0), top left, to (1, 1).
@export var gravity := Vector2(0.5, 0.5):
	set(value):
		gravity = value
		queue_sort()
## Keeps a panel whose contents change at one size. It grows with the text and the buttons.
@export var least_height := 0:
	set(value):
		least_height = value
		queue_sort()
@export var scroll: ScrollContainer

## The share of its own width that the panel may take.
var width_share := 1.0


func _ready() -> void:
	if scroll:
		# A bar that took width only while it shows could make text wrap and unwrap without end.
		scroll.vertical_scroll_mode = ScrollContainer.SCROLL_MODE_RESERVE
		_contents().minimum_size_changed.connect(queue_sort)
		scroll.resized.connect(_show_focus, CONNECT_DEFERRED)
		_contents().resized.connect(_show_focus, CONNECT_DEFERRED)


# Scrolling to what a finger or the mouse has just focused would move it from under them.
func _input(_event: InputEvent) -> void:
	if scroll and not Engine.is_editor_hint():
		scroll.follow_focus = Controls.device in [Controls.Device.KEYBOARD, Controls.Device.GAMEPAD]


# With no control left to focus, up and down scroll, so that a pad or keys can read all the text.
func _unhandled_input(event: InputEvent) -> void:
	if not is_visible_in_tree():
		return
	if event.is_action_pressed(&"ui_up", true):
		scroll.scroll_vertical -= SCROLL_STEP
	elif event.is_action_pressed(&"ui_down", true):
		scroll.scroll_vertical += SCROLL_STEP


func _notification(what: int) -> void:
	if what != NOTIFICATION_SORT_CHILDREN or not scroll:
		return
	var panel := get_child(0) as Control
	var least := panel.get_combined_minimum_size()
	var text_scale := get_theme_constant(&"text_percent", &"Label") / 100.0
	var wanted := Vector2(width * text_scale, least.y + _contents().get_combined_minimum_size().y)
	var button_scale := get_theme_constant(&"target_size", &"Button") / DESIGNED_TARGET
	if least_height > 0:
		wanted.y = least_height * maxf(text_scale, button_scale)
	var fitted := wanted.min(size * Vector2(width_share, 1.0)).max(least).floor()
	fit_child_in_rect(panel, Rect2(((size - fitted) * gravity).floor(), fitted))


func _show_focus() -> void:
	var focused := get_viewport().gui_get_focus_owner() if is_inside_tree() else null
	if focused and scroll.follow_focus and scroll.is_ancestor_of(focused):
		scroll.ensure_control_visible(focused)


func _contents() -> Control:
	return scroll.get_child(0) as Control
