class_name NewRun
extends RunOptions
## A run as the player asks for it: on a fresh seed, or on one that they name.

## Whether [method apply_progress] puts in the knight and the rank that the player has chosen.
var takes_chosen_knight := true
var takes_chosen_rank := false


## A run on a random seed, or on today's for Daily.
static func fresh(of_mode: int) -> NewRun:
	var daily := of_mode == Run.Mode.DAILY
	var options := seeded(of_mode, SeedCode.daily_seed() if daily else SeedCode.random_seed())
	options.adaptive = not daily
	options.takes_chosen_rank = true
	return options


## A run that never adapts, so that everyone who has the seed meets the same floors.
static func seeded(of_mode: int, seed_value: int, of_rank := 0) -> NewRun:
	var options := NewRun.new()
	options.mode = of_mode as Run.Mode
	options.seed = seed_value
	options.adaptive = false
	if of_mode == Run.Mode.CLIMB:
		options.rank = of_rank
	elif of_mode == Run.Mode.DAILY:
		options.knight = Daily.knight(seed_value)
		options.twist = Daily.twist(seed_value)
		options.relic_pool = Relics.names()
	return options


## Gives a Climb what the player has chosen and unlocked. A Daily is the same for everyone.
func apply_progress(progress: Progress) -> void:
	if mode != Run.Mode.CLIMB:
		return
	relic_pool = Relics.names().filter(progress.is_unlocked)
	if takes_chosen_knight:
		knight = progress.knight()
	if takes_chosen_rank:
		rank = progress.rank()


## False for Arcade, and for a run that the command line gave a head start.
func wins_feats() -> bool:
	return mode != Run.Mode.ARCADE and not has_head_start()


func has_head_start() -> bool:
	return first_floor > 1 or not relics.is_empty()
