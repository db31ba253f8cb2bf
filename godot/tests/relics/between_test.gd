extends PlayCase
## Exits, the choice of a relic, the forge and the medal, with no shell.


func leave(by_second_exit := false):
	await begin()
	for key in play.level.keys:
		play.world.passage.take_key(key.id)
	play.ball.place(play.run.second_exit if by_second_exit else play.exit_position())
	await until(func(): return play.phase == Play.Phase.LEAVING)


func reload():
	var text = JSON.stringify(play.snapshot())
	check_eq(play.restore(JSON.parse_string(text)), "")
	check_eq(JSON.stringify(play.snapshot()), text)


func reach_forge(coins):
	climb(3)
	await leave()
	await until(func(): return play.run.is_at_forge)
	play.run.score.coins = coins
	play.ascent.forge.dress()
	await begin()


func anvil_of(ware):
	return all_of("anvil").filter(func(anvil): return anvil.ware == ware)[0]


func test_most_floors_have_a_second_exit_that_is_joined_to_the_first_and_off_the_way():
	var wanted = 0
	var found = 0
	for number in range(1, 21):
		for run_seed in [1, 2]:
			climb(number, {}, run_seed)
			var second = play.run.second_exit
			wanted += int(Exits.are_two(play))
			if second == Vector2.ZERO:
				continue
			found += 1
			var where = "floor %d of seed %d" % [number, run_seed]
			WayOut.ruin(play.world)
			var ways = WayOut.new(play.world)
			check_eq(ways._zone_near(second, 0), ways._exit, where)
			for tile in play.level.get_solution():
				check(Ground.centre_of(tile).distance_to(second) >= 32.0, where)
			check(Exits.reward(play.run, true) != Exits.reward(play.run, false), where)
	check(wanted >= 2 * 13)
	check(found >= wanted - 3, str(found))


func test_an_exit_leads_where_its_sign_says_and_gives_what_it_shows_whatever_the_pool():
	var floors = {}
	for by_second_exit in [false, true]:
		for pool in [[], ["oil", "flint"]]:
			climb(5, {"relic_pool": pool}, 3)
			var exit = all_of("exit").filter(func(each): return each.is_second == by_second_exit)[0]
			var promised = [exit.beyond, exit.reward]
			await leave(by_second_exit)
			var run = play.run
			var given = {
				"coins": run.score.coins >= run.rules.exit_coins,
				"seconds": run.extra_seconds > 0,
				"shield": run.shield,
				"relic": not run.offer.is_empty(),
			}
			check_eq(given.keys().filter(func(gift): return given[gift]), [promised[1]])
			reload()
			await play.floor_started
			check_eq(play.kind, promised[0])
			floors[play.level.to_json()] = true
	check_eq(floors.size(), 2)


func test_an_offer_waits_for_a_player_and_is_the_same_after_a_restore_or_a_second_try():
	var offers = []
	for attempt in 2:
		play.bot = hand
		climb(2, {"relics": ["oil"]})
		await leave()
		play.bot = null
		await seconds_pass(3.0)
		reload()
		await physics_ticks(5)
		check_eq([play.phase, play.run.offer.size()], [Play.Phase.CHOOSING, 3])
		offers.append(play.run.offer)
	check_eq(offers[0], offers[1])
	check("oil" not in offers[0])
	for index in [3, -1, 1, 2]:
		play.ascent.choose(index)
	reload()
	await play.floor_started
	check_eq([play.run.relics, play.run.floor_number], [["oil", offers[0][1]], 3])


func test_a_pool_that_has_run_dry_offers_nothing_and_keeps_nobody():
	for more in [{"relics": ["oil"], "relic_pool": ["oil"]}, {"has_offers": false}]:
		play.bot = hand
		climb(2, more)
		await leave()
		play.bot = null
		check(await until(func(): return play.run.floor_number == 3))


func test_the_forge_sells_to_a_ball_that_stops_and_not_to_one_that_rolls_across():
	await reach_forge(200)
	var life = anvil_of("life").position
	play.ball.place(life + Vector2.LEFT * 40.0)
	hand.vector = Vector2.RIGHT
	await seconds_pass(2.0)
	hand.vector = Vector2.ZERO
	check_eq(times("purchase"), 0)
	play.ball.place(life)
	await seconds_pass(0.3)
	reload()
	await seconds_pass(3.0)
	check_eq([play.run.lives, play.run.score.coins], [5, 200 - play.run.rules.life_price])
	check(anvil_of("life").price > play.run.rules.life_price)
	check(not play.lava_is_rising() and play.run.floor_number == 3)


func test_the_forge_gives_what_is_paid_for_and_refuses_the_rest():
	await reach_forge(0)
	var rules = play.run.rules
	play.run.score.coins = rules.relic_price + rules.seconds_price
	reload()
	var relic = all_of("anvil")[2].ware
	for ware in [relic, "seconds", "life"]:
		play.ball.place(anvil_of(ware).position)
		play.steering.press_interact()
		await physics_ticks(3)
	reload()
	check_eq([play.run.relics, play.run.lives, play.run.score.coins], [[relic], 4, 0])
	await leave()
	await play.floor_started
	check_eq([play.kind, play.run.floor_number, play.run.story.floors.size()], ["boss", 4, 1])
	check_near(play.run.seconds_left() - play.run.seconds_allowed(), rules.forge_seconds, 0.01)


func test_each_relic_tunes_the_ball_as_soon_as_it_is_bought():
	await reach_forge(100_000)
	var anvil = all_of("anvil")[2]
	var expected = {
		"ball": play.ball.tuning.duplicate(), "flame": play.ball.flame_tuning.duplicate()
	}
	var checked = 0
	for relic in Relics.names():
		anvil.ware = relic
		play.ascent.forge.dress()
		anvil.use()
		check(play.build.find(relic), relic)
		var tunings = {"ball": play.ball.tuning, "flame": play.ball.flame_tuning}
		var factors = Relics.of(relic).factors
		for key in factors:
			var group = key.get_slice("/", 0)
			var property = key.get_slice("/", 1)
			if check(group in tunings, "%s would not apply %s until a Continue" % [relic, key]):
				expected[group][property] *= factors[key]
				check_near(tunings[group][property], expected[group][property], 0.001, relic)
				checked += 1
	check(checked > 0)


func test_a_relic_that_acted_on_the_last_floor_shows_as_ready_at_the_forge():
	climb(3, {"relics": ["phoenix"]})
	await leave()
	play.build.find("phoenix").ready_at = Ticks.of(30.0)
	await until(func(): return play.run.is_at_forge)
	check_eq(play.build.find("phoenix").readiness(), 1.0)


func test_a_hurried_player_is_through_the_forge_in_two_seconds():
	await reach_forge(200)
	hand.vector = Vector2.RIGHT
	await until(func(): return play.run.floor_number == 4, 2.0)
	check_eq(times("purchase"), 0)


func test_a_bot_buys_lives_first():
	await reach_forge(0)
	var rules = play.run.rules
	play.run.lives = 1
	play.run.score.coins = 2 * rules.life_price + rules.life_price_step + rules.seconds_price
	play.ascent.forge.dress()
	play.bot = RouteBot.new("regular")
	await until(func(): return play.run.floor_number == 4, 15.0)
	check_eq([play.run.lives, times("purchase")], [3, 2])


func test_each_merit_raises_the_medal():
	var reports = []
	play.floor_finished.connect(reports.append)
	for merits in 4:
		climb(1)
		play.run.floor_ticks = 0 if merits > 0 else Ticks.of(play.run.par + 1)
		play.run.adaptation.floor_deaths = 0 if merits > 1 else 1
		play.world.tell(&"chain", Vector2.ZERO, play.run.rules.medal_chain - int(merits < 3))
		await leave()
		check_eq([reports[-1].medal, play.run.result("").story[0].medal], [merits, merits])


func test_arcade_has_none_of_it():
	climb(2, {"mode": Run.Mode.ARCADE, "knight": "ember", "rank": 8, "relics": ["oil"]})
	check_eq([play.run.lives, play.run.second_exit, play.ball.flame], [3, Vector2.ZERO, 0])
	await leave()
	await until(func(): return play.run.floor_number == 3, 0.7)
	check_eq([play.run.relics, play.run.story.floors], [[], []])
