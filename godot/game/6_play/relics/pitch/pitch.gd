extends Modifier
## Enemies fly burning and far, and each that fells another lights the ball.

@export_range(0, 10, 0.05, "suffix:s") var seconds := 1.2
## The factor on a flight.
@export_range(1, 4, 0.1) var distance := 2.0


func hear(event: PlayEvent) -> void:
	var missile := missile_of(event)
	if missile:
		missile.flight = roundi(missile.flight * distance)
		missile.is_fiery = true
		missile.sprite.modulate = Enemy.FIERY_TINT
		act(event.at)
	if event.name == &"cannon" and light_ball(seconds):
		act(event.at, 0.0, play.ball.position)
