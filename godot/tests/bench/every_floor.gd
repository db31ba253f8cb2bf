class_name EveryFloor
extends Node
## Checks with [WayOut] that each recipe of the climb can be won, both new and in ruins.
##
## After `--`: `--seeds N`, `--first-seed N` and `--only TEXT`, for the recipes with that in their
## name. It prints a line for each recipe, and exits with 1 if any floor fails.

const CLIMB = preload("res://game/5_floors/climb.tres")
const PLAY = preload("res://game/6_play/play.tscn")
## A thing that overrides one of these may change where the ball can go.
const WAY_METHODS = ["barred_tiles", "held_key", "held_switch", "air_seconds"]


## For the file of each recipe, its floor's number and whether it lies behind the second exit.
static func recipes() -> Dictionary:
	var places = {}
	for number in range(1, CLIMB.summit_floor() + 1):
		for is_second in [false, true]:
			var file = CLIMB.plan(1, number, 0, is_second).kind.resource_path.get_file()
			places.get_or_add(file, [number, is_second])
	return places


## The kinds of thing that can open or shut a way.
static func kinds_that_matter() -> Array:
	var kinds = []
	for kind in ThingKinds.names():
		var thing = ThingKinds.create(kind)
		var methods = thing.get_script().get_script_method_list().map(func(it): return it.name)
		var is_pit = thing is Patch and thing.states.any(func(surface): return surface.is_pit)
		if is_pit or WAY_METHODS.any(func(method): return methods.count(method) > 1):
			kinds.append(kind)
		thing.free()
	return kinds


## Why this seed's floor cannot be made or won, or "". For speed, the floor has no walls painted
## and only these kinds of thing.
static func problem(stage: Floor, place: Array, run_seed: int, kinds: Array) -> String:
	var plan = CLIMB.plan(run_seed, place[0], 0, place[1])
	var level = plan.generate()
	if level == null:
		return plan.error
	# Those on markers come first, so the others change nothing for them.
	if not plan.things.keys().any(func(kind): return String(kind) in kinds):
		plan.things.clear()
	var data = Furnishing.of(level, plan)
	data.things = data.things.filter(func(thing): return thing.kind in kinds)
	stage.furnish(level, data)
	var world = stage.world
	var found = WayOut.new(world).problem_from(world.safe_ground)
	if found.is_empty() and WayOut.ruin(world):
		found = WayOut.new(world).problem_from(world.safe_ground)
		return "in ruins, " + found if found else ""
	return found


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
	var places = recipes()
	var kinds = kinds_that_matter()
	for file in places:
		if settings.only not in file:
			continue
		var before = failures
		for run_seed in range(settings["first-seed"], settings["first-seed"] + settings.seeds):
			var found = problem(play.stage, places[file], run_seed, kinds)
			if found:
				failures += 1
				print("%s, seed %d: %s" % [file, run_seed, found])
		# What was broken is freed on the next frame.
		await get_tree().process_frame
		print("%s: %d of %d failed" % [file, failures - before, settings.seeds])
	get_tree().quit(mini(failures, 1))
