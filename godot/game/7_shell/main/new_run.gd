class_name NewRun
extends Object
## The two ways to ask for a run: on a fresh seed, or on one that the player names.


## A run on a random seed, or on today's for Daily.
static func fresh(mode: int) -> RunOptions:
	var daily := mode == Run.Mode.DAILY
	var options := seeded(mode, SeedCode.daily_seed() if daily else SeedCode.random_seed())
	options.adaptive = not daily
	return options


## A run that never adapts, so that everyone who has the seed meets the same floors.
static func seeded(mode: int, seed_value: int) -> RunOptions:
	var options := RunOptions.new()
	options.mode = mode as Run.Mode
	options.seed = seed_value
	options.adaptive = false
	return options
