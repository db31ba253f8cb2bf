extends Knight
## A hit on a wall throws the enemies beside it.

@export_range(0, 200, 1, "suffix:px") var reach := 72.0


func bump(_normal: Vector2, _strength: float) -> void:
	var at := play.ball.position
	if prey_near(at, reach, false):
		act(at, reach)
		play.world.blast(at, reach, false)
