class_name Duellist
extends RefCounted
## A bot's answer to enemies: ram one if there is a run-up, and back off to make one if not.

const NOTICE := 100.0
## A slime further than this from the way is left alone.
const IN_THE_WAY := 26.0
const TOUCH := 13.0
const DIRECTIONS := 16
const RETREAT_LOOK := 54.0

## Pixels of run-up that it wants beyond the least that would do.
var margin := 7.0

var _charging := false


## Returns [param wanted], unless an enemy calls for something else.
func steer(play: Play, at: Vector2, velocity: Vector2, wanted: Vector2, bot: Bot) -> Vector2:
	var enemy := _threat(play, at, velocity, bot)
	if enemy == null:
		_charging = false
		return wanted
	var tuning := play.ball.tuning
	var heading := at.direction_to(enemy.position)
	var distance := at.distance_to(enemy.position)
	var enemy_velocity := _velocity_of(enemy, play)
	var closing := maxf(0.0, -enemy_velocity.dot(heading))
	var needed := _run_up(velocity.dot(heading), closing, tuning)
	var is_open := bot.map.is_clear(at, enemy.position.move_toward(at, TOUCH), 5.0)
	if needed > 0.0:
		needed += 0.0 if _charging else margin
	_charging = is_open and distance - TOUCH >= needed
	if _charging and not _is_lit(play, at, heading, distance + TOUCH):
		var meeting := enemy.position + enemy_velocity * distance / tuning.top_speed
		var charge := at.direction_to(meeting)
		return (charge - (velocity - charge * velocity.dot(charge)) / tuning.top_speed).normalized()
	if enemy is Slime and distance > needed + TOUCH + 2.0 * margin:
		# There is time to come round the corner, or to wait for the fire.
		return Pilot.steering_for(wanted * tuning.top_speed * 0.3, velocity, tuning)
	if enemy is Chaser and distance > RETREAT_LOOK + TOUCH:
		return Pilot.steering_for(Vector2.ZERO, velocity, tuning)
	return _retreat(play, at, velocity, heading, bot.map)


func _threat(play: Play, at: Vector2, velocity: Vector2, bot: Bot) -> Enemy:
	var nearest: Enemy = null
	var shortest := NOTICE
	for enemy in play.stage.enemies.living:
		var distance := at.distance_to(enemy.position)
		if distance < shortest and _matters(enemy, at, velocity, bot):
			nearest = enemy
			shortest = distance
	return nearest


func _matters(enemy: Enemy, at: Vector2, velocity: Vector2, bot: Bot) -> bool:
	var distance := at.distance_to(enemy.position)
	if enemy is Chaser and enemy.state == &"resting":
		return false
	var is_ahead := bot.pilot.passes(enemy.position, IN_THE_WAY)
	var is_behind := velocity.dot(at.direction_to(enemy.position)) < -70.0
	var is_close := distance < (IN_THE_WAY if enemy is Slime else NOTICE * 0.75)
	if not is_ahead and (not is_close or (is_behind and not bot.pilot.is_waiting)):
		return false
	if bot.map.is_clear(at, enemy.position, 0.0):
		return true
	return is_ahead and distance < RETREAT_LOOK


func _velocity_of(enemy: Enemy, play: Play) -> Vector2:
	var speed := enemy.tuning.speed * play.stage.enemies.pace / 100.0
	return enemy.position.direction_to(enemy.target) * speed


## The gap that closes while the ball gets from [param speed] up to a safe ramming speed.
func _run_up(speed: float, closing: float, tuning: BallTuning) -> float:
	var enough := tuning.top_speed * (tuning.ram_from + 0.03)
	if speed >= enough:
		return 0.0
	var time := log((tuning.top_speed - speed) / (tuning.top_speed - enough)) / tuning.drag
	return (tuning.top_speed + closing) * time - (enough - speed) / tuning.drag


func _is_lit(play: Play, from: Vector2, heading: Vector2, length: float) -> bool:
	var fire := play.stage.fire
	var is_far_off := fire.warning_ticks - fire.beat > Ticks.of(0.8)
	if fire.phase == FireWaves.Phase.CLEAR or is_far_off:
		return false
	for distance in range(4, int(length) + 8, 8):
		if fire.cell_at(from + heading * distance) != FireWaves.NOWHERE:
			return true
	return false


func _retreat(
	play: Play, at: Vector2, velocity: Vector2, danger: Vector2, map: RouteMap
) -> Vector2:
	var best := Vector2.ZERO
	var best_worth := -INF
	for turn in DIRECTIONS:
		var heading := Vector2.from_angle(TAU * turn / DIRECTIONS)
		if heading.dot(danger) > 0.4:
			continue
		var room := map.clearance(at, heading, RETREAT_LOOK, 6.0)
		while room > 0.0 and _is_lit(play, at, heading, room + 8.0):
			room -= 12.0
		var worth := room * (1.2 - heading.dot(danger)) + 0.1 * heading.dot(velocity)
		for other in play.stage.enemies.living:
			if other.is_dangerous() and other.position.distance_to(at + heading * 24.0) < 22.0:
				worth -= 100.0
		if worth > best_worth:
			best = heading * clampf(room * 5.0, 0.0, play.ball.tuning.top_speed)
			best_worth = worth
	return Pilot.steering_for(best, velocity, play.ball.tuning)
