extends Modifier
## A glancing hit sends the ball on faster. [member charge] is 1 for the tick after a hit.

## Factors on top speed: what the ball must have kept, and what it gets.
@export_range(0, 1, 0.05) var least_kept := 0.45
@export_range(1, 2, 0.05) var boost := 1.3


func begin_floor() -> void:
	charge = 0


func bump(_normal: Vector2, _strength: float) -> void:
	charge = 1


func step(steering: Vector2) -> void:
	if charge == 0:
		return
	charge = 0
	var ball := play.ball
	var heading := ball.velocity().normalized()
	var speed := ball.velocity().length()
	var top := ball.tuning.top_speed * ball.haste()
	# Never against the steering, so that the ball stays the player's.
	if speed >= top * least_kept and speed < top * boost and heading.dot(steering) > 0.0:
		ball.bounce(heading * top * boost)
		act(ball.position, 0.0, ball.position - heading * 2.0 * Ground.TILE)
