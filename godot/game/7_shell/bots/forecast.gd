class_name Forecast
extends RefCounted
## A bot's rough picture of the next second or so, for trying out a [Move].
##
## A move's worth is in pixels gained along the [Route], with prizes and dangers priced in the same.

const STEP := 0.05
const STEPS := 28
## A stalled bot looks less far, or a danger at the end of its sight would hold it off for ever.
const STALLED_STEPS := 11
## A move worth less than this costs a life.
const HARMFUL := -1500.0
const HARM := -4000.0
const FIRE_PRIZE := 450.0
const KILL_PRIZE := 70.0
const GOAL_PRIZE := 600.0
const BOUNCE_PRIZE := 20.0
## The price of each step on the brink of a pit, and of losing a flame to water.
const BRINK := -30.0
const DOUSING := -60.0
## It heeds a pit this close, in pixels.
const PIT_NOTICE := 90.0
## It heeds things and fire this close, in pixels, and no more than this many things.
const NOTICE := 170.0
const MOST_THINGS := 6
## Room that it leaves for its own errors: in pixels, px/s and ticks.
const BERTH := 3.0
const FIRE_BERTH: Array[Vector2] = [Vector2(5, 5), Vector2(5, -5), Vector2(-5, 5), Vector2(-5, -5)]
const SPEED_MARGIN := 8.0
const TICK_MARGIN := 7
## A velocity that is this many px/s off the wanted one gets full steering.
const FULL_CORRECTION := 110.0
## It notices an overlooked enemy at last from this many pixels.
const LAST_MOMENT := 30.0
## It expects a pull that it feels to go on for this many seconds.
const PULL_LASTS := 0.9

## Where the ball will be when a steering chosen now takes effect.
var from := Vector2.ZERO
var is_hurried := false

var _world: World
var _route: Route
var _skill: BotSkill
var _random: RandomNumberGenerator
var _tuning: BallTuning
var _from_velocity := Vector2.ZERO
var _starts_ramming := false
## Seconds until the ball is at [member from].
var _lag := 0.0
var _protected_for := 0.0
## The ticks by which it keeps clear of a flame, knowing how badly it judges one.
var _caution := 0
var _things: Array[Thing] = []
## For each thing, its place after each step.
var _paths: Array[PackedVector2Array] = []
var _burns: Array[FireField.Burn] = []
## The area of those fires, with room around them.
var _fire_area := Rect2()
## By how many ticks it misjudges the eruptions of each beat.
var _misjudged: Dictionary[int, int] = {}
var _blow := Blow.new()
var _is_near_pit := false
## The part of the pull on the ball that no thing announces, such as a boss's breath.
var _felt := Vector2.ZERO

# The imagined ball, while a move is tried.
var _at := Vector2.ZERO
var _velocity := Vector2.ZERO
var _index := 0
var _lit_until := 0.0
var _is_ramming := false
var _lands_at := 0.0
var _rebounds_until := 0.0
var _surface: Surface
## A bit for each thing that this move has dealt with.
var _met := 0


func _init(world: World, route: Route, skill: BotSkill, random: RandomNumberGenerator) -> void:
	_world = world
	_route = route
	_skill = skill
	_random = random
	_tuning = world.ball.tuning
	_caution = TICK_MARGIN + Ticks.of(skill.timing_error)


## [param pending] is the steering that is already on its way to the ball.
func follow_ball(pending: Array[Vector2], protected_for: float) -> void:
	_at = _world.ball.position
	_velocity = _world.ball.velocity()
	_is_ramming = _world.ball.ramming
	_lit_until = Ticks.to_seconds(_world.ball.flame) - 0.1
	_lands_at = Ticks.to_seconds(_world.ball.air)
	_felt = _world.ball.felt_pull() - _world.pull_at(_at)
	_lag = 0.0
	for steering in pending:
		_roll(steering, _lag)
		_lag += STEP
	from = _at
	_from_velocity = _velocity
	_starts_ramming = _is_ramming
	_protected_for = protected_for


func look_around() -> void:
	_burns.clear()
	for burn in _world.fire.burns:
		if burn.centre().distance_to(from) < NOTICE:
			var area := Rect2(burn.centre(), Vector2.ZERO).grow(1.5 * Ground.TILE)
			_fire_area = _fire_area.merge(area) if _burns else area
			_burns.append(burn)
	_is_near_pit = _route.map.has_pit_near(from, PIT_NOTICE)
	_things.clear()
	_paths.clear()
	var near := _world.targets_near(from, NOTICE)
	if _world.boss and _world.boss not in near:
		near.append(_world.boss)
	near.sort_custom(_is_nearer)
	for thing in near:
		if _things.size() < MOST_THINGS and _notices(thing):
			var path := PackedVector2Array()
			for step in STEPS:
				path.append(
					path[-1] if step % 2 else thing.place_after(_lag + (step + 1.5) * STEP, from)
				)
			_things.append(thing)
			_paths.append(path)


func is_quiet() -> bool:
	return _things.is_empty() and _burns.is_empty() and not _is_near_pit


func first_steering(move: Move) -> Vector2:
	_reset()
	return _steering(move, STEP / 2.0)


## A move straight at one of the things that it has noticed, or null.
func charge() -> Move:
	if _things.is_empty():
		return null
	var path := _paths[_random.randi_range(0, _things.size() - 1)]
	var seconds := _time_to(path[0])
	return Move.new(0.0, _heading_to(path[mini(STEPS - 1, int(seconds / STEP))]), seconds + STEP)


## A move that reaches one of the warnings just as it erupts, or null.
func lunge() -> Move:
	if _burns.is_empty() or not _skill.seeks_fire or _world.ball.is_lit() or not _world.steals_fire:
		return null
	var in_reach := _burns.filter(
		func(other: FireField.Burn) -> bool: return _due(other) > _time_to(other.centre()) - 0.1
	)
	if in_reach.is_empty():
		return null
	var burn: FireField.Burn = in_reach[_random.randi_range(0, in_reach.size() - 1)]
	var due := _due(burn)
	var seconds := _time_to(burn.centre())
	# From a stop it takes longer to get there.
	var wait := maxf(0.0, due - seconds - (0.2 if due - seconds > 0.25 else 0.0))
	return Move.new(
		snappedf(wait, STEP), _heading_to(burn.centre()), maxf(seconds, due - wait) + 0.15
	)


func worth(move: Move) -> float:
	_reset()
	var total := 0.0
	var goal := _route.points[-1] if _route.points and not _route.needs_flame else Vector2.INF
	for step: int in STALLED_STEPS if _route.is_stalled() else STEPS:
		var time := _lag + (step + 1) * STEP
		_roll(_steering(move, (step + 0.5) * STEP), time)
		var met := _meet_things(step, time)
		if _burns and _fire_area.has_point(_at):
			met += _meet_fire(time)
		if _is_near_pit or _surface.is_wet:
			met += _meet_ground(time)
		if met < HARMFUL:
			return HARM + 60.0 * step
		# A prize soon is surer than a prize later.
		total += met * (1.0 - 0.01 * step)
		if met >= GOAL_PRIZE or _at.distance_to(goal) < Ground.TILE:
			total += (STEPS - step) * STEP * _tuning.top_speed
			if met >= GOAL_PRIZE or _world.boss == null:
				break
			# Near a boss the ball can still be hurt after it has reached its goal, so the forecast goes on.
			goal = Vector2.INF
	return total + _progress()


## Seconds until the best moment to be in this cell, as far as it can tell.
func _due(burn: FireField.Burn) -> float:
	return Ticks.to_seconds(burn.erupts_at - _world.tick - _error_about(burn)) - _lag + 0.1


func _time_to(point: Vector2) -> float:
	var speed := _from_velocity.dot(from.direction_to(point)) / _tuning.top_speed
	return from.distance_to(point) / _tuning.top_speed + maxf(0.0, 1.0 - speed) * 0.25


## Leans against the ball's drift.
func _heading_to(point: Vector2) -> Vector2:
	var heading := from.direction_to(point)
	var drift := _from_velocity - heading * _from_velocity.dot(heading)
	return (point - from - drift * 0.15).normalized()


func _progress() -> float:
	if _route.points.is_empty():
		return 0.0
	var next := mini(_index + 1, _route.points.size() - 1)
	return (next - _route.index) * Ground.TILE - _at.distance_to(_route.points[next])


func _is_nearer(one: Thing, other: Thing) -> bool:
	var ahead := from + _from_velocity * 0.15
	return one.position.distance_squared_to(ahead) < other.position.distance_squared_to(ahead)


func _notices(thing: Thing) -> bool:
	if thing == _world.boss:
		return true
	var gap := thing.gap_to(from)
	var moment := floori(_world.tick / float(Ticks.PER_SECOND))
	var chance := hash([thing.position.snappedf(64.0), moment]) % 1000 / 1000.0
	if (chance < _skill.oversight and gap > LAST_MOMENT) or thing.barred_tiles():
		return false
	if (
		thing.answer_to(Blow.made(from, from.direction_to(thing.position), true))
		== Thing.Answer.NOTHING
	):
		return false
	return (
		gap < 2.0 * Ground.TILE
		or _route.passes(thing.position)
		or _world.ground.is_clear(from, thing.position)
	)


func _reset() -> void:
	_at = from
	_velocity = _from_velocity
	_index = _route.index
	_lit_until = Ticks.to_seconds(_world.ball.flame) - 0.1
	_is_ramming = _starts_ramming
	_lands_at = Ticks.to_seconds(_world.ball.air)
	_rebounds_until = Ticks.to_seconds(_world.ball.rebound)
	_met = 0


func _steering(move: Move, time: float) -> Vector2:
	var points := _route.points
	var last := points.size() - 1
	while _index < last and _at.distance_to(points[_index + 1]) <= _at.distance_to(points[_index]):
		_index += 1
	var wanted := Vector2.ZERO
	if time >= move.wait and time < move.wait + move.seconds:
		return move.heading
	if time >= move.wait and last >= 0:
		var speed := _tuning.top_speed
		if _skill.pace < 1.0 and _things.is_empty() and _burns.is_empty() and not is_hurried:
			speed *= _skill.pace
		elif _lit_until > _lag:
			speed *= _world.ball.flame_tuning.haste
		if _route.ends_at_rest:
			speed = minf(speed, _at.distance_to(points[last]) * 4.0)
		wanted = _at.direction_to(points[mini(_index + 2, last)]) * speed
	return (wanted / _tuning.top_speed + (wanted - _velocity) / FULL_CORRECTION).limit_length()


func _roll(steering: Vector2, time: float) -> void:
	var haste := _world.ball.flame_tuning.haste if time < _lit_until else 1.0
	_surface = _world.ground.bare if time < _lands_at else _world.ground.surface_at(_at)
	var traction := Ball.AIR_TRACTION if time < _lands_at else _surface.traction
	_velocity += (
		_tuning.force(_velocity, steering, haste * _surface.speed) * (traction * STEP * 0.9)
	)
	if time < PULL_LASTS:
		_velocity += _felt * STEP
	if _world.has_pulls():
		_velocity += _world.pull_at(_at, time) * STEP
	_velocity = _route.map.slide(_at, _velocity, STEP)
	_at += _velocity * STEP
	var needed := _tuning.ram_until if _is_ramming else _tuning.ram_from
	_is_ramming = _velocity.length() >= _tuning.top_speed * needed + SPEED_MARGIN


func _meet_things(step: int, time: float) -> float:
	var total := 0.0
	for index in _things.size():
		var offset := _at - _paths[index][step]
		var thing := _things[index]
		var gap := offset.length() - thing.radius - Ball.RADIUS
		if gap > BERTH or _met & (1 << index):
			continue
		_blow.from = thing.position + offset - _velocity * STEP
		_blow.heading = _velocity.normalized()
		_blow.is_fiery = time < _lit_until
		_blow.is_ram = _is_ramming or _blow.is_fiery
		_blow.speed = _velocity.length()
		_blow.is_rebound = time < _rebounds_until
		_blow.is_airborne = time < _lands_at
		_blow.after = time
		var answer := thing.answer_to(_blow)
		if answer == Thing.Answer.HURTS and time > _protected_for:
			return HARM
		if gap < 0.0:
			total += _settle(index, answer, offset, time)
	return total


func _settle(index: int, answer: Thing.Answer, offset: Vector2, time: float) -> float:
	match answer:
		Thing.Answer.FALLS:
			_met |= 1 << index
			var wins_key := (
				_things[index].may_hold_key() or _flies_at_the_boss(_things[index], offset)
			)
			return GOAL_PRIZE if wins_key else KILL_PRIZE
		Thing.Answer.LIGHTS:
			_met |= 1 << index
			return _light(time)
		Thing.Answer.REBOUNDS:
			_velocity = offset.normalized() * Enemy.REBOUND_SPEED
			_is_ramming = false
			return -KILL_PRIZE
		Thing.Answer.BOUNCES:
			_velocity = _things[index].throw_of(_blow)
			_rebounds_until = time + Ticks.to_seconds(Ball.REBOUND_TICKS)
			_met |= 1 << index
			return BOUNCE_PRIZE
		Thing.Answer.JUMPS:
			_velocity = _things[index].throw_of(_blow)
			_lands_at = time + _things[index].air_seconds()
			_met |= 1 << index
	return 0.0


## Whether this enemy, struck now, would fly at a boss that it can harm.
func _flies_at_the_boss(struck: Thing, offset: Vector2) -> bool:
	var boss := _world.boss
	if boss == null or struck is not Enemy:
		return false
	var heading := (_blow.heading * 1.5 - offset.normalized()).normalized()
	var toward := (_at - offset).direction_to(boss.position)
	var blow := Blow.made(boss.position - toward * boss.radius, toward, _blow.is_fiery, struck)
	var is_aimed := heading.dot(toward) > 0.87 and boss.gap_to(_at) < (struck as Enemy).aim_range()
	return is_aimed and boss.answer_to(blow) in [Thing.Answer.FALLS, Thing.Answer.BOUNCES]


func _meet_ground(time: float) -> float:
	if _surface.is_wet and time < _lit_until:
		_lit_until = 0.0
		return DOUSING if _skill.seeks_fire else 0.0
	if time < _lands_at:
		return 0.0
	if _world.ground.surface_at(_at).is_pit:
		return HARM if _world.ground.is_in_pit(_at, 1.0) else 4.0 * BRINK
	for corner in FIRE_BERTH:
		if _world.ground.surface_at(_at + corner * 1.4).is_pit:
			return BRINK
	return 0.0


func _light(time: float) -> float:
	var seconds := _world.ball.flame_tuning.seconds
	var is_news := time >= _lit_until and seconds > 0.0
	_lit_until = time + seconds
	if is_news and _route.needs_flame:
		return GOAL_PRIZE
	if not is_news or not _skill.seeks_fire:
		return 0.0
	return FIRE_PRIZE / 2.0 if is_hurried else FIRE_PRIZE


func _meet_fire(time: float) -> float:
	var burn := _world.fire.burn_at(_at)
	var is_inside := burn != null
	for corner in FIRE_BERTH:
		if burn:
			break
		burn = _world.fire.burn_at(_at + corner)
	if burn == null or _surface.is_wet:
		return 0.0
	var age := _world.tick + Ticks.of(time) + _error_about(burn) - burn.erupts_at
	if age < -_caution or age > burn.ends_at - burn.erupts_at + _caution:
		return 0.0
	var window := _world.flame.catch_ticks() if _skill.seeks_fire else 0
	var can_catch := _is_ramming and window > 0 and age < window - _caution
	if can_catch or time < _lit_until:
		return _light(time) if is_inside and age >= TICK_MARGIN and age < window else 0.0
	return HARM if time > _protected_for else 0.0


func _error_about(burn: FireField.Burn) -> int:
	var beat := Beat.next(burn.erupts_at)
	if not _misjudged.has(beat):
		_misjudged[beat] = Ticks.of(_random.randfn(0.0, _skill.timing_error))
	return _misjudged[beat]
