class_name Furnishing
extends RefCounted
## Decides what stands where on a new floor.
##
## The answer has the form of a saved [Floor], so a new floor and a continued one load the same way.

## Chests without the key draw from this list.
const LOOT: Array[String] = ["coins", "coins", "coins", "coins", "time", "time", "shield"]


static func of(ground: Ground, plan: FloorPlan) -> Dictionary:
	var random := RandomNumberGenerator.new()
	random.seed = plan.level_seed
	var start := ground.place_for(ground.level.start)
	return {
		"kind": plan.kind.name,
		"lesson": plan.lesson,
		"doors": {"held": [], "opened": [], "checkpoint": Fields.plain(start)},
		"pickups":
		{
			"coins": Fields.plain(CoinTrails.new(ground, random).lay(plan)),
			"chests": _chests(ground.level, random),
		},
		"enemies":
		{
			"tick": 0,
			"pace": roundi(plan.enemy_pace * 100.0),
			"living": EnemyPosts.new(ground, random).assign(plan),
		},
		"fire": FireWaves.first_state(plan, random.randi()),
	}


static func _chests(level: GeneratedLevel, random: RandomNumberGenerator) -> Array:
	var key_tiles: Array[Vector2i] = []
	for key in level.keys:
		key_tiles.append(key.at)
	var chests := []
	for marker in level.markers:
		if marker.kind != &"chest" and marker.kind != &"mimic":
			continue
		var holds := LOOT[random.randi_range(0, LOOT.size() - 1)]
		if marker.kind == &"mimic":
			holds = "mimic"
		elif marker.at in key_tiles:
			holds = "key"
		chests.append({"tile": Fields.plain(marker.at), "holds": holds, "is_open": false})
	return chests
