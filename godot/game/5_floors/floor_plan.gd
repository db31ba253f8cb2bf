@tool
class_name FloorPlan
extends RefCounted
## What a [Course] has decided for one floor, before it is generated.

var number := 1
var stratum: Stratum
## Whether it is the lowest floor of its stratum.
var opens_stratum := false
var kind: FloorKind
## How many floors of its kind lie below it.
var visit := 0
var level_seed := 0
## From 0 on floor 1 to 1 on the course's peak floor.
var height := 0.0
var danger := 1
## Adaptation's factors on the clock and on the number of hazards.
var time_factor := 1.0
var hazards := 1.0
var enemy_pace := 1.0
## How many of each kind of thing it should have, before adaptation.
var things: Dictionary[StringName, float] = {}
## Why [method generate] gave null.
var error := ""


func generate() -> GeneratedLevel:
	error = kind.problem()
	if error.is_empty():
		error = stratum.problem()
	if error:
		return null
	if kind.map:
		return _read_map()
	var generator := kind.create_generator(visit)
	generator.set(&"seed", level_seed)
	var maker: Object = generator
	if kind.name == "keep":
		maker = KeepLayout.new(generator, kind)
	var level: GeneratedLevel = maker.call(&"generate")
	error = maker.get(&"last_error")
	generator.free()
	return level


func _read_map() -> GeneratedLevel:
	var level := GeneratedLevel.from_text(kind.map)
	if level == null:
		error = GeneratedLevel.get_parse_error()
	elif not level.verify().is_empty():
		error = level.verify()[0].message
	if error:
		error = "%s: its map is wrong: %s" % [kind.resource_path.get_file(), error]
	return null if error else level
