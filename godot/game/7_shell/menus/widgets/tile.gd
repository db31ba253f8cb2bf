class_name Tile
extends GameButton
## A square button with an icon at twice its size, or with only that icon's shape.

const SILHOUETTE := Color(0.07, 0.05, 0.11)
const ICON_SIZE := 32
const SIDE := 40.0
const STATES: Array[String] = ["normal", "focus", "hover", "pressed", "hover_pressed"]


func _init() -> void:
	super()
	theme_type_variation = &"KeyButton"
	icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
	expand_icon = true
	add_theme_constant_override(&"icon_max_width", ICON_SIZE)


func _notification(what: int) -> void:
	if what == NOTIFICATION_THEME_CHANGED:
		custom_minimum_size = custom_minimum_size.maxf(SIDE)


static func of(entry: BookEntry, is_known: bool) -> Tile:
	var tile := Tile.new()
	tile.icon = entry.icon
	tile.accessibility_name = entry.title if is_known else "???"
	for state: String in [] if is_known else STATES:
		tile.add_theme_color_override("icon_%s_color" % state, SILHOUETTE)
	return tile
