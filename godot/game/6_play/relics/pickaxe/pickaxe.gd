extends Modifier
## A hit on a wall gives a coin.


func bump(normal: Vector2, _strength: float) -> void:
	var at := play.ball.position - normal * Ball.RADIUS
	act(at)
	play.world.tell(&"coin", at)
