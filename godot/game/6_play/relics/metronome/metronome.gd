extends Modifier
## A kill on the beat adds to the clock.

@export_range(0, 10, 0.05, "suffix:s") var seconds := 2.0


func hear(event: PlayEvent) -> void:
	if event.name == &"chain" and play.world.flame.is_on_beat() and give_time(Ticks.of(seconds)):
		act(event.at)
