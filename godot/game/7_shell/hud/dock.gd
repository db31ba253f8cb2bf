class_name Dock
extends Control
## The screen below the HUD's top row. It finds a corner for the map and for a lesson, where they
## hide neither the ball, the exit, nor anything else that the HUD shows.

const CORNERS: Array[Vector2] = [Vector2(1, 0), Vector2(0, 0), Vector2(1, 1), Vector2(0, 1)]
## Further places, a little below the top corners, for an upright screen whose banner covers those.
const SIDES: Array[Vector2] = [Vector2(1, 0.15), Vector2(0, 0.15)]
## In pixels of art: the room round the ball in which hazards must be seen, and round other things.
const BALL_ROOM := 40.0
const THING_ROOM := 20.0
## Covering a pixel that must stay clear is this much worse than covering one of the level.
const PENALTY := 1000.0
## While the ball rolls, it looks for a better corner once in this many frames.
const SEARCH_EVERY := 5
const FADE_SECONDS := 0.2
const THIN := 0.3

## The parts of the HUD that never move, which the map and the lesson must not cover.
@export var fixtures: Array[Control] = []

var _corners: Dictionary[Control, Vector2] = {}
## The frame on which it last looked for each item.
var _searched_at: Dictionary[Control, int] = {}


## The part of the screen within [param radius] of a point of the level.
static func around(play: Play, point: Vector2, radius := THING_ROOM) -> Rect2:
	return play.get_global_transform_with_canvas() * Rect2(point, Vector2.ZERO).grow(radius)


## Puts [param item] in the corner that covers least. It moves only for a better one.
func place(item: Control, play: Play, also_clear: Array[Rect2] = []) -> void:
	item.reset_size()
	var frame := Engine.get_process_frames()
	var is_due: bool = frame - _searched_at.get(item, -SEARCH_EVERY) >= SEARCH_EVERY
	if is_due or play.phase != Play.Phase.ROLLING:
		_searched_at[item] = frame
		_choose_corner(item, play, also_clear + _needed(play))
	item.global_position = _rect_at(item, _corners[item]).position


## A fixture cannot move, so it thins out while the ball is near it.
func thin_out_fixtures(play: Play, delta: float) -> void:
	var near := around(play, play.ball.position, BALL_ROOM)
	for fixture in fixtures:
		var covers := (
			play.phase == Play.Phase.ROLLING and fixture.get_global_rect().intersects(near)
		)
		var alpha := THIN if covers and not play.run.is_at_forge else 1.0
		fixture.modulate.a = move_toward(fixture.modulate.a, alpha, delta / FADE_SECONDS)


func _choose_corner(item: Control, play: Play, clear: Array[Rect2]) -> void:
	# A level that scrolls passes under every corner, and dodging it would keep the item moving.
	var level := Rect2()
	if play.phase == Play.Phase.READY or not play.outgrows_screen():
		level = play.get_global_transform_with_canvas() * play.stage.area().grow(-Ground.TILE)
	var before: Vector2 = _corners.get(item, CORNERS[0])
	var best := before
	var least := _cost(item, best, clear, level)
	for corner in CORNERS + SIDES:
		var cost := _cost(item, corner, clear, level) if least > 0.0 else INF
		if cost < least:
			best = corner
			least = cost
	_corners[item] = best
	if best != before:
		item.create_tween().tween_property(item, ^"modulate:a", 1.0, FADE_SECONDS).from(0.0)


func _needed(play: Play) -> Array[Rect2]:
	var rects: Array[Rect2] = [
		around(play, play.ball.position, BALL_ROOM), around(play, play.exit_position())
	]
	for fixture in fixtures:
		if fixture.is_visible_in_tree():
			rects.append(fixture.get_global_rect())
	return rects


func _cost(item: Control, corner: Vector2, clear: Array[Rect2], level: Rect2) -> float:
	var rect := _rect_at(item, corner)
	var cost := rect.intersection(level).get_area()
	for needed in clear:
		cost += PENALTY * rect.intersection(needed).get_area()
	return cost


func _rect_at(item: Control, corner: Vector2) -> Rect2:
	return Rect2((global_position + (size - item.size) * corner).floor(), item.size)
