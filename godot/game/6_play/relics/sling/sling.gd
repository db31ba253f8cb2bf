extends Modifier
## Coins load shots, of which it holds two. It spends no coin.

const EVERY := 12

@export_range(1, 100) var coins := 6
@export_range(0, 200, 1, "suffix:px") var reach := 100.0


func hear(event: PlayEvent) -> void:
	if event.name == &"coin":
		charge = mini(charge + event.count, 2 * coins)


func step(_steering: Vector2) -> void:
	if charge < coins or play.world.tick % EVERY != 0 or not is_ready():
		return
	var at := play.ball.position
	var prey := prey_near(at, reach, false)
	if prey:
		charge -= coins
		act(at, 0.0, prey[0].position)
		prey[0].touch(Blow.made(at, at.direction_to(prey[0].position), false))


func readiness() -> float:
	return minf(1.0, float(charge) / coins)
