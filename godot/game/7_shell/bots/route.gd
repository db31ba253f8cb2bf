class_name Route
extends RefCounted
## Where a bot is going, and the way there as far as it knows.

## A ball this many pixels off its way needs a new one.
const LOST_AT := 44.0
## A goal that has moved by this many pixels needs a new way.
const GOAL_DRIFT := 12.0
const WRONG_TURN_TILES := 7
const WRONG_TURN_SECONDS := 1.5
## It counts on breaking through a wall only with this much flame left, in seconds.
const FLAME_TO_SPARE := 1.0
## When it needs a flame, it waits for fire to catch, and seeks no brazier, if it has seen fire
## within this many seconds.
const FIRE_PATIENCE := 5.0
## It is stalled once it has not got this many pixels further in this many ticks.
const HEADWAY := 64.0
const STALL_TICKS := 240
const REVIEW_TICKS := 30
## It rolls this many pixels off a switch that it must throw again.
const STEP_OFF := 60.0

var map: RouteMap
var points := PackedVector2Array()
## The point that the ball is nearest to.
var index := 0
## Whether it should stop at the last point, and not ram it.
var ends_at_rest := false
## Where it goes once it may leave. Zero stands for the first exit.
var way_out := Vector2.ZERO
## Whether it cannot go on without a flame.
var needs_flame := false

var _world: World
var _skill: BotSkill
var _random: RandomNumberGenerator
var _zones: Zones
## The gates that its way would have met from the wrong side.
var _refusing: Array[Gate] = []
var _looked_from := Vector2i.ZERO
var _wrong_turn := Vector2.ZERO
var _wrong_until := 0
var _review_at := 0
var _last_headway := Vector2.ZERO
var _headway_at := 0
var _expects_fire_until := 0


func _init(world: World, skill: BotSkill, random: RandomNumberGenerator) -> void:
	_world = world
	_skill = skill
	_random = random
	map = RouteMap.new(world.ground)
	if skill.sight == Vector2i.ZERO:
		map.look(world.ground.bounds)
	_zones = Zones.new(world, skill.sight == Vector2i.ZERO)
	for thing in world.things:
		if thing.held_switch() >= 0:
			map.shun(Rect2i(Ground.tile_at(thing.position), Vector2i.ONE).grow(2))
		elif thing.answer_to(Blow.new()) == Thing.Answer.BOUNCES:
			map.shun(Rect2i(Ground.tile_at(thing.position), Vector2i.ONE).grow(1))


func update(at: Vector2, turns_wrong: bool) -> void:
	var must_plan := _is_lost(at) or (_look() and not map.still_open(points, index))
	must_plan = must_plan or map.is_changed
	map.is_changed = false
	if _world.fire.burns and _skill.seeks_fire and _world.flame.catch_ticks() > 0:
		_expects_fire_until = _world.tick + Ticks.of(FIRE_PATIENCE)
	if needs_flame or at.distance_to(_last_headway) > HEADWAY:
		_last_headway = at
		_headway_at = _world.tick
	if turns_wrong:
		var offset := Vector2.from_angle(_random.randf() * TAU) * WRONG_TURN_TILES * Ground.TILE
		_wrong_turn = at + offset
		_wrong_until = _world.tick + Ticks.of(WRONG_TURN_SECONDS)
	if not must_plan and not turns_wrong and _world.tick < _review_at and index < points.size() - 1:
		return
	_review_at = _world.tick + REVIEW_TICKS
	var barred := _barred_tiles()
	var goals := _with_switch(_goals(at))
	for goal in goals:
		var zones := _zones.toward(goal)
		if zones.is_empty():
			continue
		var shut := _zones.gates_off(zones)
		if not must_plan and points[-1].distance_to(goal) < GOAL_DRIFT:
			if not _bar(barred, shut):
				return
		var way := _way(at, goal, barred, shut)
		if not way.is_empty():
			points = way
			index = 0
			return
	# Zones may be joined by a gap that is too narrow for the ball.
	for goal in goals:
		var way := _way(at, goal, barred, [])
		if not way.is_empty():
			points = way
			index = 0
			return
	if must_plan:
		points = PackedVector2Array()
		index = 0


func is_stalled() -> bool:
	return _world.tick - _headway_at > STALL_TICKS


## Whether the way comes close to this point soon.
func passes(point: Vector2) -> bool:
	for ahead in range(index, mini(index + 12, points.size())):
		if points[ahead].distance_to(point) < Ground.TILE:
			return true
	return false


## Closes these tiles and gates on the map. True if that changes it.
func _bar(tiles: Array[Vector2i], gates: Array[Gate]) -> bool:
	var all := tiles.duplicate()
	for gate: Gate in gates + _refusing:
		all.append_array(gate.tiles)
	return map.set_barred(all)


## The map knows no directions, so a gate that the way meets from the wrong side is barred in turn.
func _way(
	at: Vector2, goal: Vector2, barred: Array[Vector2i], shut: Array[Gate]
) -> PackedVector2Array:
	_refusing.clear()
	var way := PackedVector2Array()
	var tried := -1
	while tried < _refusing.size():
		tried = _refusing.size()
		_bar(barred, shut)
		way = map.way(at, goal)
		for gate in _world.gates:
			if gate.is_shut and gate not in shut and _is_refused(way, gate):
				_refusing.append(gate)
	return way


func _is_refused(way: PackedVector2Array, gate: Gate) -> bool:
	var area := gate.area.grow(1.0)
	for step in range(1, way.size()):
		if area.has_point(way[step]) and area.has_point(way[step - 1]):
			var heading := (way[step] - way[step - 1]).dot(gate.ahead)
			if heading != 0.0 and not _world.passage.can_cross(gate.index, heading > 0.0):
				return true
	return false


## If gates shut off every goal, a switch comes next.
func _with_switch(goals: Array[Vector2]) -> Array[Vector2]:
	var real_goals := goals.slice(int(_world.tick < _wrong_until))
	var switch := _zones.switch_for(real_goals)
	if switch and switch.answer_to(Blow.new()) == Thing.Answer.GIVES:
		goals.append(switch.position)
	elif switch:
		var away := switch.position.direction_to(_world.ball.position + Vector2.ONE)
		for turn in 4:
			goals.append(switch.position + away.rotated(turn * TAU / 4.0) * STEP_OFF)
	return goals


func _look() -> bool:
	var tile := Ground.tile_at(_world.ball.position)
	if _skill.sight == Vector2i.ZERO or tile == _looked_from:
		return false
	_looked_from = tile
	return map.look(Rect2i(tile - _skill.sight, 2 * _skill.sight + Vector2i.ONE))


func _is_lost(at: Vector2) -> bool:
	if points.is_empty():
		return true
	while index + 1 < points.size():
		if at.distance_squared_to(points[index + 1]) > at.distance_squared_to(points[index]):
			break
		index += 1
	var distance := at.distance_to(points[index])
	if distance < Ground.TILE or index == points.size() - 1:
		return distance > LOST_AT
	return distance > LOST_AT or not map.is_clear(at, points[index], 0.0)


## The tiles of what would not give way to the ball as it is now. [Zones] judges the gates.
func _barred_tiles() -> Array[Vector2i]:
	var is_fiery := _skill.seeks_fire and _world.ball.flame > Ticks.of(FLAME_TO_SPARE)
	var blow := Blow.made(_world.ball.position, Vector2.RIGHT, false)
	var tiles: Array[Vector2i] = []
	for thing in _world.things:
		var barred := thing.barred_tiles()
		if barred and thing is not Gate:
			var seconds_away := thing.gap_to(blow.from) / _world.ball.tuning.top_speed
			blow.is_fiery = is_fiery and seconds_away * 2.0 < Ticks.to_seconds(_world.ball.flame)
			if thing.answer_to(blow) != Thing.Answer.FALLS:
				tiles.append_array(barred)
	return tiles


## The places to make for, best first. It takes the first to which it knows a way.
func _goals(at: Vector2) -> Array[Vector2]:
	var goals: Array[Vector2] = []
	ends_at_rest = false
	if _world.tick < _wrong_until:
		goals.append(_wrong_turn)
	if _world.passage.can_leave():
		goals.append(way_out if way_out else _world.exit())
	var holders := _key_holders(at)
	if holders:
		goals.append_array(holders[0].lures())
	needs_flame = (
		not holders.is_empty() and holders[0].lures().is_empty() and _needs_fire(holders[0])
	)
	if needs_flame:
		for thing: Thing in (
			_nearest_first(_lights, at) if _world.tick >= _expects_fire_until else []
		):
			goals.append(thing.position)
		if goals.is_empty():
			ends_at_rest = true
			goals.append(
				_world.ground.place_for(_world.ground.level.start).lerp(holders[0].position, 0.2)
			)
	for thing in holders:
		goals.append(thing.position)
	return goals


func _key_holders(at: Vector2) -> Array[Thing]:
	var is_on_map := func(thing: Thing) -> bool:
		return thing.map_mark() == "key" and thing.held_key() == _world.ground.level.exit_key
	var knows := _skill.sight == Vector2i.ZERO or _world.things.any(is_on_map)
	var holders := _nearest_first(
		func(thing: Thing) -> bool: return thing.held_key() >= 0 if knows else thing.may_hold_key(),
		at
	)
	# It keeps to the one that it has set out for, or it would dither between two.
	for holder: Thing in holders.duplicate():
		if points and points[-1].distance_to(holder.position) < GOAL_DRIFT:
			holders.erase(holder)
			holders.push_front(holder)
	return holders


func _needs_fire(thing: Thing) -> bool:
	var blow := Blow.made(_world.ball.position, Vector2.RIGHT, false)
	return not _world.ball.is_lit() and thing.answer_to(blow) == Thing.Answer.REBOUNDS


func _lights(thing: Thing) -> bool:
	return thing.answer_to(Blow.new()) == Thing.Answer.LIGHTS


func _nearest_first(is_wanted: Callable, at: Vector2) -> Array[Thing]:
	var found: Array[Thing] = _world.things.filter(is_wanted)
	found.sort_custom(
		func(a: Thing, b: Thing) -> bool:
			return at.distance_to(a.position) < at.distance_to(b.position)
	)
	return found
