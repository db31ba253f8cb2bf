extends Modifier
## The ball comes back from a lost life lit, and in a blast.

@export_range(0, 200, 1, "suffix:px") var reach := 120.0
@export_range(0, 10, 0.05, "suffix:s") var seconds := 5.0


func revive() -> void:
	light_ball(seconds)
	explode(play.ball.position, reach)
