extends Modifier
## A hit on a wall dazes the enemies around, through walls too.

@export_range(0, 200, 1, "suffix:px") var reach := 110.0
@export_range(0, 10, 0.05, "suffix:s") var seconds := 2.0


func bump(_normal: Vector2, _strength: float) -> void:
	var world := play.world
	var has_rung := false
	for thing in world.targets_near(play.ball.position, reach):
		if thing is Enemy and thing.flight == 0:
			thing.awake_at = maxi(thing.awake_at, world.tick + Ticks.of(seconds))
			has_rung = true
	if has_rung:
		act(play.ball.position, reach)
