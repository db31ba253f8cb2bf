class_name Minimap
extends PanelContainer
## A map of a level that has outgrown the screen, with the ball and what is left to find.
##
## A level too large for the frame scrolls, and marks beyond the frame wait at its edge.

## The most logical pixels that the map covers.
const LARGEST := Vector2i(96, 96)
## In UTF-16 its bytes are nearly white and opaque; an ASCII character's second byte is clear.
const WHITE_PIXEL := "\uffee"
const MARK_COLORS: Dictionary[String, Color] = {"chest": Palette.GOLD, "checkpoint": Palette.SKY}
const MARK_REFRESH_FRAMES := 10
## The map fades while the ball is this near to it, so that it never hides a hazard.
const SHY_DISTANCE := 40.0
const SHY_ALPHA := 0.25
const FADE_STEP := 0.08

var _level: GeneratedLevel
var _texture: ImageTexture
var _floor_color: Color
var _zoom := 1
var _ball := Vector2.ZERO
var _marks: Array[Dictionary] = []

@onready var _canvas: Control = %Canvas


## White where [param level] has floor, and clear elsewhere.
static func picture_of(level: GeneratedLevel) -> Image:
	# Asking tile by tile would stall a large level, so each tile's character becomes its pixel.
	var tiles := "".join(level.get_rows())
	var pixels := tiles.replace(".", WHITE_PIXEL).to_utf16_buffer()
	return Image.create_from_data(level.size.x, level.size.y, false, Image.FORMAT_LA8, pixels)


func follow(play: Play) -> void:
	visible = play.outgrows_screen() and play.phase != Play.Phase.READY
	if not play.outgrows_screen():
		return
	if play.level != _level or Engine.get_process_frames() % MARK_REFRESH_FRAMES == 0:
		_marks = play.map_marks()
		_floor_color = play.stage.stratum.wall_color.darkened(0.35)
	if play.level != _level:
		_chart(play.level)
	_ball = play.ball_tile()
	var ball_on_screen := play.ball.get_global_transform_with_canvas().origin
	var shy := get_global_rect().grow(SHY_DISTANCE).has_point(ball_on_screen)
	modulate.a = move_toward(modulate.a, SHY_ALPHA if shy else 1.0, FADE_STEP)
	_canvas.queue_redraw()


func _chart(level: GeneratedLevel) -> void:
	_level = level
	_texture = ImageTexture.create_from_image(picture_of(level))
	var room := Vector2(LARGEST) / Vector2(level.size)
	_zoom = maxi(1, floori(minf(room.x, room.y)))
	_canvas.custom_minimum_size = (level.size * _zoom).min(LARGEST)


func _on_canvas_draw() -> void:
	if not _level:
		return
	var frame := _canvas.custom_minimum_size
	var beyond := Vector2(_level.size * _zoom) - frame
	var corner := (_ball * _zoom - frame / 2.0).clamp(Vector2.ZERO, beyond).floor()
	var region := Rect2(corner / _zoom, frame / _zoom)
	_canvas.draw_texture_rect_region(_texture, Rect2(Vector2.ZERO, frame), region, _floor_color)
	for mark in _marks:
		var at := (Vector2(mark.tile) + Vector2(0.5, 0.5)) * _zoom - corner
		var in_frame := at.clamp(Vector2.ONE * 2.0, frame - Vector2.ONE * 2.0)
		if mark.kind == "exit":
			_draw_dot(in_frame, 5.0, Palette.CREAM)
			_draw_dot(in_frame, 1.0, Palette.INK)
		elif mark.kind == "key":
			_draw_dot(in_frame, 3.0, mark.color)
		elif Rect2(Vector2.ZERO, frame).has_point(at):
			var color: Color = MARK_COLORS.get(mark.kind, mark.color)
			_canvas.draw_rect(Rect2((at - Vector2.ONE).floor(), Vector2.ONE * 2.0), color)
	_draw_dot(_ball * _zoom - corner, 4.0, Palette.WHITE)


func _draw_dot(at: Vector2, width: float, color: Color) -> void:
	var dot := Rect2((at - Vector2.ONE * width / 2.0).round(), Vector2.ONE * width)
	_canvas.draw_rect(dot.grow(1.0), Palette.INK)
	_canvas.draw_rect(dot, color)
