@tool
extends GraphElement
## One room on the mission's graph: its name, its tags, and badges for what it holds.

const Glyphs := preload("../glyphs.gd")

const SIZE := Vector2(100, 40)
## Text and badges shrink no further than this as the graph zooms out.
const LEAST_DETAIL := 0.8
const TAG_COLORS: Dictionary[String, Color] = {
	"boss": Color("ff5f5f"),
	"fight": Color("ff9d5c"),
	"treasure": Color("ffd75e"),
	"rest": Color("79c0ff"),
}

var mission: MazewrightMission
var room: MazewrightMissionRoom
var is_start := false
var is_exit := false
var is_at_fault := false

## Its middle, in the units of [member MazewrightMissionRoom.graph_position].
var place: Vector2:
	get:
		return position_offset / _scale + SIZE / 2.0
	set(value):
		position_offset = (value - SIZE / 2.0) * _scale

var _scale := EditorInterface.get_editor_scale()


func _init() -> void:
	custom_minimum_size = SIZE * _scale
	size = custom_minimum_size


func _get_tooltip(_at: Vector2) -> String:
	var lines := PackedStringArray([room.name])
	for list: String in ["tags", "keys", "switches"]:
		if room.get(list):
			lines.append("%s: %s" % [list.capitalize(), ", ".join(room.get(list))])
	return "\n".join(lines)


## It draws in the screen's pixels, so that text is sharp at any zoom.
func _draw() -> void:
	var zoom := scale.x
	draw_set_transform(Vector2.ZERO, 0.0, Vector2.ONE / zoom)
	var box := Rect2(Vector2.ZERO, size * zoom)
	var detail := get_detail(zoom)
	draw_style_box(_make_style(detail), box)
	var has_tags := not room.tags.is_empty() and zoom >= LEAST_DETAIL
	var color := get_theme_color(&"font_hover_color", &"Editor")
	_write(room.name, &"bold", 13.0 * detail, box, -6.0 * detail if has_tags else 0.0, color)
	if has_tags:
		_write(", ".join(room.tags), &"main", 11.0 * detail, box, 8.0 * detail, Color(color, 0.65))
	_draw_badges(box, 8.0 * detail)


## The scale of text and badges, which shrink more slowly than the rooms.
static func get_detail(zoom: float) -> float:
	return maxf(zoom, minf(LEAST_DETAIL, zoom * 2.0)) * EditorInterface.get_editor_scale()


func _make_style(detail: float) -> StyleBoxFlat:
	var style := StyleBoxFlat.new()
	var contrast := get_theme_color(&"mono_color", &"Editor")
	style.bg_color = get_theme_color(&"base_color", &"Editor").lerp(contrast, 0.1)
	style.border_color = style.bg_color.lerp(contrast, 0.3)
	for tag: String in room.tags:
		if tag.to_lower() in TAG_COLORS:
			style.bg_color = style.bg_color.lerp(TAG_COLORS[tag.to_lower()], 0.22)
			break
	if is_at_fault:
		style.bg_color = style.bg_color.lerp(Glyphs.BAD, 0.35)
	if selected or is_at_fault:
		style.border_color = get_theme_color(&"accent_color", &"Editor") if selected else Glyphs.BAD
	style.set_border_width_all(roundi((2.0 if selected or is_at_fault else 1.0) * _scale))
	style.set_corner_radius_all(roundi(6.0 * detail))
	return style


func _write(
	text: String, font_name: StringName, height: float, box: Rect2, drop: float, color: Color
) -> void:
	var line := TextLine.new()
	line.add_string(text, get_theme_font(font_name, &"EditorFonts"), maxi(roundi(height), 1))
	line.width = box.size.x - 4.0 * _scale
	line.alignment = HORIZONTAL_ALIGNMENT_CENTER
	var corner := Vector2(2.0 * _scale, (box.size.y - line.get_size().y) / 2.0 + drop)
	line.draw(get_canvas_item(), corner.round(), color)


## The start and the exit are at the top left, and keys and switches at the top right.
func _draw_badges(box: Rect2, radius: float) -> void:
	var at := Vector2(radius * 0.4, -radius * 0.4)
	if is_start:
		Glyphs.draw(self, "S", at, radius, Glyphs.GOOD)
		at.x += radius * 2.0
	if is_exit:
		var color := mission.get_key_color(mission.exit_key) if mission.exit_key else Color.WHITE
		Glyphs.draw(self, "E", at, radius, color)
	at.x = box.size.x - radius * 0.4
	var step := minf(radius * 2.0, box.size.x / (room.keys.size() + room.switches.size() + 1))
	for key: String in room.keys:
		Glyphs.draw(self, "key", at, radius, mission.get_key_color(key))
		at.x -= step
	for switch: String in room.switches:
		Glyphs.draw(self, "switch_off", at, radius, mission.get_switch_color(switch))
		at.x -= step
