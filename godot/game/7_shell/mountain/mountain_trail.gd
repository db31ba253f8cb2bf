class_name MountainTrail
extends Node2D
## The winding way up the mountain, with the ball where a run ended and a flag at the best floor.

const FLOORS_TO_SUMMIT := 20
## The floors up to the summit take this share of the height. Endless ones share the rest.
const FIRST_ASCENT := 0.96
const CLIMB_SECONDS := 1.4
const BENDS := 2.5
## The way behind the ball is a line of this many steps; ahead of it only some are drawn.
const STEPS := 600
const DOT_EVERY := 16

var _foot := Vector2.ZERO
var _summit := Vector2.ZERO
var _best_floor := 0
var _climbed := 1.0
var _tween: Tween

@onready var ball: BallLook = $Ball
@onready var _cause: Sprite2D = $Cause
@onready var _flag: AnimatedSprite2D = $Flag


## From 0 for the first floor, toward 1.
static func get_height(floor_number: float) -> float:
	var ascents := (floor_number - 1.0) / FLOORS_TO_SUMMIT
	if ascents <= 1.0:
		return maxf(ascents, 0.0) * FIRST_ASCENT
	return lerpf(1.0, FIRST_ASCENT, 1.0 / ascents)


func _draw() -> void:
	var reached := get_height(_climbed)
	for edge: float in [1.0, 0.0]:
		for step in STEPS:
			var height := float(step) / STEPS
			var passed := height <= reached
			if passed or step % DOT_EVERY == 0:
				var dot := Rect2(_point_at(height) - Vector2.ONE, Vector2(2, 2)).grow(edge)
				draw_rect(dot, Palette.INK if edge else Palette.ICE if passed else Palette.SILVER)


func span(foot: Vector2, summit: Vector2) -> void:
	_foot = foot
	_summit = summit
	_set_climbed(_climbed)


func climb(floor_reached: int, best_floor: int, cause: Texture2D) -> void:
	_best_floor = best_floor
	_cause.texture = cause
	_cause.hide()
	_set_climbed(1.0)
	show()
	if _tween:
		_tween.kill()
	_tween = create_tween().set_trans(Tween.TRANS_SINE)
	_tween.tween_method(_set_climbed, 1.0, float(floor_reached), CLIMB_SECONDS)
	_tween.tween_callback(_cause.show)


func get_point(floor_number: float) -> Vector2:
	return _point_at(get_height(floor_number))


func _point_at(height: float) -> Vector2:
	var sway := sin(height * BENDS * TAU) * (1.0 - height) * (_foot.y - _summit.y) * 0.2
	return (_foot.lerp(_summit, height) + Vector2(sway, 0.0)).round()


func _set_climbed(floor_number: float) -> void:
	_climbed = floor_number
	ball.position = get_point(floor_number)
	_cause.position = ball.position + Vector2(-9, -16)
	_flag.visible = _best_floor > 0
	_flag.position = get_point(_best_floor)
	queue_redraw()
