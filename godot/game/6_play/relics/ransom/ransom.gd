extends Modifier
## Coins pay for a hit.

@export_range(1, 100) var price := 90


func spares() -> bool:
	var run := play.run
	if play.world.harm_sends_back or run.score.coins < price:
		return false
	run.score.coins -= price
	run.protection = Ticks.of(run.rules.shield_protection)
	act(play.ball.position, 2.0 * Ground.TILE)
	return true


func readiness() -> float:
	return minf(1.0, float(play.run.score.coins) / price)
