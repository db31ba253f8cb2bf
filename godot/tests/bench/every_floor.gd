class_name EveryFloor
extends Node
## Checks with [WayOut] that each recipe of the climb can be won, both new and in ruins.
##
## After `--`: `--seeds N`, `--first-seed N` and `--only TEXT`, for the recipes with that in their
## name. It prints a line for each recipe, and exits with 1 if any floor fails.

const CLIMB = preload("res://game/5_floors/climb.tres")
const PLAY = preload("res://game/6_play/play.tscn")
const TOP_FLOOR = 20


## A floor's number for each recipe, behind either exit.
static func recipes() -> Dictionary:
	var numbers = {}
	for number in range(1, TOP_FLOOR + 1):
		var kind = CLIMB.plan(1, number).kind
		for recipe in [kind, kind.alternative] if kind.alternative else [kind]:
			numbers.get_or_add(recipe, number)
	return numbers


## Why this seed's floor cannot be made or won, or "". The floor is not painted, for speed.
static func problem(stage: Floor, recipe: FloorKind, number: int, run_seed: int) -> String:
	var plan = CLIMB.plan(run_seed, number)
	plan.kind = recipe
	plan.things = recipe.things.merged(plan.stratum.things)
	var level = plan.generate()
	if level == null:
		return plan.error
	stage.furnish(level, Furnishing.of(level, plan))
	var found = WayOut.new(stage.world).problem_from(stage.world.safe_ground)
	if found:
		return found
	WayOut.ruin(stage.world)
	found = WayOut.new(stage.world).problem_from(stage.world.safe_ground)
	return "in ruins, " + found if found else ""


func _ready():
	var settings = {"seeds": 1000, "first-seed": 1, "only": ".tres"}
	var arguments = OS.get_cmdline_user_args()
	for setting in settings:
		var index = arguments.find("--" + setting)
		if index >= 0:
			settings[setting] = type_convert(arguments[index + 1], typeof(settings[setting]))
	var play = PLAY.instantiate()
	add_child(play)
	var failures = 0
	var numbers = recipes()
	for recipe in numbers:
		var file = recipe.resource_path.get_file()
		if settings.only not in file:
			continue
		var before = failures
		for run_seed in range(settings["first-seed"], settings["first-seed"] + settings.seeds):
			var found = problem(play.stage, recipe, numbers[recipe], run_seed)
			if found:
				failures += 1
				print("%s, seed %d: %s" % [file, run_seed, found])
			play.stage.clear()
			await get_tree().process_frame
		print("%s: %d of %d failed" % [file, failures - before, settings.seeds])
	get_tree().quit(mini(failures, 1))
