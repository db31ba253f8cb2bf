class_name FairClock
extends RefCounted
## Works out a floor's time from the length of its solution and the ground there is to search.

## In seconds, when the rules set no limit.
const LONGEST := 1_000_000.0
## Seconds for taking in a gate that is no lock, and for coming to it from the wrong side.
const GATE_SECONDS: Dictionary[StringName, float] = {
	&"one_way": 1.0, &"shortcut": 1.0, &"switch": 1.0, &"secret": 2.0
}


## [param spare] is the time that the last floor handed on.
static func seconds(level: GeneratedLevel, plan: FloorPlan, rules: RunRules, spare := 0.0) -> float:
	if plan.kind.seconds > 0.0:
		return plan.kind.seconds
	var way := level.get_solution()
	# A vault's clock ends with its treasure.
	var steps := way.find(level.get_key(level.exit_key).at) if plan.kind.plans else way.size()
	var rolling := steps / rules.solution_speed
	for door in level.doors:
		rolling += GATE_SECONDS.get(door.kind, 0.0)
	var searching := rules.search_seconds * level.size.x * level.size.y / 1000.0
	var time := maxf(rules.min_seconds, rules.base_seconds + rolling + searching)
	if plan.number <= rules.early_generosity.size():
		time *= rules.early_generosity[plan.number - 1]
	time = ceilf(maxf(rules.min_seconds, time * plan.time_factor * plan.kind.clock_factor) + spare)
	return minf(time, rules.max_seconds if rules.max_seconds > 0.0 else LONGEST)
