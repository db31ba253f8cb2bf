class_name Tile
extends GameButton
## A square button with an icon at twice its size, or with only that icon's shape.

const SILHOUETTE := Color(0.07, 0.05, 0.11)
const LOCK := preload("res://game/1_basics/icons/lock.png")
const ICON_SIZE := 32
const SIDE := 40.0
const STATES: Array[String] = ["normal", "focus", "hover", "pressed", "hover_pressed"]

var _is_locked := false


func _init() -> void:
	super()
	theme_type_variation = &"KeyButton"
	icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
	expand_icon = true
	add_theme_constant_override(&"icon_max_width", ICON_SIZE)


func _notification(what: int) -> void:
	if what == NOTIFICATION_THEME_CHANGED:
		custom_minimum_size = custom_minimum_size.maxf(SIDE)


func _draw() -> void:
	if _is_locked:
		draw_texture(LOCK, size - LOCK.get_size() - Vector2(1, 3))


static func of(entry: BookEntry, is_known: bool, is_locked: bool) -> Tile:
	var tile := Tile.new()
	tile._is_locked = is_locked
	tile.icon = entry.icon
	tile.accessibility_name = entry.title if is_known else "???"
	for state: String in [] if is_known else STATES:
		tile.add_theme_color_override("icon_%s_color" % state, SILHOUETTE)
	return tile
