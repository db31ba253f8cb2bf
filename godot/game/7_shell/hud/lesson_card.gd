class_name LessonCard
extends Control
## Shows a wordless lesson in a free corner while its subject is near, and puts brackets round
## that subject. A lesson that has been learned, in any run, is not shown again.

## A lesson has been on the screen for so long that showing it again would only nag.
signal outstayed(lesson: String)

## The subject is the nearest within this many pixels of the ball.
const RANGE := 150.0
## The card stays this long after its subject has gone, so that its comic can be watched to the end
## and it doesn't flicker.
const LINGER_SECONDS := 2.7
## After this long on the screen in all, a lesson counts as learned.
const PATIENCE_SECONDS := 25.0
## While the ball rolls, it looks for a nearer lesson once in this many frames.
const SEARCH_EVERY := 4
const BRACKET_RADIUS := 19.0
const BRACKET_LENGTH := 5.0
const BRACKET_RATE := 6.0

var lesson := ""
## The part of the screen round its subject, if that is in range.
var brackets := Rect2()

var _left := 0.0
## For how long this lesson has been shown without a break, and each one in all.
var _time := 0.0
var _times: Dictionary[String, float] = {}
var _comics: Dictionary[String, SpriteFrames] = {}

@onready var _comic: AnimatedSprite2D = $Comic
@onready var _common_comics := _comic.sprite_frames


func _draw() -> void:
	if not brackets.has_area():
		return
	var rect := Rect2(brackets.position - global_position, brackets.size)
	for corner in Dock.CORNERS:
		var point := (rect.position + rect.size * corner).round()
		var inward := (Vector2.ONE - 2.0 * corner) * BRACKET_LENGTH
		var line := [point + Vector2(inward.x, 0), point, point + Vector2(0, inward.y)]
		draw_polyline(line, Palette.INK, 4.0)
		draw_polyline(line, Palette.WHITE, 2.0)


func follow(play: Play, book: ScoreBook, delta: float) -> void:
	_left -= delta
	_time += delta
	var is_due := Engine.get_process_frames() % SEARCH_EVERY == 0
	var nearest := _nearest_lesson(play, book) if is_due or play.phase != Play.Phase.ROLLING else ""
	# A comic plays to its end before the next, unless the next is about the ball itself.
	var is_new := nearest and nearest != lesson
	var urgent := is_new and _nearest_subject(play, nearest) == play.ball.position
	if is_new and (urgent or not visible or _time > LINGER_SECONDS):
		lesson = nearest
		_time = 0.0
	var subject := Vector2.INF if book.knows(lesson) else _nearest_subject(play, lesson)
	if subject.is_finite():
		_left = LINGER_SECONDS
	visible = _left > 0.0 and not book.knows(lesson) and lesson in play.lessons()
	if not visible:
		_comic.stop()
		return
	_comic.sprite_frames = comics_for(lesson)
	_comic.play(_comic_name())
	brackets = Rect2()
	if subject.is_finite() and subject != play.ball.position:
		brackets = Dock.around(play, subject, BRACKET_RADIUS + sin(_time * BRACKET_RATE))
	queue_redraw()
	_times[lesson] = _times.get(lesson, 0.0) + (delta if play.phase == Play.Phase.ROLLING else 0.0)
	if _times[lesson] > PATIENCE_SECONDS:
		outstayed.emit(lesson)


## A lesson that is named after a thing may have its comic in that thing's folder.
func comics_for(taught: String) -> SpriteFrames:
	if not _comics.has(taught):
		var path := "%s%s/lesson_frames.tres" % [ThingKinds.FOLDER, taught]
		var is_own := taught.is_valid_ascii_identifier() and ResourceLoader.exists(path)
		_comics[taught] = load(path) if is_own else _common_comics
	return _comics[taught]


## Of the floor's lessons that are yet to be learned, the one whose subject is nearest, or "".
func _nearest_lesson(play: Play, book: ScoreBook) -> String:
	var nearest := ""
	var shortest := INF
	for taught in play.lessons():
		if book.knows(taught):
			continue
		var distance := _nearest_subject(play, taught).distance_to(play.ball.position)
		if distance < shortest:
			nearest = taught
			shortest = distance
	return nearest


func _nearest_subject(play: Play, taught: String) -> Vector2:
	var nearest := Vector2.INF
	var shortest := RANGE if comics_for(taught).has_animation(taught) else 0.0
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
