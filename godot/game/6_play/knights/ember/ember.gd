extends Knight
## Loses a life if she stays cold. [member charge] is the ticks for which she has been.
## Ramming speed lights her before that, so she can win a floor that has no fire.

const RING := 13.0
## The ring turns red, and each beat is counted aloud, with this share of her time left.
const URGENT := 0.4

@export_range(0, 10, 0.05, "suffix:s") var cold_seconds := 7.0
## From this long in the cold, ramming speed lights her.
@export_range(0, 10, 0.05, "suffix:s") var rekindles_after := 4.0
@export_range(0, 10, 0.05, "suffix:s") var seconds := 1.5


func begin_floor() -> void:
	revive()


func revive() -> void:
	charge = 0
	light_ball(play.ball.flame_tuning.seconds)


func step(_steering: Vector2) -> void:
	var ball := play.ball
	charge = 0 if ball.is_lit() else charge + 1
	if charge >= Ticks.of(rekindles_after) and ball.ramming and light_ball(seconds):
		act(ball.position)
	elif charge >= Ticks.of(cold_seconds):
		charge = 0
		play.world.hurt("cold", ball.position)
	elif _warmth() < URGENT and play.world.tick % Beat.TICKS == 0:
		play.world.tell(&"shiver", ball.position)


func draw(canvas: CanvasItem) -> void:
	if charge > 0:
		var tint := Palette.RED if _warmth() < URGENT else Palette.ICE
		var top := -PI / 2.0 - canvas.get_canvas_transform().get_rotation()
		canvas.draw_arc(play.ball.drawn_position(), RING, top, top + TAU * _warmth(), 24, tint, 2.0)


func _warmth() -> float:
	return 1.0 - Ticks.to_seconds(charge) / cold_seconds
