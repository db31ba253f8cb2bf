class_name Wind
extends Thing
## A draught over a rectangle of floor. It gathers for a beat, then blows the ball and whatever
## flies or rushes along.

const PICTURE := preload("wind.png")
const PIECE := Vector2(32, 16)
const PERIOD := 6
## The beats of its period on which it gathers, and on which the gust is over.
const GATHERS := 0
const CALMS := 4
## The tiles of a lane along the way, and across it.
const LANE := Vector2i(11, 6)
const SHORTEST := 7
const TILES_PER_STREAK := 4.0
const HEARD_WITHIN := 520.0

## The ball's own push is 648.
@export_range(0, 600, 10, "suffix:px/s²") var strength := 330.0

## Its position is the middle of these tiles.
var size := Vector2i(2, 2)
var heading := Vector2.RIGHT
var first_beat := 0

var _area := Rect2()
var _marks: Array[Vector2] = []
var _streaks: Array[Vector2] = []
## How far the streaks have been blown, in pixels.
var _blown := 0.0


func _process(delta: float) -> void:
	var view := get_canvas_transform().affine_inverse() * get_viewport_rect()
	if view.grow(PIECE.x).intersects(_area):
		_blown += delta * (330.0 if is_blowing() else 70.0 if _beat_at(0.0) == GATHERS else 12.0)
		queue_redraw()


func _draw() -> void:
	var is_calm := _beat_at(0.0) >= CALMS
	for at in _marks:
		_draw_piece(0, at, Color.WHITE if is_calm else Color(1.9, 2.1, 2.3))
	for index in _streaks.size():
		var at := _streaks[index] + heading * _blown * (1.0 + index % 3 * 0.2)
		at = _area.position + at.posmodv(_area.size)
		if (not is_calm or index % 3 == 0) and world.ground.is_floor(Ground.tile_at(at)):
			var piece := 2 + int(index % 3 == 0) if is_blowing() else 1
			_draw_piece(piece, at - heading * Ground.TILE / 2.0, Color(1, 1, 1, 0.85))


func place(plot: Plot) -> bool:
	var spot := plot.pick_spot()
	if not plot.is_free(Plot.around(spot)):
		return false
	var along := plot.long_axis(spot)
	var across := Vector2i(along.y, along.x)
	var ends := plot.straight(spot, along).clampi(1 - (LANE.x >> 1), LANE.x >> 1)
	var sides := plot.straight(spot, across).clampi(1 - (LANE.y >> 1), (LANE.y >> 1) - 1)
	var tiles := Plot.around(spot + along * ends.x + across * sides.x).merge(
		Plot.around(spot + along * ends.y + across * sides.y)
	)
	var start := Ground.centre_of(plot.ground.level.start)
	_lay(tiles, Vector2(along) * (plot.random.randi_range(0, 1) * 2 - 1), plot)
	var is_near_start := _bounds().grow(3.0 * Ground.TILE).has_point(start)
	return (
		ends.y - ends.x + 2 >= SHORTEST and not is_near_start and _is_alone(plot) and plot.add(self)
	)


## A map in text cannot turn a marker, so its data may give the way that it faces.
func take_marker(plot: Plot, marker: LevelMarker) -> void:
	var toward := Fields.to_point(marker.data.get("facing", Fields.plain(marker.facing)))
	_lay(Rect2i(marker.at, Fields.to_tile(marker.data.get("size", [2, 2]))), toward, plot)
	var beat := option_of(marker, "beat")
	if beat >= 0:
		first_beat = beat % PERIOD
	plot.add(self)


func begin() -> void:
	_area = _bounds()
	var corner := Ground.tile_at(_area.position + Vector2.ONE)
	for y in range(1, size.y, 2):
		for x in range(1, size.x, 2):
			if (x + y) % 4 == 2 and world.ground.is_spot(corner + Vector2i(x, y)):
				_marks.append(Vector2(corner + Vector2i(x, y)) * Ground.TILE)
	for index in ceili(size.x * size.y / TILES_PER_STREAK):
		_streaks.append(Vector2(index * 0.755, index * 0.57).posmod(1.0) * _area.size)


func on_beat(_beat: int) -> void:
	if _beat_at(0.0) == GATHERS and position.distance_to(world.ball.position) < HEARD_WITHIN:
		tell(&"stir")


func is_blowing(seconds := 0.0) -> bool:
	var beat := _beat_at(seconds)
	return beat > GATHERS and beat < CALMS


func pull_at(point: Vector2, seconds: float) -> Vector2:
	return heading * strength if _area.has_point(point) and is_blowing(seconds) else Vector2.ZERO


func fields() -> Dictionary:
	var side := JsonShape.whole(1, 256)
	return {
		"size": JsonShape.list(side, 2, 2),
		"heading": JsonShape.list(JsonShape.number(-1, 1), 2, 2),
		"first_beat": JsonShape.whole(0, PERIOD - 1),
	}


func _beat_at(seconds: float) -> int:
	return posmod(floori(float(world.tick + Ticks.of(seconds)) / Beat.TICKS) - first_beat, PERIOD)


func _bounds() -> Rect2:
	return Rect2(position - Vector2(size) * Ground.TILE / 2.0, Vector2(size) * Ground.TILE)


func _lay(tiles: Rect2i, toward: Vector2, plot: Plot) -> void:
	position = Rect2(tiles).get_center() * Ground.TILE
	size = tiles.size
	heading = toward
	first_beat = plot.random.randi_range(0, PERIOD - 1)


## Two gusts on one place would be stronger than the ball.
func _is_alone(plot: Plot) -> bool:
	for other in plot.placed:
		if other.kind == kind:
			var half := Fields.to_point(other.size) * Ground.TILE / 2.0
			if _bounds().intersects(Rect2(Fields.to_point(other.position) - half, half * 2.0)):
				return false
	return true


func _draw_piece(index: int, at: Vector2, tint: Color) -> void:
	draw_set_transform((at - position).round(), heading.angle())
	var region := Rect2(Vector2(index * PIECE.x, 0.0), PIECE)
	draw_texture_rect_region(PICTURE, Rect2(-PIECE / 2.0, PIECE), region, tint)
