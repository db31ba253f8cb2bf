extends Modifier
## A hit on a wall lights the ball.

## The share of top speed at which the wall must be hit.
@export_range(0, 1, 0.05) var least_strength := 0.35
@export_range(0, 10, 0.05, "suffix:s") var seconds := 2.0


func bump(normal: Vector2, strength: float) -> void:
	if strength >= least_strength and kindle(seconds):
		act(play.ball.position - normal * Ball.RADIUS)
