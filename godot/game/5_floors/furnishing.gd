class_name Furnishing
extends RefCounted
## Lets the things of a new floor choose their places.
##
## The answer has the form of a saved [Floor], so a new floor and a continued one load the same way.

const TRIES := 70
const MOST_OF_A_KIND := 200


static func of(level: GeneratedLevel, plan: FloorPlan) -> Dictionary:
	var plot := Plot.new(Ground.new(level), plan.level_seed)
	plot.height = plan.height
	plot.hazards = plan.hazards
	plot.route_share = plan.kind.route_share
	_follow_markers(plot)
	plot.close_set_pieces()
	_place(plot, plan)
	return {
		"kind": plan.kind.name,
		"lessons": Array(plan.kind.lessons),
		"tick": 0,
		"pace": roundi(plan.enemy_pace * 100.0),
		"minions": Array(plan.kind.minions),
		"chain": 0,
		"chain_ends_at": 0,
		"safe_ground": Fields.plain(plot.ground.place_for(level.start)),
		"phrase_ticks": plan.kind.music_beats * Beat.TICKS,
		"fire": FireField.new().save(),
		"passage": level.get_passage().to_dictionary(),
		"things": plot.placed,
	}


static func _follow_markers(plot: Plot) -> void:
	var kinds := ThingKinds.names()
	var samples: Dictionary[String, Thing] = {}
	for marker in plot.ground.level.markers:
		var kind := String(marker.kind)
		if not samples.has(kind):
			samples[kind] = ThingKinds.create(kind) if kind in kinds else null
		if samples[kind]:
			samples[kind].take_marker(plot, marker)
	for kind in samples:
		if samples[kind]:
			samples[kind].free()


static func _place(plot: Plot, plan: FloorPlan) -> void:
	var samples: Array[Thing] = []
	for kind in plan.things:
		samples.append(ThingKinds.create(kind))
	samples.sort_custom(_chooses_sooner)
	var left: Dictionary[Thing, int] = {}
	for sample in samples:
		var wanted := plan.things[sample.kind] * (plan.hazards if sample.is_hazard else 1.0)
		left[sample] = mini(roundi(wanted), MOST_OF_A_KIND) if sample.is_saved() else 0
	# One of each at a time, so that the first kind doesn't take all the room.
	while left.values().any(func(count: int) -> bool: return count > 0):
		for sample in samples:
			if left[sample] > 0:
				left[sample] = left[sample] - 1 if _try(sample, plot) else 0
	for sample in samples:
		sample.free()


static func _try(sample: Thing, plot: Plot) -> bool:
	plot.placing_kind = sample.kind
	for attempt in TRIES:
		if sample.place(plot):
			return true
	return false


static func _chooses_sooner(first: Thing, second: Thing) -> bool:
	if first.placing_turn != second.placing_turn:
		return first.placing_turn < second.placing_turn
	return first.kind < second.kind
