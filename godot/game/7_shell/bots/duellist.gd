class_name Duellist
extends RefCounted
## A bot's answer to enemies. It keeps to its way while a [Forecast] says that is safe, and
## otherwise looks for a dash, followed by a charge, that is.

const NOTICE := 110.0
## An enemy that is out of sight counts only if it is this close to the way.
const IN_THE_WAY := 24.0
## How long a dash may last, in seconds.
const DASHES: Array[float] = [0.2, 0.5]

## How many directions it tries.
var directions := 12
var forecast := Forecast.new()

var _is_fighting := false
## Zero is a dash on the spot: braking, and waiting.
var _dash := Vector2.ZERO
var _dash_left := 0.0


## Returns [param wanted], unless an enemy calls for something else.
func steer(play: Play, at: Vector2, velocity: Vector2, wanted: Vector2, bot: Bot) -> Vector2:
	var near := _enemies_near(play, at, bot)
	if near.is_empty():
		_is_fighting = false
		return wanted
	forecast.observe(play, at, velocity, near, bot)
	_dash_left -= Ticks.to_seconds(Bot.THINK_TICKS)
	if not _is_fighting or forecast.worth(_dash, _dash_left) < Forecast.KILL:
		_is_fighting = not forecast.is_way_safe()
		if not _is_fighting:
			return wanted
		if _dash_left <= 0.0 or forecast.worth(_dash, _dash_left) < 0.0:
			_choose_dash()
	return forecast.first_steering(_dash, _dash_left)


func _enemies_near(play: Play, at: Vector2, bot: Bot) -> Array[Enemy]:
	var near: Array[Enemy] = []
	for enemy in play.stage.enemies.living:
		if at.distance_to(enemy.position) > NOTICE or (enemy is Chaser and not enemy.is_hurrying()):
			continue
		if (
			bot.pilot.passes(enemy.position, IN_THE_WAY)
			or bot.map.is_clear(at, enemy.position, 0.0)
		):
			near.append(enemy)
	return near


func _choose_dash() -> void:
	_dash = Vector2.ZERO
	_dash_left = 0.0
	var best := forecast.worth(_dash, _dash_left)
	for seconds in DASHES:
		if best >= Forecast.KILL:
			return
		for turn in directions + 1:
			var dash := Vector2.from_angle(TAU * turn / directions) if turn else Vector2.ZERO
			var worth := forecast.worth(dash, seconds)
			if worth > best:
				best = worth
				_dash = dash
				_dash_left = seconds
