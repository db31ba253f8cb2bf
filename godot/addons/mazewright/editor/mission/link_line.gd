@tool
extends RefCounted
## One link on the mission's graph: a line, with its gate's sign in the middle.

const Glyphs := preload("../glyphs.gd")
const RoomBox := preload("room_box.gd")

## The gap between links that join the same two rooms.
const BUNDLE_GAP := 24.0
const FADED := 0.5

var link: MazewrightMissionLink
var from: RoomBox
var to: RoomBox
## How far its middle lies to one side of the straight line between its rooms.
var bend := 0.0
var gate_color: Color
## It has no part in the moves that are shown.
var is_faded := false

var _scale := EditorInterface.get_editor_scale()


## Where it leaves one room, its middle, and where it enters the other, in the graph's pixels.
func get_points() -> PackedVector2Array:
	var boxes: Array[Rect2] = [from.get_rect(), to.get_rect()]
	var step := boxes[1].get_center() - boxes[0].get_center()
	var middle := boxes[0].get_center() + step / 2.0
	middle += step.normalized().orthogonal() * bend * _scale * from.scale.x
	return [_leave(boxes[0], middle), middle, _leave(boxes[1], middle)]


func get_distance(point: Vector2) -> float:
	var points := get_points()
	return minf(
		point.distance_to(Geometry2D.get_closest_point_to_segment(point, points[0], points[1])),
		point.distance_to(Geometry2D.get_closest_point_to_segment(point, points[1], points[2]))
	)


## Bends it round a room that it would run under, and so seem to be linked to.
func avoid(boxes: Array[RoomBox]) -> void:
	var aside := (to.place - from.place).normalized().orthogonal()
	var clearance := RoomBox.SIZE.dot(aside.abs()) / 2.0
	for box in boxes:
		var gap := (
			box.place - Geometry2D.get_closest_point_to_segment(box.place, from.place, to.place)
		)
		if box != from and box != to and gap.length() < clearance:
			bend += (clearance + BUNDLE_GAP) * (-1.0 if gap.dot(aside) > 0.0 else 1.0)
			return


## A broad band under the line, to mark it.
func draw_band(graph: GraphEdit, color: Color) -> void:
	graph.draw_polyline(get_points(), color, 9.0 * _scale * sqrt(graph.zoom), true)


func draw_line(graph: GraphEdit) -> void:
	var points := get_points()
	var color := Color(graph.get_theme_color(&"font_color", &"Editor"), 0.6)
	var width := 1.5 * RoomBox.get_detail(graph.zoom)
	# A one-way gate's white would not show in a light theme.
	if link.kind not in [&"open", &"one_way"]:
		color = gate_color.lerp(graph.get_theme_color(&"mono_color", &"Editor"), 0.2)
	color.a *= FADED if is_faded else 1.0
	if link.kind in [&"secret", &"shortcut"]:
		var dash := (3.0 if link.kind == &"secret" else 7.0) * _scale
		for end: Vector2 in [points[0], points[2]]:
			graph.draw_dashed_line(end, points[1], color, width, dash, true, true)
	else:
		graph.draw_polyline(points, color, width, true)


func draw_gate(graph: GraphEdit) -> void:
	if link.kind == &"open":
		return
	var middle := get_points()[1]
	var forward := (to.position - from.position).normalized()
	var radius := 9.0 * RoomBox.get_detail(graph.zoom)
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


static func _leave(box: Rect2, toward: Vector2) -> Vector2:
	var step := toward - box.get_center()
	var reach := box.size / 2.0 / step.abs().maxf(0.001)
	return box.get_center() + step * minf(minf(reach.x, reach.y), 1.0)
