extends Modifier
## A chain drops coins.


func hear(event: PlayEvent) -> void:
	if event.name == &"chain" and event.count > 1:
		act(event.at, 0.0, play.ball.position)
		play.world.tell(&"coin", event.at)
