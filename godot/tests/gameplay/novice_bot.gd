class_name NoviceBot
extends Bot
## The bot that measures difficulty: it doesn't know the route, and it reacts 200 ms late.
##
## Like a player with the minimap it knows where the exit, keys and chests are. It learns walls and
## doors only from nearby, takes the unseen for open, and cannot tell a mimic or the key's chest.
## It foresees its own ball through the delay, as hands do, but not fire or enemies. It steers
## in the eight directions of a keyboard, and guesses how long a warning has left.

const DELAY_SECONDS := 0.2
## Tiles seen on each side of the ball.
const SIGHT := 6
## The time it thinks it has to spare when crossing a warning, and how far off that guess is.
const CAUTION := 0.1
const TIMING_ERROR := 0.35
## It lets go of the keys when it wants less of a push than this.
const DEAD_ZONE := 0.3

## Steering decided but not yet applied, oldest first.
var _pending: Array[Vector2] = []
var _looked_from := Vector2i.ZERO
## Goals to which it has seen that there is no way, until it finds another key.
var _shut_off: Array[Vector2] = []
var _keys_held := 0
var _random := RandomNumberGenerator.new()


func _init() -> void:
	pilot.pace = 0.8
	duellist.forecast.horizon = 0.55
	duellist.directions = 8


func create_map(stage: Floor) -> RouteMap:
	_shut_off.clear()
	_looked_from = Vector2i.ZERO
	_random.seed = stage.level.seed
	return RouteMap.new(stage, false)


func plan(play: Play, from: Vector2) -> void:
	var stage := play.stage
	if _keys_held != stage.doors.held.size():
		_keys_held = stage.doors.held.size()
		_shut_off.clear()
	_look(from)
	for goal in _goals(stage, from):
		if goal not in _shut_off:
			pilot.follow(map.way(from, goal))
			if not pilot.points.is_empty():
				return
			_shut_off.append(goal)
	_shut_off.clear()


func _think(play: Play) -> Vector2:
	var at := play.ball.position
	var velocity := play.ball.velocity()
	if play.phase == Play.Phase.READY:
		_pending.clear()
		return _decide(play, at, velocity)
	if map and map.ground == play.stage.ground:
		if _look(at) and not map.still_open(pilot.points, pilot.index):
			pilot.follow(PackedVector2Array())
		for steering in _pending:
			velocity += play.ball.tuning.force(velocity, steering) * Ticks.to_seconds(THINK_TICKS)
			velocity = Forecast.slide(map, at, velocity, Ticks.to_seconds(THINK_TICKS))
			at += velocity * Ticks.to_seconds(THINK_TICKS)
	if play.stage.fire.beat < THINK_TICKS:
		pilot.caution = _random.randfn(CAUTION, TIMING_ERROR)
	_pending.append(_on_keys(_decide(play, at, velocity)))
	var is_due := _pending.size() * THINK_TICKS > Ticks.of(DELAY_SECONDS)
	return _pending.pop_front() if is_due else Vector2.ZERO


func _on_keys(steering: Vector2) -> Vector2:
	if steering.length() < DEAD_ZONE:
		return Vector2.ZERO
	return Vector2.from_angle(snappedf(steering.angle(), TAU / 8.0))


func _look(from: Vector2) -> bool:
	var tile := Ground.tile_at(from)
	if tile == _looked_from:
		return false
	_looked_from = tile
	return map.look(Rect2i(tile, Vector2i.ONE).grow(SIGHT))


## The exit first if it is unlocked, then whatever may be a key, nearest first.
func _goals(stage: Floor, from: Vector2) -> Array[Vector2]:
	var goals: Array[Vector2] = []
	for loose in stage.doors.loose_keys:
		goals.append(loose.position)
	for chest in stage.pickups.chests:
		if stage.doors.is_exit_locked() and not chest.is_open:
			goals.append(chest.position)
	goals.sort_custom(
		func(a: Vector2, b: Vector2) -> bool: return from.distance_to(a) < from.distance_to(b)
	)
	if not stage.doors.is_exit_locked():
		goals.push_front(stage.doors.exit)
	return goals
