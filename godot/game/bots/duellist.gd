class_name Duellist
extends RefCounted
## A bot's answer to enemies: ram one if there is a run-up, pass it if there is room, and otherwise
## back off to where a run-up begins.

const NOTICE := 104.0
## A slime further than this from the way is left alone.
const IN_THE_WAY := 24.0
const TOUCH := 13.0
## It wants this many pixels between itself and where an enemy could get to.
const SAFE_MISS := 18.0
const DIRECTIONS := 12
const LOOK := 66.0
## What it expects to average over a short dash, in px/s.
const DASH_SPEED := 140.0
## A place from which the enemy can be seen is worth this many pixels more.
const CLEAR_SHOT := 45.0

## Pixels of run-up that it wants beyond the least that would do.
var margin := 5.0

var _charging := false
var _near: Array[Enemy] = []
var _play: Play
var _map: RouteMap
var _at := Vector2.ZERO
var _velocity := Vector2.ZERO


## Returns [param wanted], unless an enemy calls for something else.
func steer(play: Play, at: Vector2, velocity: Vector2, wanted: Vector2, bot: Bot) -> Vector2:
	_play = play
	_map = bot.map
	_at = at
	_velocity = velocity
	var enemy := _threat(bot.pilot)
	_charging = enemy != null and _can_ram(enemy)
	if enemy == null:
		return wanted
	var tuning := play.ball.tuning
	if _charging:
		var flight := at.distance_to(enemy.position) / tuning.top_speed
		var heading := at.direction_to(enemy.position + _velocity_of(enemy) * flight)
		return (heading - velocity.slide(heading) / tuning.top_speed).normalized()
	var ahead := bot.pilot.aim
	var distance := at.distance_to(enemy.position)
	if bot.pilot.is_waiting:
		if distance > LOOK + TOUCH:
			return wanted
	elif _miss(at.direction_to(ahead), at.distance_to(ahead)) > SAFE_MISS:
		var is_hidden := enemy is Slime and not _map.is_clear(at, enemy.position, 5.0)
		var careful := wanted * tuning.top_speed * 0.5
		return Pilot.steering_for(careful, velocity, tuning) if is_hidden else wanted
	return Pilot.steering_for(_escape(enemy), velocity, tuning)


## The nearest enemy that is on the way, or that is coming for the ball.
func _threat(pilot: Pilot) -> Enemy:
	_near.clear()
	var nearest: Enemy = null
	var shortest := NOTICE
	for enemy in _play.stage.enemies.living:
		var distance := _at.distance_to(enemy.position)
		if distance > NOTICE or (enemy is Chaser and enemy.state == &"resting"):
			continue
		var is_ahead := pilot.passes(enemy.position, IN_THE_WAY)
		if not is_ahead and not _map.is_clear(_at, enemy.position, 0.0):
			continue
		_near.append(enemy)
		var is_behind := _velocity.dot(_at.direction_to(enemy.position)) < -DASH_SPEED / 2.0
		var is_after_it := enemy is Chaser and (pilot.is_waiting or not is_behind)
		if distance < shortest and (is_ahead or is_after_it or distance < IN_THE_WAY):
			nearest = enemy
			shortest = distance
	return nearest


func _can_ram(enemy: Enemy) -> bool:
	var heading := _at.direction_to(enemy.position)
	var gap := _at.distance_to(enemy.position) - TOUCH
	var closing := maxf(0.0, -_velocity_of(enemy).dot(heading))
	var needed := _run_up(_velocity.dot(heading), closing)
	if needed > 0.0 and not _charging:
		needed += margin
	if gap < needed or not _map.is_clear(_at, _at + heading * gap, 5.0):
		return false
	return Pilot.room_before_fire(_play, _at, heading, gap + 2.0 * TOUCH) == INF


func _velocity_of(enemy: Enemy) -> Vector2:
	var speed := enemy.tuning.speed * _play.stage.enemies.pace / 100.0
	return enemy.position.direction_to(enemy.target) * speed


## The gap that closes while the ball gets from [param speed] up to a safe ramming speed.
func _run_up(speed: float, closing: float) -> float:
	var tuning := _play.ball.tuning
	var enough := tuning.top_speed * (tuning.ram_from + 0.01)
	if speed >= enough:
		return 0.0
	var time := log((tuning.top_speed - speed) / (tuning.top_speed - enough)) / tuning.drag
	return (tuning.top_speed + closing) * time - (enough - speed) / tuning.drag


## How close any enemy could come during a dash of this length.
func _miss(heading: Vector2, length: float) -> float:
	var closest := INF
	var getting_going := maxf(0.0, 0.15 * (1.0 - _velocity.dot(heading) / DASH_SPEED))
	for enemy in _near:
		var speed := _velocity_of(enemy).length()
		for share: float in [0.2, 0.4, 0.6, 0.8, 1.0]:
			var time := getting_going + share * length / DASH_SPEED
			var there := _at + heading * (share * length)
			closest = minf(closest, there.distance_to(enemy.position) - speed * time)
	return closest


## The velocity toward the best place to ram from.
func _escape(enemy: Enemy) -> Vector2:
	var best := Vector2.ZERO
	var best_worth := -INF
	for turn in DIRECTIONS:
		var heading := Vector2.from_angle(TAU * turn / DIRECTIONS)
		var room := _map.clearance(_at, heading, LOOK, 6.0)
		room = minf(room, Pilot.room_before_fire(_play, _at, heading, room + TOUCH) - TOUCH)
		if room < RouteMap.STRIDE:
			continue
		var end := _at + heading * room
		var worth := end.distance_to(enemy.position) + 0.08 * heading.dot(_velocity)
		worth -= 12.0 * maxf(0.0, SAFE_MISS - _miss(heading, room))
		if worth + CLEAR_SHOT > best_worth and _map.is_clear(end, enemy.position, 4.0):
			worth += CLEAR_SHOT
		if worth > best_worth:
			best = heading * minf(room * 6.0, _play.ball.tuning.top_speed)
			best_worth = worth
	return best
