extends Modifier
## A flame that dies, or is doused, explodes.

@export_range(0, 200, 1, "suffix:px") var reach := 84.0


func hear(event: PlayEvent) -> void:
	if event.name == &"flame_out" or event.name == &"douse":
		explode(event.at, reach)
