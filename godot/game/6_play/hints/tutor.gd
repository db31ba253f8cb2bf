class_name Tutor
extends Node2D
## Points a teaching floor's wordless hint at its subject, until the player has done the thing.

## The hint goes to the nearest subject within this many pixels of the ball.
const RANGE := 150.0
## It thins out when the ball is this close to its middle, so that it never hides the ball.
const BUBBLE_RADIUS := 64.0
const BUBBLE_MIDDLE := Vector2(0, -24)
const THIN := 0.3
const FIRE_WAVES := 2

@export var play: Play

var _shown := ""

@onready var _hint: Hint = $Hint


func _process(delta: float) -> void:
	var subject := _subject() if play.can_save() and play.bot == null else Vector2.INF
	var lesson := play.stage.lesson if subject.is_finite() else ""
	if lesson != _shown:
		_shown = lesson
		if lesson:
			_hint.show_lesson(lesson)
		else:
			_hint.dismiss()
	if lesson:
		scale = Vector2.ONE / minf(play.camera.zoom.x, 1.0)
		position = (subject + Vector2.UP * 0.75 * Ground.TILE).round()
		var covers := play.ball.position.distance_to(position + BUBBLE_MIDDLE) < BUBBLE_RADIUS
		var thin := covers and play.phase != Play.Phase.READY
		modulate.a = move_toward(modulate.a, THIN if thin else 1.0, 6.0 * delta)


func _subject() -> Vector2:
	if play.stage.lesson.is_empty():
		return Vector2.INF
	if play.phase == Play.Phase.READY:
		return play.ball.position
	var nearest := Vector2.INF
	var shortest := RANGE if play.phase == Play.Phase.ROLLING else 0.0
	for place in _subjects(play.stage):
		if place.distance_to(play.ball.position) < shortest:
			nearest = place
			shortest = place.distance_to(play.ball.position)
	return nearest


func _subjects(stage: Floor) -> Array[Vector2]:
	var places: Array[Vector2] = []
	var is_early := play.run.floor_ticks < FIRE_WAVES * stage.fire.cycle_ticks()
	match stage.lesson:
		"fire" when is_early and stage.fire.phase != FireWaves.Phase.CLEAR:
			for cell in stage.fire.wave:
				places.append((Vector2(cell) + Vector2.UP / 2.0) * Ground.TILE)
		"ram" when play.run.score.kills == 0:
			for enemy in stage.enemies.living:
				places.append(enemy.position)
		"chest" when stage.pickups.chests.all(_is_shut):
			for chest in stage.pickups.chests:
				places.append(chest.position)
		"door" when stage.doors.opened.is_empty():
			for door in stage.doors.shut_doors:
				places.append(door.position)
	return places


func _is_shut(chest: Chest) -> bool:
	return not chest.is_open
