extends Modifier
## The lava bears the ball for a while. [member charge] is the ticks that are left of that.

@export_range(0, 10, 0.05, "suffix:s") var seconds := 1.5


func begin_floor() -> void:
	charge = 0


func step(_steering: Vector2) -> void:
	charge = maxi(0, charge - 1)


func spares() -> bool:
	if not play.world.harm_sends_back or not play.lava_is_rising() or play.ball.surface.is_pit:
		return false
	if is_ready():
		charge = Ticks.of(seconds)
		light_ball(play.ball.flame_tuning.seconds)
		act(play.ball.position, 2.0 * Ground.TILE)
	return charge > 0


func draw(canvas: CanvasItem) -> void:
	if charge > 0:
		var turn := TAU * Ticks.to_seconds(charge) / seconds
		canvas.draw_arc(play.ball.drawn_position(), 2.0 * Ball.RADIUS, 0.0, turn, 24, color, 3.0)
