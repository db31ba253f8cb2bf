class_name Snapshot
extends RefCounted
## The saved form of a [Play], and the check that data must pass before it is restored.

const PHASES: Dictionary[String, Play.Phase] = {
	"ready": Play.Phase.READY,
	"rolling": Play.Phase.ROLLING,
	"dying": Play.Phase.DYING,
	"leaving": Play.Phase.LEAVING,
}
const CAUSES: Array[String] = ["", "fire", "time", "slime", "bat", "mimic"]


static func of(play: Play) -> Dictionary:
	return {
		"phase": PHASES.find_key(play.phase),
		"wait": play.wait,
		"cause": play.cause,
		"run": play.run.save(),
		"ball": play.ball.save(),
		"floor": play.stage.save(),
	}


## Why this is no snapshot that can be played on, or "".
static func problem(data: Variant) -> String:
	var found := JsonShape.problem(data, _shape())
	if found:
		return found
	if data.run.lives == 0 and data.phase != "dying":
		return "run has no lives left"
	var level := GeneratedLevel.from_json(data.floor.level)
	if level == null:
		return "floor level cannot be read: " + GeneratedLevel.get_parse_error()
	var faults := level.verify()
	if not faults.is_empty():
		return "floor level is not sound: " + faults[0].message
	found = _key_problem(data.floor.doors, level)
	return found if found else _place_problem(data, level)


static func _shape() -> Dictionary:
	return {
		"phase": JsonShape.one_of(PHASES.keys()),
		"wait": JsonShape.whole(0, Ticks.of(3.0)),
		"cause": JsonShape.one_of(CAUSES),
		"run": Run.shape(),
		"ball": Ball.shape(),
		"floor": Floor.shape(),
	}


static func _key_problem(doors: Dictionary, level: GeneratedLevel) -> String:
	var ids := level.keys.map(func(key: LevelKey) -> int: return key.id)
	var held := PackedInt32Array(doors.held)
	for id in held:
		if id not in ids:
			return "key %d is held, but the level has no such key" % id
	for id in PackedInt32Array(doors.opened):
		if id not in held:
			return "the door of key %d is open, but the key is not held" % id
	return ""


static func _place_problem(data: Dictionary, level: GeneratedLevel) -> String:
	var ground := Ground.new(level)
	var opened := PackedInt32Array(data.floor.doors.opened)
	var places := {"ball": data.ball.position, "checkpoint": data.floor.doors.checkpoint}
	for what: String in places:
		var tile := Ground.tile_at(Fields.to_point(places[what]))
		if not ground.is_floor(tile) or level.get_distance(level.start, tile, opened) < 0:
			return "the %s is at tile %s, which cannot be reached" % [what, tile]
	for chest: Dictionary in data.floor.pickups.chests:
		if not ground.is_floor(Fields.to_tile(chest.tile)):
			return "a chest at tile %s is not on the floor" % Fields.to_tile(chest.tile)
	for enemy: Dictionary in data.floor.enemies.living:
		for field: String in ["position", "home", "target"]:
			if not ground.bounds.has_point(Ground.tile_at(Fields.to_point(enemy[field]))):
				return "a %s's %s is outside the level" % [enemy.kind, field]
	return ""
