extends Modifier
## Whatever opens the way lights the ball.

@export var events: Array[StringName] = [&"key", &"chest_open", &"door_open", &"switch"]
@export_range(0, 10, 0.05, "suffix:s") var seconds := 4.0


func hear(event: PlayEvent) -> void:
	if event.name in events and light_ball(seconds):
		act(event.at, 0.0, play.ball.position)
