extends Modifier
## An enemy explodes at the end of its flight.

@export_range(0, 200, 1, "suffix:px") var reach := 56.0


func hear(event: PlayEvent) -> void:
	if event.name == &"burst":
		explode(event.at, reach)
