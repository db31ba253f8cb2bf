extends Modifier
## Flames that are caught store up a pardon for one that is not.

@export_range(1, 100) var flames := 10


func hear(event: PlayEvent) -> void:
	if event.name == &"catch" or event.name == &"light":
		charge = mini(charge + 1, flames)


func spares() -> bool:
	if play.world.harm != "fire" or charge < flames:
		return false
	charge = 0
	act(play.ball.position, 2.0 * Ground.TILE)
	play.world.flame.light(&"light")
	return true


func readiness() -> float:
	return minf(1.0, float(charge) / flames)
