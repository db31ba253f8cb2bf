extends GroundCase


func test_grass_slows_the_ball_and_ash_speeds_it():
	await enter(box(60, 4))
	var grass = lay("grass", Rect2i(1, 1, 60, 4))
	var top = play.ball.tuning.top_speed
	hand.vector = Vector2.RIGHT
	await seconds_pass(1.5)
	check_near(play.ball.velocity().length(), top * 0.6, 4.0)
	for tile in grass.tiles:
		grass.set_state(tile, Grass.State.ASH)
	await seconds_pass(1.5)
	check_near(play.ball.velocity().length(), top * 1.15, 4.0)
	check("grass/wade" in heard)


func test_the_front_moves_a_cell_on_each_beat_with_its_warning_and_kills_for_who_lit_it():
	await enter(box(30, 4))
	var grass = lay("grass", Rect2i(9, 1, 16, 2))
	add_enemy("slime", Vector2(384, 32))
	play.world.heat(Vector2(150, 24), 1.0, true)
	var eruptions = {}
	for beat in 11:
		for burn in play.world.fire.burns:
			eruptions[burn.cell.x] = burn.erupts_at
			check(burn.erupts_at - burn.warns_at >= Beat.WARNING * Beat.TICKS)
		await physics_ticks(Beat.TICKS)
	check_eq(eruptions.keys(), range(10, 26, 2))
	for column in eruptions:
		check_eq(eruptions[column], (3 + (column - 10) / 2.0) * Beat.TICKS)
	check_eq([times("kill"), times("set_alight")], [1, 8])
	check(grass.tiles.values().all(func(state): return state == Grass.State.ASH))


func test_the_front_can_be_caught_and_burns_a_slow_ball():
	await enter(box(30, 2))
	lay("grass", Rect2i(9, 1, 8, 2))
	play.world.heat(Vector2(150, 24), 1.0, false)
	var burn = play.world.fire.burns[0]
	await until(func(): return play.world.tick >= burn.erupts_at - 10)
	charge(Vector2(130, 32))
	await until(func(): return times("catch"), 0.5)
	hand.vector = Vector2.ZERO
	play.ball.flame = 0
	play.ball.place(Vector2(256, 32))
	await until(func(): return deaths, 3.0)
	check_eq(deaths, ["fire"])


func test_water_stops_the_front_and_douses_the_ball():
	await enter(box(30, 2))
	lay("grass", Rect2i(9, 1, 4, 2))
	lay("water", Rect2i(13, 1, 2, 2))
	var beyond = lay("grass", Rect2i(15, 1, 4, 2))
	set_alight()
	charge(Vector2(130, 32))
	await until(func(): return times("douse"), 1.0)
	play.ball.place(Vector2(224, 32))
	hand.vector = Vector2.ZERO
	await seconds_pass(3.5)
	check(times("eruption") > 0 and play.world.fire.burns.is_empty())
	check(beyond.tiles.values().all(func(state): return state == Grass.State.GREEN))
	check_eq([deaths, play.ball.is_lit()], [[], false])


func test_a_puffball_sent_into_grass_bursts_on_the_beat_and_sets_it_alight():
	await enter(box(30, 6))
	var grass = lay("grass", Rect2i(13, 1, 12, 6))
	var puffball = add_enemy("puffball", Vector2(100, 64))
	add_enemy("slime", Vector2(252, 24))
	bowl(puffball)
	var struck_at = play.world.tick
	await until(func(): return times("pop"), 2.0)
	check_near(play.world.tick - struck_at, 2.5 * Beat.TICKS, 0.5 * Beat.TICKS + 1)
	check(Beat.distance(play.world.tick) <= 1)
	await seconds_pass(4.5)
	check(Grass.State.GREEN not in grass.tiles.values())
	check_eq([all_of("slime"), all_of("puffball"), play.run.score.kills], [[], [], 2])
	check("grass/smoulder" in heard and unheard(["puffball"], heard).is_empty())


func test_a_wet_puffball_makes_no_fire_and_a_fiery_slime_lights_grass():
	await enter(box(30, 6))
	lay("water", Rect2i(13, 1, 6, 6))
	bowl(add_enemy("puffball", Vector2(100, 64)))
	await until(func(): return times("pop"), 2.0)
	check_eq(play.world.fire.burns, [])
	charge(Vector2(210, 64))
	await until(func(): return "water/wade" in heard, 0.3)
	hand.vector = Vector2.ZERO
	lay("grass", Rect2i(23, 1, 6, 6))
	bowl(add_enemy("slime", Vector2(330, 64)), true)
	await until(func(): return play.world.fire.burns, 0.5)
	check(play.world.fire.burns[0].is_earned)


func test_marsh_gas_goes_up_from_the_middle_outward():
	var marker = {"kind": "marsh_gas", "at": [13, 7], "data": {"rings": 2}}
	await enter(box(26, 14), {"markers": [marker]})
	var gas = all_of("marsh_gas")[0]
	check_eq(gas.cells.size(), 13)
	for index in gas.cells.size():
		var offset = (gas.cells[index] - gas.cells[0]).abs()
		check_eq(2 * (gas.beats[index] - gas.beats[0]), offset.x + offset.y)
	await until(func(): return times("eruption") == 3, 7.0)


func test_a_burning_meadow_continues_exactly():
	await enter(box(30, 6))
	lay("grass", Rect2i(13, 1, 12, 6))
	bowl(add_enemy("puffball", Vector2(100, 64)))
	await seconds_pass(0.2)
	await check_continues(2.2)
	check(play.world.fire.burns.size() > 3)
	await check_continues(1.5)


func test_the_king_marks_where_he_will_land_and_crushes_a_ball_that_stays():
	var king = await meet_boss(8)
	play.ball.place(Vector2(224, 128))
	await until(func(): return times("boss_warning"))
	check_eq(king.leaps_to, play.ball.position)
	check(king.lands_at - play.world.tick > 2 * Beat.TICKS)
	await until(func(): return deaths, 2.0)
	check_eq(deaths, ["slime_king"])


func test_a_ram_splits_the_king_only_while_he_is_winded_and_a_piece_hurts_him_more():
	var king = await meet_boss(8)
	charge(king.position + Vector2.LEFT * 60.0)
	await until(func(): return times("wobble"), 0.5)
	hand.vector = Vector2.ZERO
	await until(func(): return times("leap"))
	play.ball.place(Vector2(60, 128))
	await until(func(): return times("slam"))
	await seconds_pass(0.2)
	check_eq(king.damage, 0)
	charge(king.position + Vector2.LEFT * 60.0)
	await until(func(): return king.damage, 0.5)
	hand.vector = Vector2.ZERO
	await until(func(): return all_of("slime"), 1.0)
	check_eq([king.damage, all_of("slime").size()], [1, 3])
	bowl(all_of("slime")[0])
	await seconds_pass(0.4)
	check_eq([king.damage, deaths], [3, []])
	await check_falls(king)


func test_the_players_fire_scalds_the_king_unless_he_is_in_water():
	var king = await meet_boss(8)
	for place in [Vector2(288, 40), Vector2(400, 128)]:
		king.position = place
		play.world.fire.kindle(Vector2i(place / 16) + Vector2i.RIGHT, play.world.tick, 1).is_earned = true
		await physics_ticks(4)
		check_eq(king.damage, 0 if place.y < 100.0 else king.scald_harm)


func test_the_kings_last_phase_continues_exactly():
	var king = await meet_boss(8)
	king.damage = king.full_health - 5
	play.run.protection = Ticks.of(9.0)
	await until(func(): return play.world.fire.burns)
	await check_continues(2.5)


func test_the_expert_clears_each_floor():
	await check_floors_are_cleared([5, 6, 8])
