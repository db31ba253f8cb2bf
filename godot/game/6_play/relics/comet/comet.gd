extends Modifier
## A dash explodes as it ends. [member charge] is 1 during it.

@export_range(0, 200, 1, "suffix:px") var reach := 72.0


func begin_floor() -> void:
	charge = 0


func hear(event: PlayEvent) -> void:
	if event.name == &"dash" or event.name == &"beat_dash":
		charge = 1


func step(_steering: Vector2) -> void:
	if charge > 0 and play.ball.dash == 0:
		charge = 0
		explode(play.ball.position, reach)
