@tool
extends RefCounted
## The signs of gates, keys and switches, the same on a mission's graph and over a level.

const GOOD := Color("7ee787")
const BAD := Color("ff5f5f")
const DOUBTFUL := Color("ffca5f")
const INK := Color("101017")
const GATE_COLORS: Dictionary[StringName, Color] = {
	&"one_way": Color("e6edf3"), &"shortcut": Color("6fdcc8"), &"secret": Color("c9a0ff")
}


## A disc with the sign of `kind`: a gate's kind, "key", "switch_on" or "switch_off". Any other
## text is written as it is. The sign of a gate that has a direction points along `forward`.
static func draw(
	canvas: Control,
	kind: String,
	at: Vector2,
	radius: float,
	color: Color,
	forward := Vector2.RIGHT
) -> void:
	canvas.draw_circle(at, radius + 1.5, INK, true, -1.0, true)
	canvas.draw_circle(at, radius, color, true, -1.0, true)
	var has_direction := kind in ["one_way", "shortcut"]
	var place := Transform2D(
		forward.angle() if has_direction else 0.0, Vector2.ONE * radius, 0.0, at
	)
	var pen := radius * 0.17
	match kind:
		"lock":
			canvas.draw_arc(place * Vector2(0, -0.3), radius * 0.27, PI, TAU, 8, INK, pen, true)
			_stroke(canvas, place, [-0.27, -0.3, -0.27, 0, 0.27, 0, 0.27, -0.3], pen)
			canvas.draw_rect(Rect2(place * Vector2(-0.48, -0.1), Vector2(0.96, 0.68) * radius), INK)
		"key":
			canvas.draw_circle(place * Vector2(-0.4, 0), radius * 0.27, INK, false, pen, true)
			_stroke(canvas, place, [-0.13, 0, 0.65, 0, 0.65, 0.38], pen)
			_stroke(canvas, place, [0.32, 0, 0.32, 0.32], pen)
		"one_way":
			_stroke(canvas, place, [-0.6, 0, 0.55, 0], pen * 1.3)
			_stroke(canvas, place, [0.05, -0.5, 0.58, 0, 0.05, 0.5], pen * 1.3)
		"shortcut":
			_stroke(canvas, place, [0.5, -0.55, 0.5, 0.55], pen * 1.3)
			_stroke(canvas, place, [-0.7, 0, 0.15, 0], pen)
			_stroke(canvas, place, [-0.22, -0.4, 0.2, 0, -0.22, 0.4], pen)
		"switch_on", "switch_off":
			var knob := Vector2(0.35 if kind == "switch_on" else -0.35, -0.35)
			_stroke(canvas, place, [-0.5, 0.45, 0.5, 0.45], pen * 1.3)
			_stroke(canvas, place, [0, 0.45, knob.x, knob.y], pen)
			canvas.draw_circle(place * knob, radius * 0.22, INK, true, -1.0, true)
		_:
			var font := canvas.get_theme_font(&"bold", &"EditorFonts")
			var size := maxi(roundi(radius * 1.45), 1)
			var corner := at + Vector2(-2.0, 0.52) * radius
			var text := "?" if kind == "secret" else kind
			var centred := HORIZONTAL_ALIGNMENT_CENTER
			canvas.draw_string(font, corner, text, centred, 4.0 * radius, size, INK)


## The name of the sign for a gate.
static func of_gate(kind: StringName, open_when: bool) -> String:
	if kind == &"switch":
		return "switch_on" if open_when else "switch_off"
	return kind


## `numbers` has the x and y of each point in turn.
static func _stroke(canvas: Control, place: Transform2D, numbers: Array, width: float) -> void:
	var points := PackedVector2Array()
	for index in range(0, numbers.size(), 2):
		points.append(place * Vector2(numbers[index], numbers[index + 1]))
	canvas.draw_polyline(points, INK, width, true)
