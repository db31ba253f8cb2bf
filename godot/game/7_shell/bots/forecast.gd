class_name Forecast
extends RefCounted
## A bot's rough picture of the next second and a half, for trying out a move.
##
## A move is a heading held for some time, after which the ball follows the [Route]. Its worth is
## in pixels gained along the route, with prizes and dangers priced in the same.

const STEP := 0.05
const STEPS := 28
## A move worth less than this costs a life.
const HARMFUL := -1500.0
const HARM := -4000.0
const FIRE_PRIZE := 330.0
const KILL_PRIZE := 70.0
const GOAL_PRIZE := 400.0
## It heeds things and fire this close, in pixels.
const NOTICE := 190.0
## Room that it leaves for its own errors: in pixels, px/s and ticks.
const BERTH := 3.0
const FIRE_BERTH := 5.0
const SPEED_MARGIN := 8.0
const TICK_MARGIN := 7
## Hard enough to correct a speed error of this many px/s with full steering.
const FULL_CORRECTION := 110.0
## What it has overlooked it sees at last from this close.
const LAST_MOMENT := 30.0

## Where the ball will be when a steering chosen now takes effect.
var from := Vector2.ZERO
var is_hurried := false

var _world: World
var _route: Route
var _skill: BotSkill
var _random: RandomNumberGenerator
var _tuning: BallTuning
var _from_velocity := Vector2.ZERO
## Seconds from now until then.
var _lag := 0.0
var _protected_for := 0.0
var _things: Array[Thing] = []
## For each thing, its place after each step.
var _paths: Array[PackedVector2Array] = []
var _has_fire := false
## By how many ticks it misjudges the eruptions of each beat.
var _misjudged: Dictionary[int, int] = {}
var _blow := Blow.new()

var _at := Vector2.ZERO
var _velocity := Vector2.ZERO
var _index := 0
var _lit_until := 0.0
var _is_ramming := false
## A bit for each thing that this move has dealt with.
var _met := 0


func _init(world: World, route: Route, skill: BotSkill, random: RandomNumberGenerator) -> void:
	_world = world
	_route = route
	_skill = skill
	_random = random
	_tuning = world.ball.tuning


## [param pending] is the steering that is already on its way to the ball.
func observe(pending: Array[Vector2], protected_for: float) -> void:
	_at = _world.ball.position
	_velocity = _world.ball.velocity()
	_lit_until = Ticks.to_seconds(_world.ball.flame) - 0.1
	_lag = 0.0
	for steering in pending:
		_move(steering, _lag)
		_lag += STEP
	from = _at
	_from_velocity = _velocity
	_protected_for = protected_for
	_has_fire = _world.fire.burns.any(
		func(burn: FireField.Burn) -> bool: return burn.centre().distance_to(from) < NOTICE
	)
	_notice_things()


func is_quiet() -> bool:
	return _things.is_empty() and not _has_fire


func first_steering(heading: Vector2, seconds: float) -> Vector2:
	_reset()
	return _steering(heading, seconds > 0.0)


## A move straight at one of the things that it has noticed, as a heading and its seconds, or zero.
func charge() -> Vector3:
	if _things.is_empty():
		return Vector3.ZERO
	var path := _paths[_random.randi_range(0, _things.size() - 1)]
	var steps := mini(STEPS - 1, ceili(from.distance_to(path[0]) / _tuning.top_speed / STEP) + 2)
	var heading := from.direction_to(path[steps])
	heading = (
		(heading - _from_velocity.slide(heading) / _tuning.top_speed / 2.0 if heading else heading)
		. normalized()
	)
	return Vector3(heading.x, heading.y, steps * STEP)


func worth(heading: Vector2, seconds: float) -> float:
	_reset()
	var total := 0.0
	for step in STEPS:
		var time := _lag + (step + 1) * STEP
		_move(_steering(heading, (step + 0.5) * STEP < seconds), time)
		var met := _meet_things(step, time)
		if _has_fire:
			met += _meet_fire(time)
		if met < HARMFUL:
			return HARM + 60.0 * step
		# A prize soon is surer than a prize later.
		total += met * (1.0 - 0.01 * step)
		if not _route.ends_at_rest and _route.points and _at.distance_to(_route.points[-1]) < 16.0:
			return total + _progress() + (STEPS - step) * STEP * _tuning.top_speed
		if met >= GOAL_PRIZE:
			return total + _progress() + (STEPS - step) * STEP * _tuning.top_speed
	return total + _progress()


func _progress() -> float:
	if _route.points.is_empty():
		return 0.0
	var next := mini(_index + 1, _route.points.size() - 1)
	return (next - _route.index) * Ground.TILE - _at.distance_to(_route.points[next])


func _notice_things() -> void:
	_things.clear()
	_paths.clear()
	var moment := floori(_world.tick / float(Ticks.PER_SECOND))
	for thing in _world.targets_near(from, NOTICE):
		var chance := hash([thing.position.snappedf(64.0), moment]) % 1000 / 1000.0
		if chance < _skill.oversight and thing.gap_to(from) > LAST_MOMENT:
			continue
		if thing.barred_tiles() or _things.size() > 60 or not _matters(thing):
			continue
		if not _route.passes(thing.position) and not _route.map.is_clear(from, thing.position, 0.0):
			if thing.gap_to(from) > 4.0 * Ground.TILE:
				continue
		var path := PackedVector2Array()
		for step in STEPS:
			path.append(thing.place_after(_lag + (step + 1) * STEP, from))
		_things.append(thing)
		_paths.append(path)


func _matters(thing: Thing) -> bool:
	return thing.answer_to(Blow.made(from, Vector2.RIGHT, true)) != Thing.Answer.NOTHING


func _reset() -> void:
	_at = from
	_velocity = _from_velocity
	_index = _route.index
	_lit_until = Ticks.to_seconds(_world.ball.flame) - 0.1
	_is_ramming = _world.ball.ramming and _lag == 0.0
	_met = 0


func _steering(heading: Vector2, is_in_move: bool) -> Vector2:
	var points := _route.points
	var last := points.size() - 1
	while (
		_index < last
		and _at.distance_squared_to(points[_index + 1]) <= _at.distance_squared_to(points[_index])
	):
		_index += 1
	if is_in_move and heading:
		return heading
	var wanted := Vector2.ZERO
	if not is_in_move and last >= 0:
		var aim := points[mini(_index + 2, last)]
		var speed := (
			_tuning.top_speed * (_skill.pace if _things.is_empty() and not is_hurried else 1.0)
		)
		if speed >= _tuning.top_speed and _lit_until > _lag:
			speed *= _world.ball.flame_tuning.haste
		if _route.ends_at_rest:
			speed = minf(speed, _at.distance_to(points[last]) * 4.0)
		wanted = _at.direction_to(aim) * speed
	return (wanted / _tuning.top_speed + (wanted - _velocity) / FULL_CORRECTION).limit_length()


func _move(steering: Vector2, time: float) -> void:
	var haste := _world.ball.flame_tuning.haste if time < _lit_until else 1.0
	_velocity += _tuning.force(_velocity, steering, haste) * STEP * 0.9
	_velocity = _route.map.slide(_at, _velocity, STEP)
	_at += _velocity * STEP
	var needed := _tuning.ram_until if _is_ramming else _tuning.ram_from
	_is_ramming = _velocity.length() >= _tuning.top_speed * needed + SPEED_MARGIN


func _meet_things(step: int, time: float) -> float:
	var total := 0.0
	for index in _things.size():
		var offset := _at - _paths[index][step]
		var thing := _things[index]
		var touching := thing.radius + Ball.RADIUS
		if offset.length() > touching + BERTH or _met & (1 << index):
			continue
		_blow.from = thing.position + offset - _velocity * STEP
		_blow.heading = _velocity.normalized()
		_blow.is_fiery = time < _lit_until
		_blow.is_ram = _is_ramming or _blow.is_fiery
		var answer := thing.answer_to(_blow)
		if answer == Thing.Answer.HURTS and time > _protected_for:
			return HARM
		if offset.length() < touching:
			total += _settle(index, answer, offset, time)
	return total


func _settle(index: int, answer: Thing.Answer, offset: Vector2, time: float) -> float:
	match answer:
		Thing.Answer.FALLS:
			_met |= 1 << index
			return GOAL_PRIZE if _things[index].may_hold_key() else KILL_PRIZE
		Thing.Answer.LIGHTS:
			_met |= 1 << index
			return _light(time)
		Thing.Answer.REBOUNDS:
			_velocity = offset.normalized() * Enemy.REBOUND_SPEED
			_is_ramming = false
			return -KILL_PRIZE
	return 0.0


func _light(time: float) -> float:
	var seconds := _world.ball.flame_tuning.seconds
	var prize := FIRE_PRIZE if time >= _lit_until and seconds > 0.0 and not is_hurried else 0.0
	_lit_until = time + seconds
	return prize if _skill.seeks_fire else 0.0


func _meet_fire(time: float) -> float:
	var burn := _world.fire.burn_at(_at)
	var is_inside := burn != null
	if not is_inside:
		for corner: Vector2 in [Vector2(1, 1), Vector2(1, -1), Vector2(-1, 1), Vector2(-1, -1)]:
			burn = _world.fire.burn_at(_at + corner * FIRE_BERTH)
			if burn:
				break
	if burn == null:
		return 0.0
	var tick := _world.tick + Ticks.of(time) + _error_about(burn)
	if tick < burn.erupts_at - TICK_MARGIN or tick > burn.ends_at + TICK_MARGIN:
		return 0.0
	var window := _world.flame.catch_ticks() - TICK_MARGIN if _skill.seeks_fire else 0
	var can_catch := _is_ramming and window > 0 and tick < burn.erupts_at + window
	if can_catch or time < _lit_until:
		var is_sure := tick >= burn.erupts_at + TICK_MARGIN and tick < burn.ends_at - TICK_MARGIN
		return _light(time) if is_inside and is_sure else 0.0
	return HARM if time > _protected_for else 0.0


func _error_about(burn: FireField.Burn) -> int:
	var beat := Beat.next(burn.erupts_at)
	if not _misjudged.has(beat):
		_misjudged[beat] = Ticks.of(_random.randfn(0.0, _skill.timing_error))
	return _misjudged[beat]
