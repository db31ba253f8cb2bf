class_name RunStats
extends RefCounted
## How often each event has happened in a run and on its present floor, by the event's name.
##
## It also keeps [code]best_chain[/code], [code]time_points[/code] and, for each cause of a lost
## life, [code]lost_to_CAUSE[/code]. A new event needs no change here or in the save.

var in_run: Dictionary[String, int] = {}
var on_floor: Dictionary[String, int] = {}


static func shape() -> Dictionary:
	return {"in_run": _table_problem, "on_floor": _table_problem}


static func _table_problem(data: Variant) -> String:
	if data is not Dictionary:
		return "is not an object"
	return JsonShape.problem(data.values(), JsonShape.list(Fields.count()))


func hear(event: PlayEvent) -> void:
	add(event.name)
	if event.name == &"chain":
		for table: Dictionary in [in_run, on_floor]:
			table["best_chain"] = maxi(table.get("best_chain", 0), event.count)


func add(stat: String, amount := 1) -> void:
	for table: Dictionary in [in_run, on_floor]:
		table[stat] = mini(table.get(stat, 0) + amount, Fields.MAX_COUNT)


func begin_floor() -> void:
	on_floor.clear()


func save() -> Dictionary:
	return {"in_run": {}.merged(in_run), "on_floor": {}.merged(on_floor)}


func restore(data: Dictionary) -> void:
	in_run.assign(data.in_run)
	on_floor.assign(data.on_floor)
