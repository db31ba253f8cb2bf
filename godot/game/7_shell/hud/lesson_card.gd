class_name LessonCard
extends Control
## Shows a wordless lesson in a free corner while its subject is near, and puts brackets round
## that subject. A lesson that has been learned, in any run, is not shown again.

## The subject is the nearest within this many pixels of the ball.
const RANGE := 150.0
## The card outstays its subject, so that it can be watched to its end and doesn't flicker.
const LINGER_SECONDS := 2.7
const BRACKET_RADIUS := 19.0
const BRACKET_LENGTH := 5.0
const BRACKET_RATE := 6.0

var lesson := ""

var _left := 0.0
var _time := 0.0
var _brackets := Rect2()

@onready var _comic: AnimatedSprite2D = $Comic


func _draw() -> void:
	if not _brackets.has_area():
		return
	var rect := Rect2(_brackets.position - global_position, _brackets.size)
	for corner in Dock.CORNERS:
		var point := (rect.position + rect.size * corner).round()
		var inward := (Vector2.ONE - 2.0 * corner) * BRACKET_LENGTH
		var line := [point + Vector2(inward.x, 0), point, point + Vector2(0, inward.y)]
		draw_polyline(line, Palette.INK, 4.0)
		draw_polyline(line, Palette.WHITE, 2.0)


## Returns the parts of the screen that the card should leave clear.
func follow(play: Play, book: ScoreBook, delta: float) -> Array[Rect2]:
	_left -= delta
	_time += delta
	_brackets = Rect2()
	var clear: Array[Rect2] = []
	for taught in play.lessons():
		var subject := _nearest_subject(play, taught)
		if book.knows(taught) or not subject.is_finite():
			continue
		# One lesson is seen out before the next begins.
		if _left > 0.0 and taught != lesson:
			continue
		lesson = taught
		_left = LINGER_SECONDS
		for place in play.lesson_subjects(taught):
			clear.append(Dock.around(play, place))
		if subject != play.ball.position:
			_brackets = Dock.around(play, subject, BRACKET_RADIUS + sin(_time * BRACKET_RATE))
		break
	visible = _left > 0.0 and not book.knows(lesson) and lesson in play.lessons()
	if visible:
		_comic.play(_comic_name())
		queue_redraw()
	else:
		_left = 0.0
		_comic.stop()
	return clear


func _nearest_subject(play: Play, taught: String) -> Vector2:
	var nearest := Vector2.INF
	var shortest := RANGE if _comic.sprite_frames.has_animation(taught) else 0.0
	for place in play.lesson_subjects(taught):
		if place.distance_to(play.ball.position) < shortest:
			nearest = place
			shortest = place.distance_to(play.ball.position)
	return nearest


## A lesson about the controls has a comic for each device.
func _comic_name() -> String:
	var device: String = Controls.Device.find_key(Controls.device).to_lower()
	if Controls.device == Controls.Device.TOUCH and Settings.tilt:
		device = "tilt"
	var own := "%s_%s" % [lesson, device]
	return own if _comic.sprite_frames.has_animation(own) else lesson
