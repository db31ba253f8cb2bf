class_name Ascent
extends Node
## Takes a run from one floor to the next: the exit's reward, the choice of a relic, the forge.

## The chosen relic is seen for this long before the next floor.
const CHOSEN_SECONDS := 0.35
## A floor is quick if it takes this share of its own clock, or the time of its way at this speed.
const PAR_SHARE := 0.8
const PAR_TILES_A_SECOND := 10.0
## One seed in thousands may not suit a recipe, and that must not end the run.
const SEEDS_TRIED := 4

@export var play: Play
@export var forge: Forge


## Makes the run's present floor, or fails the run.
func begin_floor(lean: int, spare_seconds: float) -> void:
	var plan := play.plan(lean if Settings.adaptation else 0)
	var level := _generate(plan)
	if level:
		play.enter(level, plan, spare_seconds)


## Gives a floor that has just been furnished its par, its extra time and its second exit.
func open_floor(plan: FloorPlan) -> void:
	var run := play.run
	if run.rules.steals_fire:
		var by_clock := FairClock.seconds(play.level, plan, run.rules) * PAR_SHARE
		run.par = ceili(maxf(by_clock, play.level.get_solution().size() / PAR_TILES_A_SECOND))
	run.clock.left += Ticks.of(run.extra_seconds)
	run.extra_seconds = 0
	run.second_exit = SecondExit.place(play.world) if Exits.are_two(play) else Vector2.ZERO


## Shows what is not saved with a floor, whether it is new or restored.
func dress() -> void:
	Exits.dress(play)
	forge.dress()


## Pays for the exit that the ball has reached, and returns where that is.
func take_exit() -> Vector2:
	var run := play.run
	var exit := play.world.exit()
	if run.is_at_forge:
		return exit
	var at := play.ball.position
	var is_nearer := at.distance_to(run.second_exit) < at.distance_to(exit)
	run.took_second_exit = run.second_exit != Vector2.ZERO and is_nearer
	if run.took_second_exit:
		exit = run.second_exit
		run.stats.add("second_exit")
	run.won = run.won or run.floor_number == play.course().summit_floor()
	var reward := Exits.reward(run, run.took_second_exit)
	match reward:
		"coins":
			play.world.tell(&"coin", exit, run.rules.exit_coins)
		"shield":
			play.world.tell(&"find_shield", exit)
		"seconds":
			run.extra_seconds += run.rules.exit_seconds
			play.world.tell(&"time_bonus", exit)
	if reward == "relic" or run.earns_offer():
		run.offer = Relics.draw(run, "offer", run.rules.offer_size)
	return exit


## Takes this relic of the offer. Does nothing if there is none such.
func choose(index: int) -> void:
	var run := play.run
	if play.phase != Play.Phase.CHOOSING or index not in range(run.offer.size()):
		return
	play.build.gain(run.offer[index])
	run.offer = []
	play.wait = Ticks.of(CHOSEN_SECONDS)
	play.feedback.cover()
	play.save_point.emit()


## Does whatever is next between two floors.
func go_on() -> void:
	var run := play.run
	if run.offer and play.phase != Play.Phase.CHOOSING:
		play.phase = Play.Phase.CHOOSING
		play.save_point.emit()
	elif run.offer:
		if play.bot:
			choose(run.chance("bot's relic") % run.offer.size())
	elif Exits.beyond(play, false) == "forge":
		_enter_forge()
	else:
		var spare_seconds := run.spare_seconds()
		begin_floor(run.advance(), spare_seconds)


func _enter_forge() -> void:
	var plan := play.plan()
	plan.kind = play.course().forge
	plan.things.clear()
	var level := _generate(plan)
	if level:
		play.enter_forge(level, plan)


func _generate(plan: FloorPlan) -> GeneratedLevel:
	plan.error = Cues.problem(play.run.rules, play.hit_stops)
	for attempt: int in 0 if plan.error else SEEDS_TRIED:
		var level := plan.generate()
		if level:
			return level
		plan.level_seed ^= 1 << attempt
	play.fail(plan.error)
	return null
