extends Modifier
## A long chain gives a shield.

@export_range(1, 100) var links := 12


func hear(event: PlayEvent) -> void:
	if event.name == &"chain" and event.count >= links and not play.run.shield:
		act(event.at, 0.0, play.ball.position)
		play.world.tell(&"find_shield", play.ball.position)
