extends Modifier
## A ramming ball catches a fire that is still only a warning.


func step(_steering: Vector2) -> void:
	var ball := play.ball
	if not ball.ramming or ball.is_lit() or ball.surface.is_wet or not is_ready():
		return
	var burn := play.world.fire.burn_at(ball.position)
	if burn and play.world.tick < burn.erupts_at:
		act(burn.centre())
		play.world.flame.light(&"light")
