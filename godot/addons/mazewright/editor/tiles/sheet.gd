@tool
extends Control
## Shows a picture with its grid and its picked tiles, and tells where it is clicked.

signal clicked(pixel: Vector2, button: MouseButton, has_shift: bool)
signal zoomed(factor: float)

const Slicing := preload("slicing.gd")

const BACKING := Color(0.36, 0.38, 0.45)
const GRID := Color(0.0, 0.0, 0.0, 0.25)
const OTHER := Color(1.0, 1.0, 1.0, 0.45)
## A finer grid than this would hide the picture.
const FINEST_GRID := 12.0

var texture: Texture2D
var zoom := 1.0
## Null if the picture's tiles are on several grids.
var slicing: Slicing
## The regions of the tiles that have the chosen terrain, and of those that have another.
var picked: Array[Rect2] = []
var others: Array[Rect2] = []
## Gives the region that a click on a pixel would pick.
var find_region: Callable

var _hovered := Rect2()


func _draw() -> void:
	if not texture:
		return
	var whole := Rect2(Vector2.ZERO, texture.get_size())
	draw_set_transform(Vector2.ZERO, 0.0, Vector2.ONE * zoom)
	draw_rect(whole, BACKING)
	draw_texture_rect(texture, whole, false)
	if slicing and slicing.size.x * zoom >= FINEST_GRID:
		var count := slicing.get_count(whole.size)
		for x in count.x:
			draw_rect(slicing.get_region(Vector2i(x, 0), Vector2i(1, count.y)), GRID, false)
		for y in count.y:
			draw_rect(slicing.get_region(Vector2i(0, y), Vector2i(count.x, 1)), GRID, false)
	var line := 2.0 * EditorInterface.get_editor_scale() / zoom
	for region in others:
		draw_rect(region.grow(-line / 2.0), OTHER, false, line / 2.0)
	for region in picked:
		draw_rect(
			region.grow(-line / 2.0), get_theme_color(&"accent_color", &"Editor"), false, line
		)
	if _hovered:
		draw_rect(_hovered, Color.WHITE, false, line)


func _gui_input(event: InputEvent) -> void:
	if not texture or event is not InputEventMouse:
		return
	_hovered = find_region.call(event.position / zoom)
	queue_redraw()
	if event is InputEventMouseButton and event.pressed:
		var button: MouseButton = event.button_index
		if button in [MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT]:
			clicked.emit(event.position / zoom, button, event.shift_pressed)
		elif event.is_command_or_control_pressed() and button == MOUSE_BUTTON_WHEEL_UP:
			zoomed.emit(2.0)
			accept_event()
		elif event.is_command_or_control_pressed() and button == MOUSE_BUTTON_WHEEL_DOWN:
			zoomed.emit(0.5)
			accept_event()


func _notification(what: int) -> void:
	if what == NOTIFICATION_MOUSE_EXIT:
		_hovered = Rect2()
		queue_redraw()


func refresh() -> void:
	custom_minimum_size = texture.get_size() * zoom if texture else Vector2.ZERO
	texture_filter = TEXTURE_FILTER_NEAREST if zoom >= 1.0 else TEXTURE_FILTER_LINEAR
	queue_redraw()
