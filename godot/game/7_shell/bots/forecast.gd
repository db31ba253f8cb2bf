class_name Forecast
extends RefCounted
## A bot's rough picture of the next second near some enemies, for trying out a move.

## A move worth this or more ends with an enemy rammed. One worth less than 0 costs a life.
const KILL := 1000.0
const STEP := 0.05
const TOUCH := 12.0
## It counts coming this close at low speed as a touch.
const SCARE := 15.5
const WALL_GAP := 5.0
## As wide a berth as the pilot gives fire, or it would veto the move.
const FIRE_GAP := 10.0

## How far ahead it looks, in seconds, after any dash.
var horizon := 0.7

var _play: Play
var _map: RouteMap
var _pilot: Pilot
var _tuning: BallTuning
var _enemies: Array[Enemy]
var _from := Vector2.ZERO
var _from_velocity := Vector2.ZERO
var _at := Vector2.ZERO
var _velocity := Vector2.ZERO
var _is_ramming := false
var _time := 0.0
var _kills := 0
## Where each enemy is, or INF once rammed.
var _places := PackedVector2Array()


## The ball's velocity after the walls have had their say, roughly.
static func slide(map: RouteMap, at: Vector2, velocity: Vector2, seconds: float) -> Vector2:
	var move := velocity * seconds
	if map.has_room(at + move, WALL_GAP):
		return velocity
	if map.has_room(at + Vector2(move.x, 0.0), WALL_GAP):
		return Vector2(velocity.x, 0.0)
	if map.has_room(at + Vector2(0.0, move.y), WALL_GAP):
		return Vector2(0.0, velocity.y)
	var is_at_a_bevel := not map.has_room(at, WALL_GAP)
	return velocity if is_at_a_bevel and map.has_room(at + move, 0.0) else Vector2.ZERO


func observe(play: Play, at: Vector2, velocity: Vector2, enemies: Array[Enemy], bot: Bot) -> void:
	_play = play
	_map = bot.map
	_pilot = bot.pilot
	_tuning = play.ball.tuning
	_enemies = enemies
	_from = at
	_from_velocity = velocity


## Whether the pilot may go on as it is.
func is_way_safe() -> bool:
	_reset()
	var index := _pilot.index
	while _time < horizon and index + 1 < _pilot.points.size():
		var aim := _pilot.points[mini(index + 2, _pilot.points.size() - 1)]
		var speed := _pilot.speed_after(_from.distance_to(_at), _tuning)
		_move(Pilot.steering_for(_at.direction_to(aim) * speed, _velocity, _tuning))
		if _meets_harm():
			return false
		if _at.distance_to(_pilot.points[index + 1]) < _at.distance_to(_pilot.points[index]):
			index += 1
	return true


## What a dash of this length, and a charge after it, is worth: see [constant KILL].
func worth(dash: Vector2, seconds: float) -> float:
	_reset()
	var after_dash := _from
	while _time < maxf(seconds, 0.0) + horizon and _kills < _enemies.size():
		var is_dashing := _time < seconds
		_move(_steering(dash, seconds - _time))
		if _meets_harm() or _meets_fire():
			# Better a charge that fails, and can be called off, than a dash into harm.
			return _time - 2.0 * KILL if is_dashing else _room_at(after_dash) + _time - KILL
		if is_dashing:
			after_dash = _at
	if _kills > 0:
		return KILL + 100.0 * _kills - _time
	return maxf(0.0, KILL / 2.0 - after_dash.distance_to(_pilot.aim))


func first_steering(dash: Vector2, seconds: float) -> Vector2:
	_reset()
	return _steering(dash, seconds)


func _reset() -> void:
	_at = _from
	_velocity = _from_velocity
	_is_ramming = _velocity.length() >= _tuning.top_speed * _tuning.ram_from
	_time = 0.0
	_kills = 0
	_places.clear()
	for enemy in _enemies:
		_places.append(enemy.position)


func _room_at(point: Vector2) -> float:
	var room := INF
	for enemy in _enemies:
		room = minf(room, point.distance_to(enemy.position) / 100.0)
	return room


func _steering(dash: Vector2, dash_left: float) -> Vector2:
	if dash_left > 0.0:
		return dash if dash else Pilot.steering_for(Vector2.ZERO, _velocity, _tuning)
	var nearest := _places[0]
	for place in _places:
		if _at.distance_squared_to(place) < _at.distance_squared_to(nearest):
			nearest = place
	var heading := _at.direction_to(nearest)
	var drift := _velocity - heading * _velocity.dot(heading)
	return (heading - drift / _tuning.top_speed).normalized()


func _move(steering: Vector2) -> void:
	_velocity += _tuning.force(_velocity, steering) * STEP * 0.9
	_velocity = slide(_map, _at, _velocity, STEP)
	_at += _velocity * STEP
	_time += STEP
	var needed := _tuning.ram_until + 0.02 if _is_ramming else _tuning.ram_from
	_is_ramming = _velocity.length() >= _tuning.top_speed * needed


## Moves the enemies by a step, and settles their touches.
func _meets_harm() -> bool:
	var enemies := _play.stage.enemies
	for index in _enemies.size():
		var enemy := _enemies[index]
		var place := _places[index]
		if not place.is_finite():
			continue
		var is_awake := enemies.tick + Ticks.of(_time) >= enemy.awake_at
		if is_awake:
			var goal := _at if enemy is Chaser else enemy.target
			place = place.move_toward(goal, enemy.tuning.speed * enemies.pace / 100.0 * STEP)
			_places[index] = place
		var distance := place.distance_to(_at)
		if _is_ramming and distance < TOUCH:
			_places[index] = Vector2.INF
			_kills += 1
		elif not _is_ramming and is_awake and distance < SCARE:
			if Ticks.of(_time) >= _play.run.protection:
				return true
	return false


func _meets_fire() -> bool:
	var fire := _play.stage.fire
	var into_flame := fire.beat + Ticks.of(_time + 0.2) - fire.warning_ticks
	if into_flame < 0 or fire.phase == FireWaves.Phase.CLEAR:
		return false
	var ahead := _at + _velocity.normalized() * FIRE_GAP
	var aside := _velocity.normalized().orthogonal() * FIRE_GAP / 2.0
	return fire.cell_at(ahead + aside) or fire.cell_at(ahead - aside)
