extends Modifier
## A hit on a wall lights the ball, or feeds its flame.

@export_range(0, 10, 0.05, "suffix:s") var seconds := 1.5


func bump(normal: Vector2, _strength: float) -> void:
	if feed(seconds) or light_ball(seconds):
		act(play.ball.position - normal * Ball.RADIUS)
