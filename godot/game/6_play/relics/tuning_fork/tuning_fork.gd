extends Modifier
## A dash on the beat lengthens the flame.

@export_range(0, 10, 0.05, "suffix:s") var seconds := 1.2


func hear(event: PlayEvent) -> void:
	if event.name == &"beat_dash" and feed(seconds):
		act(event.at, 2.0 * Ground.TILE)
