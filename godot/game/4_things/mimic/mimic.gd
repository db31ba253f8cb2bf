class_name Mimic
extends Chaser
## Poses as a chest until it is bumped or opened, and gives itself away by breathing.

## A bumped one throws the ball back at this speed, in px/s, which gives it room to ram.
const SPIT_SPEED := 110.0
const BUMP_RADIUS := 7.5
const USE_REACH := 30.0
const BREATH_BEATS := 5

var is_posing := true

@onready var _body: CollisionShape2D = $Body/Shape


func place(_plot: Plot) -> bool:
	return false


func take_marker(plot: Plot, marker: LevelMarker) -> void:
	plot.keep_clear(Rect2i(marker.at, Vector2i.ONE), 2)
	post(plot, Ground.centre_of(marker.at), Ground.centre_of(marker.at))


func begin() -> void:
	super()
	_body.disabled = not is_posing


func behave(ticks: int) -> void:
	if not is_posing:
		super(ticks)


func on_beat(beat: int) -> void:
	# Each has a rhythm of its own.
	if is_posing and (beat + int(home.x + home.y)) % BREATH_BEATS == 0:
		sprite.stop()
		sprite.play(&"breathe")
		tell(&"stir")


func gap_to(point: Vector2) -> float:
	return position.distance_to(point) - (BUMP_RADIUS if is_posing else radius)


func answer_to(blow: Blow) -> Answer:
	return Answer.GIVES if is_posing else super(blow)


func touch(blow: Blow) -> void:
	if not is_posing:
		super(blow)
		return
	if blow.missile == null:
		world.ball.knock(position.direction_to(blow.from) * SPIT_SPEED)
	use()


func scorch(is_earned: bool) -> void:
	if not is_posing:
		super(is_earned)


func is_usable_from(point: Vector2) -> bool:
	return is_posing and position.distance_to(point) <= USE_REACH


func use() -> void:
	world.ground.set_barred(barred_tiles(), false)
	is_posing = false
	_body.disabled = true
	wake()


func barred_tiles() -> Array[Vector2i]:
	var tiles: Array[Vector2i] = []
	if is_posing:
		tiles.append(Ground.tile_at(position))
	return tiles


func may_hold_key() -> bool:
	return is_posing and not world.passage.can_leave()


func map_mark() -> String:
	return "chest" if is_posing else ""


func fields() -> Dictionary:
	return super().merged({"is_posing": TYPE_BOOL})
