@tool
class_name Course
extends Resource
## The floors of a mode, from the first to as high as anyone gets.

const LESSONS: Array[String] = ["", "roll", "fire", "ram", "chest", "door"]

## These take turns.
@export var kinds: Array[FloorKind] = []
## Extra floors of the first kind, before the turns begin.
@export_range(0, 9) var warm_up_floors := 0
## The wordless hint of floors 1, 2 and so on: roll, fire, ram, chest or door.
@export var lessons := PackedStringArray()
@export var fire: FireTuning

@export_group("Danger")
@export_range(1, 50) var first_fire_floor := 1
@export_range(1, 50) var first_enemy_floor := 1
@export_range(1, 50) var first_bat_floor := 1
## The floor on which fire and the enemies' pace reach their worst.
@export_range(2, 200) var peak_floor := 12
## How much faster enemies are there than on floor 1.
@export_range(1, 2, 0.05) var peak_pace := 1.5


## [param lean] is -1 to ease the floor, 1 to press the player, or 0.
func plan(run_seed: int, number: int, lean := 0, rules: RunRules = null) -> FloorPlan:
	var height := minf(float(number - 1) / (peak_floor - 1), 1.0)
	var hazards := 1.0 + lean * rules.hazard_shift if lean else 1.0
	var made := FloorPlan.new()
	made.number = number
	made.level_seed = _seed_of(run_seed, number)
	made.kind = kinds[maxi(0, number - 1 - warm_up_floors) % kinds.size()]
	made.visit = _visit(number)
	made.lesson = lessons[number - 1] if number <= lessons.size() else ""
	made.danger = clampi(1 + roundi(height * (Run.MAX_DANGER - 1)) + lean, 1, Run.MAX_DANGER)
	made.time_factor = 1.0 - lean * rules.time_shift if lean else 1.0
	made.fire = fire
	made.fire_clear = fire.clear_at(height)
	if number >= first_fire_floor:
		made.fire_share = fire.share_at(height, made.lesson == "fire") * hazards
	if number >= first_enemy_floor:
		made.enemies = roundi(made.kind.enemy_count(made.visit) * hazards)
	made.bat_share = made.kind.bat_share if number >= first_bat_floor else 0.0
	made.enemy_pace = lerpf(1.0, peak_pace, height)
	return made


## How many floors of this floor's kind lie below it.
func _visit(number: int) -> int:
	var turn := number - 1 - warm_up_floors
	if turn < 0:
		return number - 1
	var rounds := floori(float(turn) / kinds.size())
	return rounds + warm_up_floors if turn % kinds.size() == 0 else rounds


## A hash, so that neighbouring run seeds don't share floors.
static func _seed_of(run_seed: int, number: int) -> int:
	return ("%d/%d" % [run_seed, number]).sha256_buffer().decode_s64(0)
