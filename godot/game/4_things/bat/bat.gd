class_name Bat
extends Chaser
## Sleeps out of reach, wakes as the ball passes, and joins a train that follows the ball's trail.
##
## The train keeps its distance from a ball that rolls on, and creeps up on one that dawdles.

## Pixels of trail from the ball to the first of a train, and from each bat to the next.
const LEAD := 56.0
const SPACING := 15.0
## It makes up this share of its lag each second, at no more than this speed in px/s.
const EAGERNESS := 7.0
const FASTEST := 380.0
## Pixels between two points of a trail.
const CRUMB := 14.0
const LONGEST_TRAIL := 80
## It is so light that a ball this fast, in px/s, fells it.
const SWAT := 90.0
const AFRAID_TINT := Color(0.55, 1.5, 1.7)

## The fewest and the most that sleep in one row.
@export var roost := Vector2i(4, 6)

## Where the ball has been since it woke, oldest first.
var trail: Array[Vector2] = []
## Higher for one that woke later.
var number := 0

## Other bats are typed as enemies, since the engine leaks this script if it names its own class.
var _ahead: Enemy
var _is_first := false


func place(plot: Plot) -> bool:
	var first := plot.pick_step()
	var perches: Array[Vector2i] = []
	for step in range(first, mini(first + 3 * roost.y, plot.route().size())):
		var spot := plot.spot_for(plot.route()[step])
		var is_apart := perches.all(
			func(other: Vector2i) -> bool: return other.distance_to(spot) >= 2.0
		)
		if is_apart and perches.size() < roost.y and plot.is_free(Plot.around(spot)):
			perches.append(spot)
	if perches.size() < roost.x:
		return false
	for spot in perches:
		plot.claim(Plot.around(spot))
		post(plot, Vector2(spot) * Ground.TILE, Vector2(spot) * Ground.TILE)
	return true


func act(ticks: int) -> void:
	if is_in_train():
		_note_ball()
	if not is_gone:
		super(ticks)


func behave(ticks: int) -> void:
	if state != &"chasing":
		super(ticks)
		return
	var lag := _lag()
	# Fire frightens it, which gives a lit ball the time to turn on it.
	var is_afraid := world.ball.is_lit()
	var creep := speed() if _is_first and not is_afraid else 0.0
	var step := minf(creep + lag * EAGERNESS, FASTEST) * ticks * Ticks.STEP
	target = trail[0] if trail else world.ball.get_position()
	if absf(target.x - position.x) > 1.0:
		sprite.flip_h = target.x < position.x
	while trail and position.distance_to(trail[0]) <= step:
		step -= position.distance_to(trail[0])
		position = trail.pop_front()
	position = position.move_toward(trail[0] if trail else world.ball.get_position(), step)
	sprite.modulate = AFRAID_TINT if is_afraid else Color.WHITE


func wake() -> void:
	trail = [world.ball.position]
	var last := _last_before(Fields.MAX_COUNT)
	number = last.number + 1 if last else 0
	super()


func answer_to(blow: Blow) -> Answer:
	var is_on_perch := state == &"resting" or state == &"waking"
	if is_on_perch and blow.missile == null:
		return Answer.NOTHING
	var answer := super(blow)
	return Answer.FALLS if answer == Answer.HURTS and blow.speed > SWAT else answer


## One bite scatters the whole train, and all that it would have paid.
func touch(blow: Blow) -> void:
	var bites := answer_to(blow) == Answer.HURTS
	super(blow)
	while bites and _last_before(Fields.MAX_COUNT):
		_last_before(Fields.MAX_COUNT).scatter()


func stand_down() -> void:
	trail.clear()
	number = 0
	_is_first = false
	_ahead = null
	super()
	if flight == 0:
		sprite.modulate = Color.WHITE


func scatter() -> void:
	tell(&"scatter")
	world.remove(self)


## Pixels of trail from it to the ball, roughly.
func behind() -> float:
	if trail.is_empty():
		return position.distance_to(world.ball.get_position())
	var ends := position.distance_to(trail[0]) + trail[-1].distance_to(world.ball.get_position())
	return ends + (trail.size() - 1) * CRUMB


func place_after(seconds: float, ball_at: Vector2) -> Vector2:
	if state != &"chasing":
		return position
	var way := _lag() + speed() * seconds
	var crumb := int(way / CRUMB)
	if crumb >= trail.size():
		var last := trail[-1] if trail else position
		return last.move_toward(ball_at, way - trail.size() * CRUMB)
	return trail[crumb - 1] if crumb > 0 else position


func fields() -> Dictionary:
	var own := {"trail": JsonShape.list(Fields.point()), "number": Fields.count()}
	return super().merged(own)


func _hears() -> bool:
	var is_near := gap_to(world.ball.position) < tuning.wake_distance * Ground.TILE
	return is_near and world.ground.is_clear(position, world.ball.position)


func is_in_train() -> bool:
	return not is_gone and flight == 0 and (state == &"waking" or state == &"chasing")


## The last of the train that woke before the bat of this number, or null.
func _last_before(limit: int) -> Enemy:
	var last: Enemy = null
	for other: Enemy in world.things_of(kind):
		if other.number < limit and other.is_in_train():
			last = other if last == null or other.number > last.number else last
	return last


## It never hurries near the ball, which leaves one that turns back just the room to ram.
func _lag() -> float:
	var lag := behind() - _proper_gap()
	return maxf(0.0, minf(lag, position.distance_to(world.ball.get_position()) - LEAD))


func _proper_gap() -> float:
	if not _is_first and not (is_instance_valid(_ahead) and _ahead.is_in_train()):
		_ahead = _last_before(number)
		_is_first = _ahead == null
	return LEAD if _is_first else _ahead.behind() + SPACING


func _note_ball() -> void:
	var ball_at := world.ball.get_position()
	var last := trail[-1] if trail else position
	var gap := last.distance_to(ball_at)
	if gap > 3.0 * CRUMB:
		_find_ball()
	elif gap >= CRUMB:
		trail.append(last.move_toward(ball_at, CRUMB))
		if trail.size() > LONGEST_TRAIL:
			scatter()


## The trail is broken, so it takes the shortest way, or goes back to sleep.
func _find_ball() -> void:
	var way := world.way_between(position, world.ball.position)
	if _is_within(way, tuning.give_up_distance):
		trail.assign(way.map(Ground.centre_of))
	else:
		stand_down()
