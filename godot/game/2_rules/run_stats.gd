class_name RunStats
extends RefCounted
## How often each event has happened in a run and on its present floor, by the event's name.
##
## It also keeps [code]best_chain[/code], [code]time_points[/code] and, for each cause of a lost
## life, [code]lost_to_CAUSE[/code]. A new event needs no change here or in the save.

var in_run: Dictionary[String, int] = {}
var on_floor: Dictionary[String, int] = {}


static func shape() -> Dictionary:
	var table := JsonShape.table(Fields.count())
	return {"in_run": table, "on_floor": table}


func hear(event: PlayEvent) -> void:
	add(event.name)
	if event.name == &"chain":
		for table: Dictionary in [in_run, on_floor]:
			table["best_chain"] = maxi(table.get("best_chain", 0), event.count)


func add(stat: String, amount := 1) -> void:
	in_run[stat] = in_run.get(stat, 0) + amount
	on_floor[stat] = on_floor.get(stat, 0) + amount


func begin_floor() -> void:
	on_floor.clear()


func save() -> Dictionary:
	return Fields.save(self, shape())


func restore(data: Dictionary) -> void:
	in_run.assign(data.in_run)
	on_floor.assign(data.on_floor)
