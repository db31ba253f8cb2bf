extends Modifier
## A ramming ball fetches what lies loose in sight of it.

const EVERY := 8

@export_range(0, 200, 1, "suffix:px") var reach := 64.0


func step(_steering: Vector2) -> void:
	var world := play.world
	var at := play.ball.position
	if world.tick % EVERY != 0 or not play.ball.ramming:
		return
	for thing in world.things:
		if (
			thing.is_loose
			and thing.gap_to(at) < reach
			and world.ground.is_clear(at, thing.position)
		):
			act(thing.position, 0.0, at)
			thing.touch(world.ball_blow())
			return
