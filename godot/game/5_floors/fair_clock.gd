class_name FairClock
extends RefCounted
## Works out a floor's time from explorers that, like the player, don't know the route.

const EXPLORERS := 32


static func seconds(level: GeneratedLevel, plan: FloorPlan, rules: RunRules) -> float:
	var walks := level.get_explorer_distances(EXPLORERS)
	var rank := clampi(ceili(rules.explorer_percentile * walks.size()), 1, walks.size())
	return seconds_for(float(walks[rank - 1]) / Ground.CELL, plan, rules)


static func seconds_for(cells: float, plan: FloorPlan, rules: RunRules) -> float:
	var rolling := rules.slack * cells / rules.explorer_speed
	var time := maxf(rules.min_seconds, rules.base_seconds + rolling + _waiting(cells, plan))
	if plan.number <= rules.early_generosity.size():
		time *= rules.early_generosity[plan.number - 1]
	return ceilf(maxf(rules.min_seconds, time * plan.time_factor))


## A careful player stops at each lit cell, and on average waits out half of its time.
static func _waiting(cells: float, plan: FloorPlan) -> float:
	var lit := plan.fire.warning + plan.fire.flame
	var stops := cells * plan.fire_share * lit / (lit + plan.fire_clear)
	return stops * lit / 2.0
