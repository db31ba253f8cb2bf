class_name FairClock
extends RefCounted
## Works out a floor's time from the length of its solution and the ground there is to search.

## In seconds, when the rules set no limit.
const LONGEST := 1_000_000.0


## [param spare] is the time that the last floor handed on.
static func seconds(level: GeneratedLevel, plan: FloorPlan, rules: RunRules, spare := 0.0) -> float:
	if plan.kind.seconds > 0.0:
		return plan.kind.seconds
	var rolling := level.get_solution().size() / rules.solution_speed
	var searching := rules.search_seconds * level.size.x * level.size.y / 1000.0
	var time := maxf(rules.min_seconds, rules.base_seconds + rolling + searching)
	if plan.number <= rules.early_generosity.size():
		time *= rules.early_generosity[plan.number - 1]
	time = ceilf(maxf(rules.min_seconds, time * plan.time_factor * plan.kind.clock_factor) + spare)
	return minf(time, rules.max_seconds if rules.max_seconds > 0.0 else LONGEST)
