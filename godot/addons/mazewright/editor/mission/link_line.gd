@tool
extends RefCounted
## One link on the mission's graph: a straight line, with its gate's sign in the middle.

const Glyphs := preload("../glyphs.gd")
const RoomBox := preload("room_box.gd")

## The gap between links that join the same two rooms.
const LANE_WIDTH := 20.0

var link: MazewrightMissionLink
var from: RoomBox
var to: RoomBox
## How many gaps it lies to the right of the line between its rooms' middles.
var lane := 0.0
var gate_color: Color

var _scale := EditorInterface.get_editor_scale()


## Where it leaves one room and enters the other, in the graph's pixels.
func get_ends() -> Array[Vector2]:
	var boxes: Array[Rect2] = [from.get_rect(), to.get_rect()]
	var step := boxes[1].get_center() - boxes[0].get_center()
	var aside := step.normalized().orthogonal() * lane * LANE_WIDTH * _scale * from.scale.x
	var reach := boxes[0].size / 2.0 / step.abs().maxf(0.001)
	var inside := step * minf(minf(reach.x, reach.y), 0.5)
	return [boxes[0].get_center() + aside + inside, boxes[1].get_center() + aside - inside]


func get_distance(point: Vector2) -> float:
	var ends := get_ends()
	return point.distance_to(Geometry2D.get_closest_point_to_segment(point, ends[0], ends[1]))


## A broad band under the line, to mark it.
func draw_band(graph: GraphEdit, color: Color) -> void:
	var ends := get_ends()
	graph.draw_line(ends[0], ends[1], color, 9.0 * _scale * sqrt(graph.zoom), true)


func draw_line(graph: GraphEdit) -> void:
	var ends := get_ends()
	var color := Color(graph.get_theme_color(&"font_color", &"Editor"), 0.6)
	var width := 1.5 * _scale
	if link.kind != &"open":
		color = gate_color.lerp(graph.get_theme_color(&"mono_color", &"Editor"), 0.2)
	if link.kind in [&"secret", &"shortcut"]:
		var dash := (3.0 if link.kind == &"secret" else 7.0) * _scale
		graph.draw_dashed_line(ends[0], ends[1], color, width, dash, true, true)
	else:
		graph.draw_line(ends[0], ends[1], color, width, true)


func draw_gate(graph: GraphEdit) -> void:
	if link.kind == &"open":
		return
	var ends := get_ends()
	var middle := (ends[0] + ends[1]) / 2.0
	var forward := (to.position - from.position).normalized()
	var radius := 9.0 * _scale * maxf(graph.zoom, minf(RoomBox.LEAST_DETAIL, graph.zoom * 2.0))
	Glyphs.draw(
		graph, Glyphs.of_gate(link.kind, link.open_when), middle, radius, gate_color, forward
	)
	var label := link.key if link.kind == &"lock" else ""
	if link.kind == &"switch":
		label = "%s %s" % [link.switch, "on" if link.open_when else "off"]
	if label and graph.zoom >= RoomBox.LEAST_DETAIL:
		var font := graph.get_theme_font(&"main", &"EditorFonts")
		var size := roundi(11.0 * _scale * graph.zoom)
		var left := HORIZONTAL_ALIGNMENT_LEFT
		var width := font.get_string_size(label, left, -1, size).x
		var is_level := absf(forward.x) > absf(forward.y)
		var pen := (
			Vector2(-width / 2.0, radius + size) if is_level else Vector2(radius + 4.0, size / 3.0)
		)
		var ground := graph.get_theme_color(&"dark_color_2", &"Editor")
		graph.draw_string_outline(font, middle + pen, label, left, -1, size, 6, ground)
		graph.draw_string(
			font,
			middle + pen,
			label,
			left,
			-1,
			size,
			graph.get_theme_color(&"font_color", &"Editor")
		)


func describe() -> String:
	var name := link.key if link.kind == &"lock" else link.switch if link.kind == &"switch" else ""
	return "%s to %s\n%s %s" % [link.from, link.to, link.kind.capitalize(), name]
