class_name Format1
## The first release's runs, scores and ghosts, and the migration of each to format 2.
##
## The shapes use no constant of the game, because they must stay as they are when it changes.

const MODES: Array[String] = ["arcade", "climb", "daily"]
const ENEMIES: Array[String] = ["slime", "bat", "mimic"]
## The [member Score.edition] of all that was played then.
const EDITION := 1


static func run() -> SaveFile.Migration:
	return SaveFile.Migration.new({"game": _game_shape(), "ghost": _paths_shape()}, _migrate_run)


static func scores() -> SaveFile.Migration:
	var shape := {
		"scores": JsonShape.list({}),
		"best_floors": JsonShape.list({}),
		"dailies": JsonShape.list({"seed": JsonShape.int_text(), "open": TYPE_BOOL}),
	}
	return SaveFile.Migration.new(shape, _migrate_scores)


static func ghost() -> SaveFile.Migration:
	return SaveFile.Migration.new({"floors": _paths_shape()}, _migrate_ghost)


static func _migrate_run(file: Dictionary) -> Dictionary:
	var old: Dictionary = file.game
	var extras := {
		"id": _run_id(old.run.mode, old.run.seed),
		"edition": EDITION,
		"practice": is_same(old.get("practice"), true),
	}
	var game := OldSnapshots.from_format_1(old)
	return {"game": game.merged(extras, true), "ghost": _widen(file.ghost)}


static func _migrate_scores(file: Dictionary) -> Dictionary:
	for entry: Dictionary in file.scores + file.best_floors:
		entry["edition"] = EDITION
	for daily: Dictionary in file.dailies:
		daily["run"] = _run_id("daily", daily.seed) if daily.open else ""
	return file


static func _migrate_ghost(file: Dictionary) -> Dictionary:
	return file.merged({"floors": _widen(file.floors)}, true)


## Runs had no ids. This one joins a Daily under way to its entry among the scores.
static func _run_id(mode: String, run_seed: String) -> String:
	return "%s_%s" % [mode, run_seed]


## Positions were 16-bit numbers, and are now 32-bit ones.
static func _widen(tracks: Array) -> Array:
	var number := RegEx.create_from_string(".{4}")
	for track: Dictionary in tracks:
		if track.path:
			track.path = number.sub(track.path, "${0}0000", true)
	return tracks


static func _paths_shape() -> Callable:
	return JsonShape.list({"path": GhostRun.hexadecimal(4)})


static func _game_shape() -> Dictionary:
	var velocity := JsonShape.list(JsonShape.number(-1000, 1000), 2, 2)
	var ball := {
		"position": _point(),
		"velocity": velocity,
		"expected_velocity": velocity,
		"ramming": TYPE_BOOL,
	}
	return {
		"phase": JsonShape.one_of(["ready", "rolling", "dying", "leaving"]),
		"wait": JsonShape.whole(0, 360),
		"cause": JsonShape.one_of(["", "fire", "time"] + ENEMIES),
		"run": _run_shape(),
		"ball": ball,
		"floor": _floor_shape(),
	}


static func _run_shape() -> Dictionary:
	var count := _count()
	var clock := {
		"fair": JsonShape.whole(1, 1 << 40),
		"left": JsonShape.whole(0, 1 << 44),
		"refunded": count,
		"stretch": JsonShape.whole(100, 400),
		"stopped": TYPE_BOOL,
	}
	return {
		"mode": JsonShape.one_of(MODES),
		"seed": JsonShape.int_text(),
		"floor_number": JsonShape.whole(1, 2_000_000),
		"danger": JsonShape.whole(1, 10),
		"lives": JsonShape.whole(0, 9),
		"shield": TYPE_BOOL,
		"protection": JsonShape.whole(0, 1200),
		"assisted": TYPE_BOOL,
		"floor_ticks": count,
		"total_ticks": count,
		"clock": clock,
		"adaptation": {"enabled": TYPE_BOOL, "floor_deaths": count, "clean_floors": count},
		"score":
		{"points": count, "coins": count, "total_coins": count, "kills": count, "charge": count},
	}


static func _floor_shape() -> Dictionary:
	var ids := JsonShape.list(JsonShape.whole(0, 1 << 16), 0, 1000)
	var chest := {
		"tile": _tile(),
		"holds": JsonShape.one_of(["coins", "time", "shield", "key", "mimic"]),
		"is_open": TYPE_BOOL,
	}
	return {
		"level": TYPE_STRING,
		"kind": JsonShape.one_of(["maze", "dungeon", "vault", "cave"]),
		"lesson": JsonShape.one_of(["", "roll", "fire", "ram", "chest", "door"]),
		"doors": {"held": ids, "opened": ids, "checkpoint": _point()},
		"pickups":
		{"coins": JsonShape.list(_point(), 0, 5000), "chests": JsonShape.list(chest, 0, 500)},
		"enemies": _enemies_shape(),
		"fire": _fire_shape(),
	}


static func _enemies_shape() -> Dictionary:
	var enemy := {
		"kind": JsonShape.one_of(ENEMIES),
		"state": JsonShape.one_of(["resting", "waking", "chasing", "returning"]),
		"position": _point(),
		"home": _point(),
		"target": _point(),
		"due": _count(),
		"awake_at": _count(),
	}
	return {
		"tick": _count(), "pace": JsonShape.whole(1, 300), "living": JsonShape.list(enemy, 0, 1000)
	}


static func _fire_shape() -> Dictionary:
	var ticks := JsonShape.whole(1, 1200)
	return {
		"random": JsonShape.int_text(),
		"share": JsonShape.whole(0, 1000),
		"warning_ticks": ticks,
		"flame_ticks": ticks,
		"clear_ticks": ticks,
		"beat": JsonShape.whole(0, 3600),
		"wave": JsonShape.list(_tile(), 0, 4000),
		"crossing": _tile(),
		"paid": JsonShape.list(_tile(), 0, 12),
	}


static func _count() -> Callable:
	return JsonShape.whole(0, 1 << 50)


static func _point() -> Callable:
	return JsonShape.list(JsonShape.number(-100_000, 100_000), 2, 2)


static func _tile() -> Callable:
	return JsonShape.list(JsonShape.whole(0, 100_000), 2, 2)
