extends TestCase
## The rules of a run, without a scene.

const RULES = preload("res://game/2_rules/run_rules.tres")
const ARCADE_RULES = preload("res://game/2_rules/arcade_rules.tres")
const CLIMB = preload("res://game/5_floors/climb.tres")
const ARCADE = preload("res://game/5_floors/arcade.tres")

var run := Run.new(RULES)


func before_each():
	run.begin_floor(40.0, 1)


func test_in_arcade_a_death_costs_one_of_three_lives_and_restarts_the_clock_unpaid():
	run = Run.new(ARCADE_RULES)
	run.begin_floor(40.0, 1)
	_pass(10.0)
	run.lose_life()
	check_eq(run.lives, 2)
	check_near(run.seconds_left(), 40.0, 0.001)
	_pass(5.0)
	check_eq(run.clear_floor(), 250)


func test_in_climb_only_lava_puts_time_back_and_that_is_never_paid_for():
	_pass(10.0)
	run.lose_life(false)
	check_eq([run.lives, run.clock.left], [3, Ticks.of(30.0)])
	_pass(31.0)
	run.lose_life()
	check_near(run.seconds_left(), 40.0 * RULES.share_after_lava, 0.01)
	check_eq([run.clear_floor(), run.spare_seconds()], [0, 0.0])


func test_the_exit_pays_for_seconds_left():
	_pass(10.0)
	check_eq(run.clear_floor(), 30 * RULES.points[&"second"])


func test_deeds_feed_a_multiplier_of_one_to_eight_that_decays():
	check_eq(run.score.earn(&"catch"), RULES.points[&"catch"])
	check_eq(run.score.earn(&"catch"), 2 * RULES.points[&"catch"])
	run.score.earn(&"key", 20)
	check_eq(run.score.multiplier, 8)
	_pass(RULES.multiplier_step)
	check_eq(run.score.multiplier, 7)
	_pass(60.0)
	check_eq(run.score.multiplier, 1)


func test_coins_are_kept_for_the_forge():
	run.collect_coins(139)
	check_eq([run.lives, run.score.coins], [4, 139])


func test_statistics_count_events_for_the_run_and_for_the_floor():
	for links in [1, 2, 1]:
		run.stats.hear(PlayEvent.new(&"chain", Vector2.ZERO, links))
	run.begin_floor(40.0, 1)
	run.stats.hear(PlayEvent.new(&"catch", Vector2.ZERO))
	check_eq(run.stats.in_run, {"chain": 3, "best_chain": 2, "catch": 1})
	check_eq(run.stats.on_floor, {"catch": 1})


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
	var plain = CLIMB.plan(1, 12)
	for lean in [Adaptation.EASED, Adaptation.PRESSED]:
		var leaning = CLIMB.plan(1, 12, lean)
		check_near(leaning.time_factor, 1.0 - 0.15 * lean, 0.001)
		check_near(leaning.hazards, 1.0 + 0.2 * lean, 0.001)
		check_eq(leaning.danger, plain.danger + lean)


func test_arcades_clock_grows_with_the_maze_and_climbs_stops_at_ninety_seconds():
	var last = 0.0
	for number in [5, 8, 12]:
		var plan = ARCADE.plan(1, number)
		var level = plan.generate()
		var seconds = FairClock.seconds(level, plan, ARCADE_RULES)
		check(seconds > last and seconds > 1.5 * level.get_solution().size() / 13.5)
		check(FairClock.seconds(level, plan, RULES, 50.0) <= 90.0)
		last = seconds
	check(last < 240.0, "level 12 has %s s" % last)


func _pass(seconds):
	for tick in Ticks.of(seconds):
		run.tick()
