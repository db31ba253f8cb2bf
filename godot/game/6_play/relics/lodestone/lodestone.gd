extends Modifier
## An enemy that takes off is aimed at the nearest that it can fell.

@export_range(0, 200, 1, "suffix:px") var reach := 200.0


func hear(event: PlayEvent) -> void:
	var missile := missile_of(event)
	if missile == null:
		return
	var prey := prey_near(missile.position, reach, missile.is_fiery)
	if prey:
		var speed := missile.velocity.length()
		missile.velocity = missile.position.direction_to(prey[0].position) * speed
		act(missile.position, 0.0, prey[0].position)
