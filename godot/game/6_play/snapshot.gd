class_name Snapshot
extends RefCounted
## The saved form of a [Play], and the check that data must pass before it is restored.
##
## No range here depends on tuning, so a save stays good whatever a designer sets.

const PHASES: Dictionary[String, Play.Phase] = {
	"ready": Play.Phase.READY,
	"rolling": Play.Phase.ROLLING,
	"dying": Play.Phase.DYING,
	"leaving": Play.Phase.LEAVING,
	"between": Play.Phase.BETWEEN,
	"choosing": Play.Phase.CHOOSING,
}


static func of(play: Play) -> Dictionary:
	return {
		"phase": PHASES.find_key(play.phase),
		"wait": play.wait,
		"cause": play.cause,
		"run": play.run.save(),
		"build": play.build.save(),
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
	var ground := Ground.new(level)
	found = ThingKinds.problem(data.floor.things, ground)
	return found if found else _place_problem(data, ground)


static func _shape() -> Dictionary:
	return {
		"phase": JsonShape.one_of(PHASES.keys()),
		"wait": Fields.count(),
		"cause": JsonShape.one_of(["", "fire", "cold", Play.TIME] + ThingKinds.names()),
		"run": Run.shape().merged(_names_shape(), true),
		"build": JsonShape.optional(Build.shape()),
		"ball": Ball.shape(),
		"floor": Floor.shape(),
	}


static func _names_shape() -> Dictionary:
	var known := Relics.names()
	var relics := JsonShape.optional(JsonShape.list(JsonShape.one_of(known), 0, known.size()))
	return {
		"knight": JsonShape.optional(JsonShape.one_of(Knights.names())),
		"twist": JsonShape.optional(JsonShape.one_of([""] + Twists.names())),
		"relics": relics,
		"relic_pool": relics,
		"offer": relics,
	}


static func _place_problem(data: Dictionary, ground: Ground) -> String:
	var level := ground.level
	var passage := level.get_passage()
	if not passage.restore(data.floor.passage):
		return "floor passage names a key, a switch or a door that the level lacks"
	var places := {"ball": data.ball.position, "safe ground": data.floor.safe_ground}
	for what: String in places:
		var tile := Ground.tile_at(Fields.to_point(places[what]))
		if not ground.is_floor(tile) or not _can_be_reached(tile, level, passage):
			return "the %s is at tile %s, which cannot be reached" % [what, tile]
	return ""


## The level's own paths know nothing of walls broken since, or of a mimic that has left its place.
static func _can_be_reached(
	tile: Vector2i, level: GeneratedLevel, passage: MazewrightPassage
) -> bool:
	for marker in level.markers:
		if marker.solid and marker.at == tile:
			return true
	# A switch may have shut the way behind the ball.
	var origins := level.switches.map(func(switch: MazewrightSwitch) -> Vector2i: return switch.at)
	return (origins + [level.start]).any(
		func(from: Vector2i) -> bool: return not passage.find_path(from, tile).is_empty()
	)
