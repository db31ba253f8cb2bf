extends Modifier
## A ramming ball strikes what is ahead of it, as if through fire, which no armour stops.

## The cosine of the widest angle from its heading.
const AHEAD := 0.8

@export_range(0, 200, 1, "suffix:px") var reach := 26.0


func step(_steering: Vector2) -> void:
	var ball := play.ball
	if not ball.ramming or ball.is_airborne():
		return
	var blow := play.world.ball_blow()
	blow.is_fiery = true
	for enemy in prey_near(ball.position, reach, true):
		if blow.heading.dot(ball.position.direction_to(enemy.position)) >= AHEAD:
			act(ball.position, 0.0, enemy.position)
			enemy.touch(blow)


func draw(canvas: CanvasItem) -> void:
	if play.ball.ramming:
		var at := play.ball.drawn_position()
		var heading := play.ball.velocity().normalized()
		var hilt := at + heading * Ball.RADIUS
		var side := heading.orthogonal() * 2.5
		canvas.draw_primitive([hilt + side, hilt - side, at + heading * reach], [color], [])
