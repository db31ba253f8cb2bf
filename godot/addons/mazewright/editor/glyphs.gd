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
## SVG paths on a square of 16, pointing right.
const PATHS: Dictionary[String, String] = {
	"lock": "M4 7h1V5.5a3 3 0 0 1 6 0V7h1v6H4zM6.5 7h3V5.5a1.5 1.5 0 0 0-3 0z",
	"key": "M7.6 7H14v4h-1.5V9h-1v1.5H10V9H7.6a3 3 0 1 1 0-2zM4.8 6.8a1.2 1.2 0 1 0 .01 0z",
	"one_way": "M3 6.8h5V3.5L13.5 8 8 12.5V9.2H3z",
	"shortcut": "M2 7h3.5V4.2L10 8l-4.5 3.8V9H2zM10.5 3.5h2v9h-2z",
	"switch_off": "M4 11h3L5.2 7.3a2 2 0 1 1 1.4-.7L8.7 11H12v2H4z",
	"switch_on": "M12 11H9l1.8-3.7a2 2 0 1 0-1.4-.7L7.3 11H4v2h8z",
}
const SVG := '<svg width="16" height="16"><path fill="#101017" fill-rule="evenodd" d="%s"/></svg>'

static var _pictures: Dictionary[Array, Texture2D] = {}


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
	canvas.draw_circle(at, radius + 1.0, INK, true, -1.0, true)
	canvas.draw_circle(at, radius, color, true, -1.0, true)
	if kind in PATHS:
		var turn := forward.angle() if kind in ["one_way", "shortcut"] else 0.0
		var place := Transform2D(turn, Vector2.ONE * radius, 0.0, at)
		var corners := PackedVector2Array([Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN])
		var points := place.translated_local(-Vector2.ONE).scaled_local(Vector2(2, 2)) * corners
		canvas.draw_primitive(
			points, [Color.WHITE], corners, _get_picture(kind, ceili(radius * 4.0))
		)
	else:
		var font := canvas.get_theme_font(&"bold", &"EditorFonts")
		var size := maxi(roundi(radius * 1.45), 1)
		var corner := at + Vector2(-2.0, 0.52) * radius
		var text := "?" if kind == "secret" else kind
		canvas.draw_string(font, corner, text, HORIZONTAL_ALIGNMENT_CENTER, 4.0 * radius, size, INK)


## The name of the sign for a gate.
static func of_gate(kind: StringName, open_when: bool) -> String:
	if kind == &"switch":
		return "switch_on" if open_when else "switch_off"
	return kind


static func _get_picture(kind: String, pixels: int) -> Texture2D:
	if [kind, pixels] not in _pictures:
		var image := Image.new()
		image.load_svg_from_string(SVG % PATHS[kind], pixels / 16.0)
		_pictures[[kind, pixels]] = ImageTexture.create_from_image(image)
	return _pictures[[kind, pixels]]
