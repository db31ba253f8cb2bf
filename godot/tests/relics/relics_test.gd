extends PlayCase
## Each relic does what its line says, and each knight, rank and twist changes what it names.

const MIDDLE = Vector2(240, 88)

var held := ""


func hold(relic, more := {}):
	held = relic
	climb(1, more.merged({"relics": [relic] if relic else []}))
	var plan = play.plan()
	plan.things = {&"lava": 1.0} as Dictionary[StringName, float]
	play.enter(drawn(box(40, 9)), plan)
	play.run.clock.begin(Ticks.of(60.0))
	await begin()
	play.ball.place(MIDDLE)


func acts(seconds := 3.0):
	await until(func(): return times("relic_" + held) > 0, seconds)
	hand.vector = Vector2.ZERO
	await physics_ticks(2)


func tell(event, count := 1):
	play.world.tell(event, play.ball.position, count)


func hit_wall():
	charge(Vector2(MIDDLE.x, 40), Vector2.UP)


func cross_warning():
	kindle(Vector2i(17, 6), 3.0)
	charge(Vector2(240, 96))


func slime(offset := Vector2(0, 40)):
	return add_enemy("slime", play.ball.position + offset)


func on_the_beat():
	await until(func(): return play.world.tick % Beat.TICKS == 1)


func test_every_entry_is_whole_and_its_factors_name_real_tuning():
	check(Relics.names().size() >= 24)
	var targets = {
		"ball": BallTuning.new(),
		"flame": FlameTuning.new(),
		"rules": RunRules.new(),
		"plan": FloorPlan.new(),
	}
	check_eq(Modifier.names_in(Ranks.FOLDER).size(), SeedCode.TOP_RANK)
	check_eq(Modifier.names_in(Knights.FOLDER).size(), Knights.names().size())
	for folder in [Relics.FOLDER, Knights.FOLDER, Ranks.FOLDER, Twists.FOLDER]:
		for name in Modifier.names_in(folder):
			var entry = Modifier.read(folder, name)
			check(entry.title and entry.about and entry.icon.get_size() == Vector2(16, 16), name)
			check(Array(entry.brings).all(Relics.names().has), name)
			check(entry.sound or folder != Relics.FOLDER, name)
			for key in entry.factors:
				check(key.get_slice("/", 1) in targets[key.get_slice("/", 0)], key)
				check(folder != Relics.FOLDER or key.get_slice("/", 0) in ["ball", "flame"], key)


func test_relics_that_light_the_ball():
	var causes = {
		"flint": hit_wall,
		"lantern": func(): add_thing("chest", MIDDLE + Vector2(0, 60)).use(),
		"match": cross_warning,
		"phoenix": func(): add_enemy("slime", MIDDLE),
	}
	for relic in causes:
		await hold(relic)
		causes[relic].call()
		await acts()
		check(play.ball.is_lit(), relic)
	await hold("brake_shoe")
	for stop in 5:
		play.ball.place(MIDDLE, Vector2(216, 0))
		hand.vector = Vector2.LEFT
		await seconds_pass(0.15)
	check(play.can_dash())


func test_relics_that_throw_a_monster_from_afar():
	var causes = {
		"firecracker": func(): play.ball.flame = 5,
		"corona": set_alight,
		"powder_keg": func(): add_enemy("slime", MIDDLE + Vector2(30, 20)).burst(),
		"comet": tell.bind(&"dash"),
		"sling": tell.bind(&"coin", 6),
	}
	for relic in causes:
		await hold(relic)
		slime()
		causes[relic].call()
		await acts()
		check_eq([times("kill"), deaths], [1, []], relic)


func test_relics_that_feed_the_flame():
	for relic in ["oil", "tuning_fork"]:
		await hold(relic)
		play.ball.flame = 100
		tell(&"coin" if relic == "oil" else &"beat_dash")
		await acts()
		check(play.ball.flame > 100, relic)


func test_what_gives_coins_time_or_shields_stops_at_its_limit():
	await hold("purse")
	for link in 30:
		tell(&"chain", 2)
	await acts()
	check_eq(play.run.score.coins, 10)
	await hold("metronome")
	await on_the_beat()
	var left = play.run.seconds_left()
	for kill in 30:
		tell(&"chain")
	await acts()
	check_near(play.run.seconds_left() - left, 12.0, 0.1)
	await hold("laurel")
	tell(&"chain", play.build.find("laurel").links)
	await acts()
	check(play.run.use_shield())
	tell(&"chain", 20)
	await physics_ticks(2)
	check(not play.run.shield)
	await hold("hourglass")
	play.ball.flame = Ticks.of(20.0)
	await seconds_pass(10.0)
	check_near(play.run.seconds_left(), 58.0, 0.1)


func test_wall_relics_all_act_on_one_hit():
	await hold("gong")
	play.build.gain("pickaxe")
	play.build.gain("flint")
	var dazed = slime(Vector2(70, -20))
	hit_wall()
	await acts()
	check(not dazed.is_dangerous() and play.ball.is_lit() and play.run.score.coins == 1)
	await hold("spring")
	charge(Vector2(MIDDLE.x, 40), Vector2(1, -0.8).normalized())
	await acts()
	check(play.ball.velocity().length() > play.ball.tuning.top_speed)


func test_a_chaser_that_the_gong_has_stunned_is_harmless():
	await hold("gong")
	var mimic = add_thing(
		"mimic", MIDDLE + Vector2(80, 0), {"is_posing": false, "state": "chasing"}
	)
	check(mimic.is_dangerous())
	play.build.bump(Vector2.UP, 1.0)
	check(not mimic.is_dangerous())


func test_relics_hear_what_happens_in_a_hit_stop_before_a_save_could_lose_it():
	await hold("sling")
	play.wait = 30
	tell(&"coin")
	await physics_ticks(2)
	check_eq([play.wait > 0, play.build.find("sling").charge], [true, 1])


func test_pitch_and_lodestone_send_a_burning_monster_round_a_corner_into_armour():
	await hold("pitch")
	play.build.gain("lodestone")
	slime(Vector2(40, 0))
	add_enemy("beetle", MIDDLE + Vector2(40, 70), MIDDLE + Vector2(40, 0))
	charge(MIDDLE)
	await until(func(): return times("cannon"), 1.0)
	await physics_ticks(2)
	check(play.ball.is_lit())


func test_the_lance_fells_a_beetle_from_the_front_and_slows_the_start():
	var drag = play.ball.tuning.drag
	await hold("lance")
	add_enemy("beetle", MIDDLE + Vector2(90, 0), MIDDLE)
	charge(MIDDLE)
	await acts()
	check(times("kill") == 1 and times("rebound") == 0 and play.ball.tuning.drag < drag)


func test_the_magnet_fetches_a_coin_and_the_fuse_burns_a_monster():
	await hold("magnet")
	add_thing("coin", MIDDLE + Vector2(60, 45))
	charge(MIDDLE)
	await acts()
	check_eq(play.run.score.coins, 1)
	await hold("fuse")
	set_alight()
	charge(MIDDLE)
	await acts()
	add_enemy("slime", play.world.fire.burns[0].centre())
	await until(func(): return times("kill") and times("burn"), 1.5)


func test_the_skipping_stone_clears_a_narrow_pit():
	await hold("skipping_stone")
	var pit = Surface.new()
	pit.is_pit = true
	for tile in Ground.tiles_in(Rect2i(19, 1, 3, 9)):
		play.world.ground.set_surface(tile, pit)
	charge(MIDDLE)
	await until(func(): return play.ball.position.x > 19 * Ground.TILE + World.PIT_MERCY)
	while play.ball.is_airborne():
		await physics_ticks(1)
	check(play.ball.position.x > 22 * Ground.TILE)


func test_relics_that_save_a_life_do_it_once():
	await hold("ransom")
	play.run.score.coins = play.build.find("ransom").price + 5
	add_enemy("slime", MIDDLE)
	await acts()
	check_eq([play.run.score.coins, deaths], [5, []])
	await until(func(): return deaths)
	deaths.clear()
	await hold("salamander")
	for flame in play.build.find("salamander").flames:
		tell(&"catch")
	kindle(Vector2i(15, 6), 0.1)
	await acts()
	check(play.ball.is_lit() and deaths.is_empty())
	check_eq(play.build.find(held).charge, 1, "that flame is the first of the next ten")
	await hold("pumice")
	play.run.clock.left = 1
	await acts(10.0)
	await seconds_pass(1.2)
	check(play.ball.is_lit() and deaths.is_empty())
	await until(func(): return deaths == ["lava"], 1.0)


func test_ember_dies_of_cold_at_rest_and_never_while_she_rolls():
	await hold("", {"knight": "ember"})
	check(play.ball.is_lit())
	for turn in 12:
		hand.vector = Vector2.LEFT if turn % 2 else Vector2.RIGHT
		await seconds_pass(1.3)
	check(deaths.is_empty() and times("relic_ember") > 0)
	hand.vector = Vector2.ZERO
	await until(func(): return deaths == ["cold"], 10.0)
	check(play.ball.is_lit())
	check_eq(Snapshot.problem(play.snapshot()), "")


func test_knights_roll_differently_and_leave_no_trace_on_the_next_run():
	var rebounds = {}
	for knight in ["bouncy", "heavy", "plain"]:
		await hold("", {"knight": knight})
		hit_wall()
		await play.ball.bumped
		rebounds[knight] = play.ball.linear_velocity.y
	check(rebounds.heavy < rebounds.plain and 2.0 * rebounds.plain < rebounds.bouncy)
	check_eq(play.ball.tuning.resource_path.get_file(), "ball_tuning.tres")


func test_a_rank_has_the_rules_of_those_below_and_a_twist_brings_its_relics():
	var plain = play.climb.rules
	await hold("", {"rank": 8, "twist": "pinball"})
	check_eq(play.restore(play.snapshot()), "")
	var rules = play.run.rules
	check_eq([play.run.lives, rules.max_lives, rules.offer_size], [3, 4, 2])
	check(rules.carried_share == 0.0 and rules.life_price > plain.life_price)
	check(play.world.pace > 100 and play.plan().hazards > 1.0)
	check_eq(play.run.relics, ["flint", "gong", "pickaxe"])
	play.run.score.coins = 90
	add_enemy("slime", MIDDLE)
	await until(func(): return deaths)
	check_eq([play.run.score.coins, plain.lives], [60, 4])
