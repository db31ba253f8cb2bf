class_name Minimap
extends PanelContainer
## A map of a level much larger than the screen, with the ball, the pits and what is left to find.
##
## A level too large to read in the frame scrolls, and marks beyond the frame wait at its edge.
## The ball leaves a line on it, so that a dead end need not be tried twice.

## The frame's longer side, as a share of the screen's shorter one.
const SHARE := 0.3
## The fewest logical pixels for a tile. A wall one tile thick must show.
const LEAST_ZOOM := 1.3
## The line gains a point each time that the ball has rolled this many tiles.
const TRAIL_STEP := 1.0
const TRAIL_POINTS := 6000
## Read as a pixel, a character's two UTF-16 bytes are a brightness and an alpha. This one is nearly
## white and opaque, and any ASCII character is clear.
const WHITE_PIXEL := "\uffee"
const MARK_COLORS: Dictionary[String, Color] = {"chest": Palette.GOLD, "checkpoint": Palette.SKY}
const MARK_REFRESH_FRAMES := 10
const SHOWN_IN: Array[Play.Phase] = [Play.Phase.ROLLING, Play.Phase.DYING]

var _level: GeneratedLevel
var _ground: Ground
var _texture: ImageTexture
## White where there is a pit now. Null on a floor that has had none, which saves a draw call.
var _pits: Image
var _pits_texture: ImageTexture
var _have_pits_changed := false
var _wall_color: Color
var _floor_color: Color
var _pit_color: Color
var _zoom := 1.0
## The map's size along the level's axes. It is turned as the view is.
var _frame := Vector2.ZERO
var _is_turned := false
## The two ends of each stretch of the line, in tiles.
var _trail := PackedVector2Array()
var _trail_end := Vector2.ZERO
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
	visible = (not play.camera.shows_most() and play.phase in SHOWN_IN and play.kind != "boss")
	# The run from a vault's lava has only one way, and the map would cover it.
	if play.kind == "vault" and play.lava_is_rising() and play.world.passage.can_leave():
		hide()
	# While the floor waits for the first input, since a large one is slow to chart.
	if play.level != _level and not play.camera.shows_most():
		_chart(play.world.ground)
	if not visible:
		return
	if _marks.is_empty() or Engine.get_process_frames() % MARK_REFRESH_FRAMES == 0:
		_marks = play.map_marks()
		# Whichever is thinner, walls or floor, is drawn bright on the dark.
		var bright := play.stage.stratum.wall_color.darkened(0.25)
		_wall_color = bright if play.kind == "maze" else Palette.INK
		_floor_color = Palette.INK if play.kind == "maze" else bright
		# Duller than a red key or door, and unlike the floor in brightness.
		_pit_color = Palette.BRICK if play.kind == "maze" else Palette.WINE
	if _have_pits_changed:
		_have_pits_changed = false
		_pits_texture = ImageTexture.create_from_image(_pits)
	_ball = play.ball_tile()
	_is_turned = play.camera.is_turned()
	_extend_trail()
	_fit()
	_canvas.queue_redraw()


func shows_pit_at(tile: Vector2i) -> bool:
	return _pits != null and _pits.get_pixelv(tile).a > 0.0


func _chart(ground: Ground) -> void:
	if _ground:
		_ground.surface_changed.disconnect(_chart_pit)
	_ground = ground
	_level = ground.level
	_texture = ImageTexture.create_from_image(picture_of(_level))
	_marks = []
	_trail.clear()
	_trail_end = Vector2.INF
	_pits = null
	_have_pits_changed = false
	for tile in ground.surfaces:
		_chart_pit(tile)
	# A bridge falls and comes back.
	ground.surface_changed.connect(_chart_pit)


func _chart_pit(tile: Vector2i) -> void:
	var is_pit := _ground.surface_of(tile).is_pit
	if is_pit == shows_pit_at(tile):
		return
	if not _pits:
		_pits = Image.create_empty(_level.size.x, _level.size.y, false, Image.FORMAT_LA8)
	_pits.set_pixelv(tile, Color(Color.WHITE, float(is_pit)))
	_have_pits_changed = true


func _fit() -> void:
	var view := get_viewport_rect().size
	var side := roundf(minf(view.x, view.y) * SHARE)
	var screen_scale := get_viewport().get_final_transform().get_scale().x
	# At the least zoom the map scrolls, and whole screen pixels keep its walls from shimmering.
	var least := ceilf(LEAST_ZOOM * screen_scale) / screen_scale
	_zoom = maxf(least, side / maxi(_level.size.x, _level.size.y))
	_frame = (Vector2(_level.size) * _zoom).minf(side).round()
	_canvas.custom_minimum_size = Vector2(_frame.y, _frame.x) if _is_turned else _frame


func _extend_trail() -> void:
	var rolled := _trail_end.distance_to(_ball)
	if rolled < TRAIL_STEP:
		return
	# Any farther is a respawn, which leaves no line.
	if rolled < 3.0 * TRAIL_STEP:
		_trail.append_array([_trail_end, _ball])
		_trail = _trail.slice(-TRAIL_POINTS)
	_trail_end = _ball


func _on_canvas_draw() -> void:
	if not _level:
		return
	if _is_turned:
		_canvas.draw_set_transform(Vector2(0.0, _frame.x), -PI / 2.0)
	var beyond := (Vector2(_level.size) * _zoom - _frame).maxf(0.0)
	var corner := (_ball * _zoom - _frame / 2.0).clamp(Vector2.ZERO, beyond).floor()
	var region := Rect2(corner / _zoom, _frame / _zoom)
	_canvas.draw_rect(Rect2(Vector2.ZERO, _frame), _wall_color)
	_canvas.draw_texture_rect_region(_texture, Rect2(Vector2.ZERO, _frame), region, _floor_color)
	if _pits:
		_canvas.draw_texture_rect_region(
			_pits_texture, Rect2(Vector2.ZERO, _frame), region, _pit_color
		)
	if _trail:
		var on_map := Transform2D(0.0, Vector2.ONE * _zoom, 0.0, -corner)
		_canvas.draw_multiline(on_map * _trail, Palette.ICE, 1.0)
	for mark in _marks:
		var at := (Vector2(mark.tile) + Vector2(0.5, 0.5)) * _zoom - corner
		var in_frame := at.clamp(Vector2.ONE * 4.0, _frame - Vector2.ONE * 4.0)
		if mark.kind == "exit":
			_draw_dot(in_frame, 5.0, Palette.CREAM)
			_draw_dot(in_frame, 1.0, Palette.INK)
		elif mark.kind in ["key", "switch"]:
			_draw_dot(in_frame, 3.0, mark.color)
		elif Rect2(Vector2.ZERO, _frame).has_point(at):
			var color: Color = MARK_COLORS.get(mark.kind, mark.color)
			_canvas.draw_rect(Rect2((at - Vector2.ONE).floor(), Vector2.ONE * 2.0), color)
	_draw_dot(_ball * _zoom - corner, 4.0, Palette.WHITE)


func _draw_dot(at: Vector2, width: float, color: Color) -> void:
	var dot := Rect2((at - Vector2.ONE * width / 2.0).round(), Vector2.ONE * width)
	_canvas.draw_rect(dot.grow(1.0), Palette.INK)
	_canvas.draw_rect(dot, color)
