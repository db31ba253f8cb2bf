extends Modifier
## A lit ball kindles the cells behind it, if its flame will outlast theirs.

const BEHIND := 26.0
const LEAST_WARNING := 24
const FLAME_TICKS := 48


func step(_steering: Vector2) -> void:
	var world := play.world
	var ball := play.ball
	var warning := Beat.next(world.tick + LEAST_WARNING) - world.tick
	if not is_ready() or not ball.ramming or ball.flame <= warning + FLAME_TICKS:
		return
	var behind := ball.position - ball.velocity().normalized() * BEHIND
	var cell := Vector2i((behind / Ground.TILE).round())
	var surface := world.ground.surface_at(behind)
	if not world.ground.is_spot(cell) or surface.is_wet or surface.is_pit:
		return
	var burn := world.fire.kindle(cell, world.tick, warning, FLAME_TICKS)
	if burn:
		burn.is_earned = true
		act(burn.centre())
