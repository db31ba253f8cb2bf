extends Modifier
## The clock stands while the ball is lit. It acts once for each second of that.


func step(_steering: Vector2) -> void:
	if not play.ball.is_lit() or not is_ready() or not give_time(1):
		return
	charge += 1
	if charge >= Ticks.PER_SECOND:
		charge = 0
		act(play.ball.position)
