extends Modifier
## Coins lengthen a flame.

@export_range(0, 10, 0.05, "suffix:s") var seconds := 0.4


func hear(event: PlayEvent) -> void:
	if event.name == &"coin" and feed(seconds * event.count):
		act(play.ball.position)
