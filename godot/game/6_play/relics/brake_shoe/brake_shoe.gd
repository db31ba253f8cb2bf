extends Modifier
## Braking stores heat, in ticks, which lights the ball.

## Steering against this much speed, in px/s, is braking.
const SKID := 50.0

@export_range(0, 10, 0.05, "suffix:s") var braking_seconds := 0.3
@export_range(0, 10, 0.05, "suffix:s") var seconds := 2.0


func step(steering: Vector2) -> void:
	var ball := play.ball
	if ball.is_lit() or not is_ready() or steering.dot(ball.velocity()) > -SKID:
		return
	charge += 1
	if charge >= Ticks.of(braking_seconds) and light_ball(seconds):
		charge = 0
		act(ball.position)


func readiness() -> float:
	return minf(1.0, Ticks.to_seconds(charge) / braking_seconds)
