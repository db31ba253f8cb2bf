class_name OldSnapshots
extends RefCounted
## Brings a released format's snapshot to today's form. The run goes on from the same moment of the
## same floor, under today's rules.


## The data must already have format 1's shape.
static func from_format_1(old: Dictionary) -> Dictionary:
	var game := old.duplicate()
	game.run = old.run.merged({"stats": RunStats.new().save()})
	game.ball = old.ball.merged({"flame": 0, "dash": 0})
	game.floor = {
		"level": old.floor.level,
		"kind": old.floor.kind,
		"lessons": [old.floor.lesson] if old.floor.lesson else [],
		"tick": old.floor.enemies.tick,
		"pace": old.floor.enemies.pace,
		"minions": [],
		"chain": 0,
		"chain_ends_at": 0,
		"safe_ground": old.floor.doors.checkpoint,
		"phrase_ticks": 1,
		"fire": _fire(old.floor.fire, old.floor.enemies.tick),
		"passage": _passage(old.floor),
		"things": _things(old.floor, old.run.mode != "arcade"),
	}
	return game


static func _fire(old: Dictionary, tick: int) -> Dictionary:
	var warns_at := tick - int(old.beat)
	var erupts_at := warns_at + int(old.warning_ticks)
	var ends_at := erupts_at + int(old.flame_ticks)
	var burns := []
	for cell: Array in old.wave if ends_at > tick else []:
		var times := {"warns_at": warns_at, "erupts_at": erupts_at, "ends_at": ends_at}
		burns.append(times.merged({"cell": cell, "is_earned": false}))
	return {"burns": burns, "crossing": old.crossing, "paid": old.paid}


## Format 1 named open doors by their keys.
static func _passage(old: Dictionary) -> Dictionary:
	var opened := []
	var level := GeneratedLevel.from_json(old.level)
	for index: int in level.doors.size() if level else 0:
		if level.doors[index].key in PackedInt32Array(old.doors.opened):
			opened.append(index)
	return {"keys": old.doors.held, "switches": [], "opened": opened}


static func _things(old: Dictionary, has_lava: bool) -> Array:
	var things := [old.fire.merged({"kind": "wildfire", "position": [0, 0]})]
	if has_lava:
		things.append({"kind": "lava", "position": [0, 0]})
	for place: Array in old.pickups.coins:
		things.append({"kind": "coin", "position": place})
	for chest: Dictionary in old.pickups.chests:
		var at: Array = Fields.plain(Ground.centre_of(Fields.to_tile(chest.tile)))
		if chest.holds == "mimic":
			things.append({"kind": "mimic", "position": at, "home": at, "target": at})
		else:
			things.append(chest.merged({"kind": "chest", "position": at}))
	for enemy: Dictionary in old.enemies.living:
		things.append(enemy.merged({"is_posing": false}))
	return things
