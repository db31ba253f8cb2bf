class_name BallTrail
extends Node2D
## The comet's tail behind a ramming ball: ever smaller discs where it has just been.

## Physics ticks that a disc lasts.
const LENGTH := 28

## Square pictures in a row, from the newest disc to the oldest.
@export var discs: Texture2D
@export var fiery_discs: Texture2D

var is_fiery := false

## Global positions, the oldest first. Ticks without a trail are [constant Vector2.INF].
var _points: Array[Vector2] = []
var _is_stale := false


# Once a frame, and not on each of its ticks.
func _process(_delta: float) -> void:
	if _is_stale:
		_is_stale = false
		queue_redraw()


func _draw() -> void:
	var picture := fiery_discs if is_fiery else discs
	var size := Vector2.ONE * picture.get_height()
	var count := picture.get_width() / size.x
	for index in _points.size():
		if _points[index].is_finite():
			var age := float(_points.size() - 1 - index) / LENGTH
			var region := Rect2(Vector2(floorf(age * count) * size.x, 0.0), size)
			var corner := (to_local(_points[index]) - size / 2.0).round()
			draw_texture_rect_region(picture, Rect2(corner, size), region)


## Called at every physics tick with the ball's global position.
func follow(at: Vector2, emitting: bool) -> void:
	if _points.is_empty() and not emitting:
		return
	_points.push_back(at if emitting else Vector2.INF)
	while not _points.is_empty() and (_points.size() > LENGTH or not _points[0].is_finite()):
		_points.pop_front()
	_is_stale = true


func clear() -> void:
	_points.clear()
	queue_redraw()


func is_showing() -> bool:
	return not _points.is_empty()
