class_name BallFlame
extends RefCounted
## What fire does to the ball, and what the ball does with it: catching, feeding and the dash.

## Flames that feed a lit ball are an event only if they add this many ticks, or each tick would be.
const FEED_WORTH_TELLING := 60

var _world: World


func _init(world: World) -> void:
	_world = world


func step() -> void:
	var ball := _world.ball
	if ball.surface.is_wet:
		_douse()
		return
	if ball.flame == 1:
		_world.tell(&"flame_out", ball.position)
	var dodged := _world.fire.follow(ball.position, _world.tick)
	if dodged != FireField.NOWHERE and not ball.is_lit():
		_world.tell(&"dodge", Vector2(dodged) * Ground.TILE)
	var burn := _world.fire.flame_at(ball.position, _world.tick)
	if burn == null:
		return
	if ball.is_lit() or (ball.ramming and _world.tick - burn.erupts_at < catch_ticks()):
		light(&"catch")
	else:
		# From ahead of the ball, so that it is knocked back the way it came.
		_world.hurt("fire", burn.centre() + ball.velocity())


## For how many ticks after it erupts a flame can be caught.
func catch_ticks() -> int:
	return Ticks.of(_world.ball.flame_tuning.catch_window) if _world.steals_fire else 0


## Gives the ball a whole flame. If it was cold, that is told as the event [param deed].
func light(deed: StringName) -> void:
	var ball := _world.ball
	if ball.surface.is_wet:
		return
	var whole := Ticks.of(ball.flame_tuning.seconds)
	var before := ball.flame
	var was_lit := ball.is_lit()
	ball.flame = maxi(before, whole)
	if was_lit:
		if whole - before >= FEED_WORTH_TELLING:
			_world.tell(&"feed", ball.position)
	elif whole > 0:
		var speed := maxf(ball.velocity().length(), ball.tuning.top_speed * ball.haste())
		ball.launch(ball.velocity().normalized() * speed)
		_world.tell(deed, ball.position)
		_world.blast(ball.position, ball.flame_tuning.blast_radius, true)


func feed_on_kill() -> void:
	var ball := _world.ball
	if ball.flame > 0:
		var fed := ball.flame + Ticks.of(ball.flame_tuning.kill_seconds)
		ball.flame = mini(fed, Ticks.of(ball.flame_tuning.seconds))


func is_on_beat() -> bool:
	return Beat.distance(_world.tick) <= Ticks.of(_world.ball.flame_tuning.beat_window)


func can_dash() -> bool:
	return _world.ball.flame > 0 and _world.ball.dash == 0


## Rams at once where the player steers or, with no steering, the way the ball rolls.
func dash(steering: Vector2) -> void:
	var ball := _world.ball
	var heading := (steering if steering else ball.velocity()).normalized()
	if heading == Vector2.ZERO or not can_dash():
		return
	ball.launch(heading * ball.flame_tuning.dash_speed)
	ball.dash = Ticks.of(ball.flame_tuning.dash_seconds)
	_world.tell(&"beat_dash" if is_on_beat() else &"dash", ball.position)
	if not is_on_beat():
		ball.flame = 0


func _douse() -> void:
	if _world.ball.flame > 0:
		_world.ball.flame = 0
		_world.tell(&"douse", _world.ball.position)
