class_name RouteBot
extends Bot
## Follows a route to its next goal, and leaves it when a [Forecast] finds a better move.
##
## It learns what a thing does by asking the thing, so a new one needs no change here. Its
## [BotSkill] makes it late, short-sighted and clumsy. It steers for where the ball will be after
## its delay, as a player does.

## It looks again after this many ticks, which is one step of a forecast.
const THINK_TICKS := 6
const DEAD_ZONE := 0.3
## A dash needs this many pixels of clear way.
const DASH_ROOM := 130.0
## For how many seconds it stops when it hesitates.
const HESITATION := 0.6
## With this few seconds left it no longer hesitates or takes wrong turns.
const HURRY := 5.0

var skill: BotSkill
var route: Route

var _tactics: Tactics
var _random := RandomNumberGenerator.new()
var _steering := Vector2.ZERO
var _thought_at := -THINK_TICKS
## Steering decided but not yet applied, oldest first.
var _pending: Array[Vector2] = []
var _aim_off := 0.0
var _dash_at := 0
var _still_until := 0


func _init(skill_name := "expert") -> void:
	skill = BotSkill.named(skill_name)


func steer(play: Play) -> Vector2:
	var world := play.world
	if play.phase != Play.Phase.ROLLING and play.phase != Play.Phase.READY:
		_pending.clear()
		return Vector2.ZERO
	if route == null or route.map.ground != world.ground:
		_begin_floor(play)
	if play.phase == Play.Phase.READY:
		return Vector2.RIGHT
	if play.wait > 0:
		return _steering
	if play.run.floor_ticks - _thought_at >= THINK_TICKS:
		_thought_at = play.run.floor_ticks
		_steering = _think(play)
	if world.tick >= _dash_at and play.bot == self:
		_try_dash(play)
	var anvil := _anvil_to_buy_from(play)
	if anvil and anvil == world.usable() and play.bot == self:
		play.steering.press_interact()
	return _steering


func _begin_floor(play: Play) -> void:
	_random.seed = hash([play.run.seed, play.run.floor_number])
	route = Route.new(play.world, skill, _random)
	_tactics = Tactics.new(Forecast.new(play.world, route, skill, _random))
	_thought_at = -THINK_TICKS
	_steering = Vector2.ZERO
	_pending.clear()
	_dash_at = 0
	_still_until = 0


func _think(play: Play) -> Vector2:
	var forecast := _tactics.forecast
	forecast.is_hurried = play.run.seconds_left() < HURRY
	forecast.follow_ball(_pending, Ticks.to_seconds(play.run.protection))
	if route.way_out == Vector2.ZERO or play.run.is_at_forge:
		route.way_out = _way_out(play)
	route.update(forecast.from, not forecast.is_hurried and _happens(skill.wrong_turns))
	if not forecast.is_hurried and _happens(skill.hesitations):
		_still_until = play.world.tick + Ticks.of(HESITATION)
	var wanted := _tactics.choose(play.world.tick < _still_until)
	if skill.uses_keys:
		var heading := Vector2.from_angle(snappedf(wanted.angle(), TAU / 8.0))
		wanted = (
			heading if wanted.length() > lerpf(DEAD_ZONE, 1.0, _random.randf()) else Vector2.ZERO
		)
	_pending.append(wanted)
	if _pending.size() * THINK_TICKS <= Ticks.of(skill.delay):
		return Vector2.ZERO
	# The error drifts, and does not jump. 0.44 is sqrt(1 - 0.9²), which keeps the skill's spread.
	_aim_off = 0.9 * _aim_off + _random.randfn(0.0, deg_to_rad(skill.aim_error) * 0.44)
	return (_pending.pop_front() as Vector2).rotated(_aim_off)


func _happens(per_second: float) -> bool:
	return _random.randf() < per_second * Ticks.to_seconds(THINK_TICKS)


## It aims for each beat, and dashes if the way ahead is straight.
func _try_dash(play: Play) -> void:
	var error := Ticks.of(_random.randfn(0.0, skill.timing_error / 2.0))
	_dash_at = Beat.next(play.world.tick + roundi(Beat.TICKS / 2.0)) + error
	if not skill.dashes or not play.can_dash() or _steering == Vector2.ZERO:
		return
	var at := play.ball.position
	var end := at + _steering.normalized() * DASH_ROOM
	if route.passes(end) and route.map.is_clear(at, end, Ball.RADIUS):
		play.steering.press_interact()


## An anvil to buy from, or else the exit that the run's seed picks.
static func _way_out(play: Play) -> Vector2:
	var run := play.run
	var anvil := _anvil_to_buy_from(play)
	if anvil:
		return anvil.position
	return (
		run.second_exit if run.second_exit and run.chance("bot's exit") % 2 else play.world.exit()
	)


## The anvil that it would buy from now, or null. While lives are short, it saves up for one.
static func _anvil_to_buy_from(play: Play) -> Anvil:
	if not play.run.is_at_forge:
		return null
	var wanted: Anvil = null
	for anvil in play.ascent.forge.anvils():
		if anvil.is_affordable and anvil.ware == Forge.LIFE:
			return anvil
		if anvil.is_affordable and play.run.lives >= play.run.rules.lives:
			wanted = anvil
	return wanted
