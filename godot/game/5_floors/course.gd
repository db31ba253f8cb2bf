@tool
class_name Course
extends Resource
## A mode's rules and floors, from the first to as high as anyone gets.

@export var rules: RunRules
## From the roots of the mountain to its summit.
@export var strata: Array[Stratum] = []
## Above the last, the strata come round again from this one, counted from 0.
@export_range(0, 9) var repeat_from := 0
## If set, every floor is of this kind, and the strata give only their look.
@export var every_floor: FloorKind
## The level that comes before each boss. It is not counted as a floor.
@export var forge: FloorKind

@export_group("Danger")
## The floor on which random fire and the enemies' pace reach their worst.
@export_range(2, 200) var peak_floor := 12
## How much faster enemies are there than on floor 1.
@export_range(1, 2, 0.05) var peak_pace := 1.5


## [param lean] is -1 to ease the floor, 1 to press the player, or 0.
## [param run_seed] is a number, or [method Run.seed_name].
func plan(run_seed: Variant, number: int, lean := 0, by_second_exit := false) -> FloorPlan:
	var made := FloorPlan.new()
	made.number = number
	made.level_seed = _seed_of("%s/%d%s" % [run_seed, number, "/second" if by_second_exit else ""])
	_locate(made)
	if by_second_exit and made.kind.alternative:
		made.kind = made.kind.alternative
	made.height = minf(float(number - 1) / (peak_floor - 1), 1.0)
	made.danger = clampi(1 + roundi(made.height * (Run.MAX_DANGER - 1)) + lean, 1, Run.MAX_DANGER)
	made.enemy_pace = lerpf(1.0, peak_pace, made.height)
	if lean:
		made.time_factor = 1.0 - lean * rules.time_shift
		made.hazards = 1.0 + lean * rules.hazard_shift
	var grown := minf(1.0 + made.kind.growth * made.visit, made.kind.most_growth)
	for kind in made.kind.things:
		made.things[kind] = made.kind.things[kind] * grown
	if every_floor == null:
		made.things.merge(made.stratum.things)
	return made


## The floor whose exit leads to the summit, or 0 if there is none.
func summit_floor() -> int:
	var floors := 0
	for stratum in strata:
		floors += stratum.floors.size()
	return 0 if every_floor else floors


## Fills in the plan's stratum, kind and visit.
func _locate(made: FloorPlan) -> void:
	var kinds: Array[FloorKind] = []
	var homes: Array[Stratum] = []
	var repeated_from := 0
	for index in strata.size():
		if index <= repeat_from:
			repeated_from = kinds.size()
		for kind in strata[index].floors:
			kinds.append(every_floor if every_floor else kind)
			homes.append(strata[index])
	var lap := kinds.slice(repeated_from)
	var laps := maxi(0, floori(float(made.number - 1 - repeated_from) / lap.size()))
	var place := made.number - 1 - laps * lap.size()
	made.stratum = homes[place]
	made.opens_stratum = every_floor == null and homes.find(made.stratum) == place
	made.kind = kinds[place]
	made.visit = kinds.slice(0, place).count(made.kind) + laps * lap.count(made.kind)


## A hash, so that neighbouring run seeds don't share floors.
static func _seed_of(floor_name: String) -> int:
	return floor_name.sha256_buffer().decode_s64(0)
