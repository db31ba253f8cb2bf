extends TestCase
## The rules of a run, without a scene.

const RULES = preload("res://game/2_rules/run_rules.tres")
const CLIMB = preload("res://game/5_floors/climb.tres")
const ARCADE = preload("res://game/5_floors/arcade.tres")

var run := Run.new(RULES)


func before_each():
	run.begin_floor(40.0, 1)


func test_a_death_costs_one_of_three_lives_and_restarts_the_clock():
	check_eq(run.lives, 3)
	_pass(10.0)
	check_near(run.seconds_left(), 30.0, 0.001)
	run.lose_life()
	check_eq(run.lives, 2)
	check_near(run.seconds_left(), 40.0, 0.001)


func test_the_exit_pays_for_seconds_left():
	_pass(10.0)
	check_eq(run.clear_floor(), 300)


func test_dying_does_not_raise_what_the_exit_pays():
	_pass(10.0)
	run.lose_life()
	_pass(5.0)
	check_eq(run.clear_floor(), 250)


func test_deeds_feed_a_multiplier_of_one_to_eight_that_decays():
	check_eq(run.score.earn(&"kill"), 100)
	check_eq(run.score.earn(&"kill"), 200)
	run.score.earn(&"key", 20)
	check_eq(run.score.multiplier, 8)
	_pass(RULES.multiplier_step)
	check_eq(run.score.multiplier, 7)
	_pass(60.0)
	check_eq(run.score.multiplier, 1)


func test_every_deed_but_the_exit_feeds_the_multiplier():
	for deed in [&"coin", &"kill", &"key", &"dodge"]:
		var tally = Tally.new(RULES)
		tally.earn(deed, 5)
		check(tally.multiplier > 1, deed)


func test_a_hundred_coins_give_a_life_up_to_five():
	check(not run.collect_coins(99))
	check(run.collect_coins(3))
	check_eq([run.lives, run.score.coins], [4, 2])
	check(run.collect_coins(100))
	check(not run.collect_coins(100))
	check_eq(run.lives, 5)


func test_two_deaths_ease_the_next_floor_only():
	run.lose_life()
	check_eq(run.advance(), 0)
	run.lose_life()
	run.lose_life()
	check_eq(run.advance(), Adaptation.EASED)
	check_eq(run.advance(), 0)


func test_three_clean_floors_press():
	check_eq([run.advance(), run.advance(), run.advance()], [0, 0, Adaptation.PRESSED])
	run.lose_life()
	check_eq(run.advance(), 0)


func test_daily_arcade_and_typed_seeds_never_adapt():
	var typed = PlayCase.options(Run.Mode.CLIMB)
	typed.adaptive = false
	for options in [typed, PlayCase.options(Run.Mode.DAILY), PlayCase.options(Run.Mode.ARCADE)]:
		var fixed = Run.new(RULES, options)
		fixed.lose_life()
		fixed.lose_life()
		check_eq([fixed.advance(), fixed.advance(), fixed.advance(), fixed.advance()], [0, 0, 0, 0])


func test_adaptation_moves_time_by_15_and_hazards_by_20_percent():
	var plain = CLIMB.plan(1, 19)
	for lean in [Adaptation.EASED, Adaptation.PRESSED]:
		var leaning = CLIMB.plan(1, 19, lean, RULES)
		check_near(leaning.time_factor, 1.0 - 0.15 * lean, 0.001)
		check_near(leaning.fire_share / plain.fire_share, 1.0 + 0.2 * lean, 0.001)
		check_eq(leaning.enemies, roundi(plain.enemies * (1.0 + 0.2 * lean)))
		check_eq(leaning.danger, plain.danger + lean)


func test_the_clock_follows_the_explorers():
	var plan = ARCADE.plan(1, 8)
	plan.fire_share = 0.0
	check_eq(FairClock.seconds_for(160.0, plan, RULES), 110.0)
	check_eq(FairClock.seconds_for(4.0, plan, RULES), 30.0)
	var level = plan.generate()
	var cells = level.get_explorer_distances(32)[25] / 3.0
	check_eq(FairClock.seconds(level, plan, RULES), ceilf(10.0 + 1.25 * cells / 2.0))


func test_the_clock_adds_time_for_fire_and_for_the_first_levels():
	check(FairClock.seconds_for(160.0, ARCADE.plan(1, 8), RULES) > 120.0)
	check_eq(FairClock.seconds_for(4.0, ARCADE.plan(1, 1), RULES), 45.0)


func _pass(seconds):
	for tick in Ticks.of(seconds):
		run.tick()
