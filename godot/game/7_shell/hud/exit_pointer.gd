class_name ExitPointer
extends Node2D
## Waits at the edge of the screen in the direction of an exit, or boss, that is out of sight.
## While a large level is shown whole it points at the ball, which is then only a speck.

## How far its middle stays from the edge, and from the things that it must not cover.
const RADIUS := 20.0
const STEP := 2.0
## In a run from the lava it points along the way, at the tile this many steps on.
const LOOK_AHEAD := 14
## It looks for that way once in this many frames.
const SEARCH_EVERY := 4

@export var exit_icon: Texture2D
@export var boss_icon: Texture2D
@export var ball_icon: Texture2D

var _way: Array[Vector2i] = []
var _searched_at := -SEARCH_EVERY

@onready var _arrow: Node2D = $Arrow
@onready var _icon: Sprite2D = $Icon


## It stays within [param room] and out of [param taken], which are parts of the screen.
func follow(play: Play, room: Rect2, taken: Array[Rect2]) -> void:
	var ball := Dock.around(play, play.ball.position).get_center()
	if play.phase == Play.Phase.READY:
		visible = play.outgrows_screen() and play.camera.zoom.x < 0.75
		_point_at_ball(ball, room)
		return
	var goal := Dock.around(play, _goal(play)).get_center()
	_icon.texture = boss_icon if play.boss_name() else exit_icon
	var in_sight := room.expand(Vector2(room.position.x, get_viewport_rect().end.y)).has_point(goal)
	visible = play.phase == Play.Phase.ROLLING and not play.camera.shows_most() and not in_sight
	if not visible:
		return
	var inner := room.grow(-RADIUS).abs()
	var from := ball.clamp(inner.position, inner.end)
	var heading := ball.direction_to(goal)
	var reach := from.distance_to(goal)
	for axis: int in [Vector2.AXIS_X, Vector2.AXIS_Y]:
		var edge := inner.end[axis] if heading[axis] > 0.0 else inner.position[axis]
		if heading[axis] != 0.0:
			reach = minf(reach, (edge - from[axis]) / heading[axis])
	while reach > 0.0 and _is_taken(from + heading * reach, taken):
		reach -= STEP
	global_position = (from + heading * reach).round()
	_arrow.rotation = heading.angle()


func _goal(play: Play) -> Vector2:
	if play.boss_name():
		return play.world.boss.position
	if play.lava_is_rising():
		var from := play.ball.position
		if Engine.get_process_frames() - _searched_at >= SEARCH_EVERY:
			_searched_at = Engine.get_process_frames()
			_way = play.world.way_between(from, play.exit_position())
		if _way.size() > LOOK_AHEAD:
			return from + from.direction_to(Ground.centre_of(_way[LOOK_AHEAD])) * World.FAR
	return play.exit_position()


## From outside the level if there is room, so that it hides none of the way.
func _point_at_ball(ball: Vector2, room: Rect2) -> void:
	var away := (ball - room.get_center()).sign()
	for side: Vector2 in [Vector2(away.x, 0), Vector2(0, away.y), Vector2(0, -away.y)]:
		global_position = (ball + side * (RADIUS + 7.0)).round()
		_arrow.rotation = (-side).angle()
		if side and room.grow(-RADIUS / 2.0).abs().has_point(global_position):
			break
	_icon.texture = ball_icon


func _is_taken(point: Vector2, taken: Array[Rect2]) -> bool:
	return taken.any(func(rect: Rect2) -> bool: return rect.grow(RADIUS).has_point(point))
