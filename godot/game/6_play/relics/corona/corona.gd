extends Modifier
## A lit ball throws the enemies around it on each beat.

@export_range(0, 200, 1, "suffix:px") var reach := 60.0


func step(_steering: Vector2) -> void:
	var at := play.ball.position
	if play.world.tick % Beat.TICKS == 0 and play.ball.is_lit() and prey_near(at, reach, true):
		explode(at, reach)


func draw(canvas: CanvasItem) -> void:
	if play.ball.is_lit():
		var nearness := float(play.world.tick % Beat.TICKS) / Beat.TICKS
		var tint := Color(color, 0.1 + 0.35 * nearness * nearness)
		canvas.draw_arc(play.ball.drawn_position(), reach, 0.0, TAU, 40, tint)
