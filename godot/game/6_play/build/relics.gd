class_name Relics
extends Object
## Finds relics by name, and draws the ones on offer.

const FOLDER := "res://game/6_play/relics/"


static func names() -> Array[String]:
	return Modifier.names_in(FOLDER)


static func of(relic: String) -> Modifier:
	return Modifier.read(FOLDER, relic)


## Up to [param count] of the run's pool that it doesn't hold. The seed, the floor and the
## [param occasion] put all relics in an order, so a larger pool only adds to what is offered.
static func draw(run: Run, occasion: String, count: int) -> Array[String]:
	var lots: Dictionary[String, int] = {}
	for relic in run.relic_pool:
		if relic not in run.relics and of(relic).first_floor <= run.floor_number:
			lots[relic] = run.chance("%s/%s" % [occasion, relic])
	var drawn := lots.keys()
	drawn.sort_custom(func(a: String, b: String) -> bool: return lots[a] < lots[b])
	return drawn.slice(0, count)
