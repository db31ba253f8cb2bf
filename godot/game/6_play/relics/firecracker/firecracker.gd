extends Modifier
## A flame explodes as it ends, whether spent or doused. [member charge] is 1 while it burns.

@export_range(0, 200, 1, "suffix:px") var reach := 96.0


func begin_floor() -> void:
	charge = 0


func step(_steering: Vector2) -> void:
	var has_ended := charge > 0 and not play.ball.is_lit()
	charge = int(play.ball.is_lit())
	if has_ended:
		explode(play.ball.position, reach)
