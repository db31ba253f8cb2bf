extends GroundCase

const ROUND_A_WALL = [
	"####################",
	"#..................#",
	"#..................#",
	"################...#",
	"#..................#",
	"#..................#",
	"####################",
]


func roost(count, first := Vector2(100, 40)) -> Array:
	return range(count).map(func(index): return add_enemy("bat", first + Vector2(32 * index, 0)))


## Rolls to the right past five bats, until they are in line.
func gather_train() -> Array:
	await enter(box(90, 6))
	var bats = roost(5)
	charge(Vector2(40, 64))
	await seconds_pass(3.0)
	return bats


func test_a_bumper_throws_even_a_slow_ball_back_as_a_ram_and_pays_once():
	await enter(box(30, 8))
	add_thing("bumper", Vector2(200, 80))
	for hits in [1, 2]:
		play.ball.place(Vector2(178, 80), Vector2(40, 0))
		await until(func(): return times("bounce") == hits)
		await physics_ticks(6)
		check(play.ball.velocity().x < -1.5 * play.ball.tuning.top_speed)
		check(play.world.ball_blow().is_ram and play.world.ball_blow().is_rebound)
	check_eq([times("bounce"), times("stunt"), unheard(["bumper"], heard)], [2, 1, []])


func test_a_slime_comes_off_a_bumper_into_one_that_it_had_flown_away_from():
	await enter(box(30, 8))
	add_thing("bumper", Vector2(300, 80))
	add_enemy("slime", Vector2(130, 110))
	bowl(add_enemy("slime", Vector2(160, 80)))
	await seconds_pass(2.0)
	check_eq([times("bounce"), times("cannon"), all_of("slime")], [1, 1, []])


func test_a_slime_between_two_bumpers_does_not_fly_for_ever():
	await enter(box(30, 8))
	add_thing("bumper", Vector2(200, 80))
	add_thing("bumper", Vector2(280, 80))
	bowl(add_enemy("slime", Vector2(240, 80)))
	await until(func(): return all_of("slime").is_empty(), 1.5)
	check(times("bounce") > 2)


func test_bats_wake_as_the_ball_passes_and_keep_in_line_behind_it():
	var bats = await gather_train()
	var ahead = play.ball.position
	for bat in bats:
		check(ahead.x - bat.position.x > 12.0 and ahead.x - bat.position.x < 100.0)
		check(absf(bat.position.y - ahead.y) < 1.0)
		ahead = bat.position
	check_eq([deaths, times("kill")], [[], 0])
	await check_continues(1.0)


func test_one_bite_for_a_ball_that_stops_scatters_the_train_unpaid():
	await gather_train()
	hand.vector = Vector2.ZERO
	await seconds_pass(1.0)
	check_eq(deaths, [], "there is time to wait for a flame to sink")
	await until(func(): return deaths)
	check_eq([deaths, all_of("bat"), times("kill")], [["bat"], [], 0])


func test_a_lit_ball_turns_on_its_train_for_one_chain():
	await gather_train()
	set_alight()
	hand.vector = Vector2.LEFT
	await until(func(): return play.chain() == 5, 2.5)
	check_eq(deaths, [])


func test_a_train_led_through_fire_burns_and_pays():
	await gather_train()
	kindle(Vector2i((play.ball.position / Ground.TILE).round()), 0.2)
	await seconds_pass(1.2)
	check_eq([times("burn"), times("kill"), all_of("bat"), deaths], [5, 5, [], []])


func test_a_bat_sleeps_behind_a_wall_and_follows_round_one():
	await enter(ROUND_A_WALL, {"exit": [1, 1]})
	var bat = add_enemy("bat", Vector2(200, 40))
	play.ball.place(Vector2(200, 76))
	await seconds_pass(0.5)
	check_eq(bat.state, &"resting")
	charge(Vector2(180, 32))
	for tick in Ticks.of(1.9):
		var at = play.ball.position
		hand.vector = Vector2.LEFT if at.y > 70 else Vector2.DOWN if at.x > 262 else Vector2.RIGHT
		await physics_ticks()
		check(play.level.is_walkable(Ground.tile_at(bat.position)))
	check(bat.position.y > 64.0 and bat.position.x < 240.0, str(bat.position))


func test_a_bat_saved_with_no_trail_finds_the_ball():
	await enter(ROUND_A_WALL, {"exit": [1, 1]})
	add_enemy("bat", Vector2(230, 32))
	play.ball.place(Vector2(230, 88))
	var saved = play.snapshot()
	var old = saved.floor.things.back()
	old.state = "chasing"
	old.erase("trail")
	old.erase("number")
	check_eq(play.restore(saved), "")
	await until(func(): return deaths)
	check_eq(deaths, ["bat"])


func test_a_prism_turns_one_beam_round_after_a_warning():
	await enter(box(30, 16), {"markers": [{"kind": "prism", "at": [16, 8]}]})
	var prism = all_of("prism")[0]
	var angles = []
	for beat in 9:
		await physics_ticks(Beat.next(play.world.tick) - play.world.tick + 1)
		var burn = play.world.fire.burns.back()
		check_eq(burn.erupts_at - burn.warns_at, Beat.WARNING * Beat.TICKS)
		angles.append((burn.centre() - prism.position).angle())
	for beat in 8:
		check(absf(absf(angle_difference(angles[beat], angles[beat + 1])) - TAU / 8.0) < 0.01)
	check_eq(angles[0], angles[8])


func test_only_a_rebound_hurts_geode_and_only_while_it_is_open():
	var boss = await meet_boss(12)
	boss.round_beat = -50
	set_alight()
	charge(boss.position + Vector2.LEFT * 60.0)
	await until(func(): return times("rebound"))
	check_eq(boss.damage, 0)
	play.ball.flame = 0
	for expected in [1, 1]:
		var rebounds = times("rebound") + times("boss_hit")
		charge(boss.position + Vector2.LEFT * 140.0, Vector2.LEFT)
		hand.vector = Vector2.ZERO
		await until(func(): return times("bounce") and play.ball.velocity().x > 0.0)
		hand.vector = Vector2.RIGHT
		await until(func(): return times("rebound") + times("boss_hit") > rebounds)
		check_eq(boss.damage, expected)
	hand.vector = Vector2.ZERO
	play.ball.place(Vector2(60, 144))
	await until(boss.is_open)
	var slime = add_enemy("slime", boss.position + Vector2.RIGHT * 120.0)
	bowl(slime, true)
	await until(func(): return boss.damage == 3, 1.5)


func test_geode_tells_its_roll_continues_exactly_and_falls():
	var boss = await meet_boss(12)
	boss.damage = boss.full_health - 2
	play.run.protection = Ticks.of(60.0)
	play.ball.place(boss.position + Vector2(-130, 0))
	await until(func(): return boss.deed() == "aim")
	var from = boss.position
	await physics_ticks(2 * Beat.TICKS - 2)
	check_eq(boss.position, from)
	play.run.protection = 0
	await check_continues(0.9)
	boss = play.world.boss
	check_eq(deaths, ["geode", "geode"], "once in each playing")
	boss.take_hit(2)
	check(play.world.passage.can_leave())
	check_eq(unheard(["geode"], heard), [])


func test_geodes_broods_run_out():
	var boss = await meet_boss(12)
	for attempt in 10:
		boss.perform("summon")
		for bat in all_of("bat"):
			bat.scorch(true)
	check_eq(times("summon"), boss.most_broods * Geode.BROOD)


func test_the_bot_clears_the_floors():
	await check_floors_are_cleared([9, 10, 12])
