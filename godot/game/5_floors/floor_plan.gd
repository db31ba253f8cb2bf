@tool
class_name FloorPlan
extends RefCounted
## What a [Course] has decided for one floor, before it is generated.

## Most places where an enemy might stand leave no run-up, so the generator is asked for spares.
const PLACES_PER_ENEMY := 5

var number := 1
var kind: FloorKind
var visit := 0
var level_seed := 0
var lesson := ""
var danger := 1
var time_factor := 1.0
var fire: FireTuning
var fire_share := 0.0
var fire_clear := 0.0
var enemies := 0
var bat_share := 0.0
var enemy_pace := 1.0
## Why [method generate] gave null.
var error := ""


func generate() -> GeneratedLevel:
	var generator := kind.create_generator(visit)
	generator.set(&"seed", level_seed)
	generator.set(&"max_enemies", enemies * PLACES_PER_ENEMY)
	var level: GeneratedLevel = generator.call(&"generate")
	error = generator.get(&"last_error")
	generator.free()
	return level
