extends Modifier
## A lost life costs coins too.

@export_range(0, 1, 0.01) var share := 0.33


func revive() -> void:
	var spilt := roundi(play.run.score.coins * share)
	if spilt > 0:
		play.run.score.coins -= spilt
		act(play.ball.position)
