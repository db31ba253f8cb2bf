class_name Story
extends RefCounted
## How each floor of a run went, and the medal that it won.

## Past this many floors the oldest is forgotten, so that an endless climb's save stays small.
const LONGEST := 200
## The floors up to the summit are never forgotten.
const KEPT := 20
const COUNTS: Array[String] = ["floor", "par", "chain", "lives_lost", "medal"]

## Each has the [constant COUNTS], and its [code]kind[/code], [code]stratum[/code],
## [code]seconds[/code] and whether it was [code]cleared[/code].
var floors: Array[Dictionary] = []


static func shape() -> Callable:
	var entry := {
		"kind": Run.name_shape(),
		"stratum": TYPE_STRING,
		"seconds": JsonShape.number(0, Fields.MAX_COUNT),
		"cleared": TYPE_BOOL,
	}
	for count in COUNTS:
		entry[count] = Fields.count()
	entry.medal = JsonShape.whole(0, 3)
	return JsonShape.list(entry, 0, LONGEST)


## Whether the floor was quick enough, had a long enough chain, and cost no life.
## Each raises its medal a step, through bronze and silver to gold.
static func merits(entry: Dictionary, rules: RunRules) -> Array[bool]:
	return [entry.seconds <= entry.par, entry.chain >= rules.medal_chain, entry.lives_lost == 0]


## Adds an entry for the floor that the run is on, and returns its medal.
func close_floor(run: Run, kind: String, stratum: String, cleared: bool) -> int:
	var entry := {
		"floor": run.floor_number,
		"kind": kind,
		"stratum": stratum,
		"cleared": cleared,
		"seconds": roundi(Ticks.to_seconds(run.floor_ticks) * 10.0) / 10.0,
		"par": run.par,
		"chain": run.stats.on_floor.get("best_chain", 0),
		"lives_lost": run.adaptation.floor_deaths,
	}
	entry.medal = merits(entry, run.rules).count(true) if cleared else 0
	floors.append(entry)
	if floors.size() > LONGEST:
		floors.remove_at(KEPT)
	return entry.medal


func save() -> Array:
	return Fields.plain(floors)


func restore(data: Array) -> void:
	floors.assign(data.duplicate(true))
	for entry in floors:
		for count in COUNTS:
			entry[count] = int(entry[count])
