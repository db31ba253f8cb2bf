extends Modifier
## A ramming ball jumps the water or the pit ahead, if it would land on safe ground.

const LOOK_AHEAD := 8.0

@export_range(0, 10, 0.05, "suffix:s") var seconds := 0.4


func step(_steering: Vector2) -> void:
	var ball := play.ball
	var ground := play.world.ground
	if not ball.ramming or ball.is_airborne() or ball.surface.is_wet or not is_ready():
		return
	var ahead := ground.surface_at(ball.position + ball.velocity().normalized() * LOOK_AHEAD)
	if not ahead.is_wet and not ahead.is_pit:
		return
	var landing := ball.position + ball.velocity() * seconds
	if ground.is_clear(ball.position, landing) and not ground.surface_at(landing).is_pit:
		ball.jump(seconds)
		act(ball.position, 0.0, landing)
