extends GroundCase


func test_the_ball_slides_far_on_ice():
	await enter(box(60, 4))
	var slides = []
	for is_icy in [false, true]:
		if is_icy:
			lay("ice", Rect2i(1, 1, 60, 4))
		charge(Vector2(100, 48))
		hand.vector = Vector2.ZERO
		await seconds_pass(2.0)
		slides.append(play.ball.position.x - 100.0)
	check(slides[1] > 3.0 * slides[0], str(slides))
	check("ice/wade" in heard)


func test_a_fiery_missile_melts_ice_to_water_which_freezes_again():
	await enter(box(30, 4))
	var ice = lay("ice", Rect2i(9, 1, 10, 4))
	bowl(add_enemy("slime", Vector2(100, 40)), true)
	await seconds_pass(1.9)
	check(play.world.ground.surface_at(Vector2(200, 40)).is_wet)
	check(not play.world.ground.surface_at(Vector2(200, 72)).is_wet)
	check("ice/melt" in heard)
	await check_continues(0.5)
	ice = all_of("ice")[0]
	await physics_ticks(ice.freezes_after * Beat.TICKS)
	check(ice.tiles.values().all(func(state): return state == Ice.State.FROZEN))


func test_a_lit_ball_crosses_ice_before_it_melts():
	await enter(box(40, 4))
	lay("ice", Rect2i(9, 1, 10, 4))
	set_alight()
	charge(Vector2(100, 40))
	await seconds_pass(1.6)
	check(play.ball.is_lit() and times("melt") > 0)


func test_wind_gathers_and_then_carries_the_ball_and_a_flying_enemy():
	await enter(box(30, 20))
	play.ball.place(Vector2(200, 60))
	add_thing("wind", Vector2(256, 176), {"size": [30, 20], "heading": [0, 1], "first_beat": 1})
	await until(func(): return "wind/stir" in heard)
	await physics_ticks(Beat.TICKS - 4)
	check_eq(play.ball.position, Vector2(200, 60))
	await physics_ticks(6)
	var slime = add_enemy("slime", Vector2(100, 160))
	bowl(slime)
	await seconds_pass(0.5)
	check(slime.position.y > 190.0 and play.ball.position.y > 80.0)


func test_a_headwind_on_ice_bars_no_way():
	await enter(box(30, 2))
	lay("ice", Rect2i(1, 1, 30, 2))
	add_thing("wind", Vector2(200, 32), {"size": [Wind.LANE.x + 1, 2], "heading": [-1, 0]})
	hand.vector = Vector2.RIGHT
	check(await until(func(): return play.ball.position.x > 320.0, 9.0))


func test_a_charger_aims_and_then_runs_down_a_ball_that_stays():
	await enter(box(30, 4))
	play.ball.place(Vector2(250, 48))
	add_enemy("charger", Vector2(100, 48))
	await until(func(): return times("wake"), 0.5)
	var woke_at = play.world.tick
	await until(func(): return times("rush"), 2.0)
	check(play.world.tick - woke_at >= Charger.AIM_TICKS and Beat.distance(play.world.tick) <= 1)
	await until(func(): return deaths, 1.0)
	check_eq(deaths, ["charger"])


func test_a_charger_stops_on_stone_but_on_ice_only_at_a_wall_or_in_water():
	var ends = {}
	for ground in ["", "ice", "water"]:
		await enter(box(40, 8))
		if ground:
			lay(ground, Rect2i(12, 1, 29, 4))
		var charger = await baited()
		play.ball.place(Vector2(500, 128))
		await until(func(): return charger.state != &"rush", 3.0)
		ends[ground] = charger.position.x
		check_eq([times("crash"), times("bog")], [int(ground == "ice"), int(ground == "water")])
	check(ends.water < 200.0 and ends[""] < 350.0 and ends.ice > 640.0, str(ends))
	check_eq(unheard(["charger"], heard), [])


func test_a_charger_bowls_enemies_for_the_player_and_dies_in_fire():
	await enter(box(40, 8))
	add_enemy("beetle", Vector2(170, 48))
	await baited()
	kindle(Vector2i(16, 3), 0.1)
	await check_continues(0.7)
	check_eq([all_of("charger"), play.run.score.kills], [[], 2])
	check(times("trample") > 0)


func test_a_chargers_horns_turn_a_cold_ram_but_not_a_lit_one():
	await enter(box(30, 4))
	var charger = add_enemy("charger", Vector2(200, 48))
	charge(Vector2(100, 48))
	await until(func(): return times("rebound"), 1.0)
	set_alight()
	await until(func(): return charger.flight > 0, 1.0)
	check_eq(deaths, [])


func test_a_wall_of_fire_travels_over_a_fissure():
	var data = {"length": 4, "width": 4}
	var marker = {"kind": "fissure", "at": [15, 9], "facing": [-1, 0], "data": data}
	await enter(box(30, 16), {"markers": [marker]})
	var fissure = all_of("fissure")[0]
	check_eq(fissure.cells.size(), 12, "one row of the four is the gap")
	for index in fissure.cells.size():
		var steps = fissure.beats[index] - fissure.beats[0]
		check_eq(fissure.cells[index].x, fissure.cells[0].x - 2 * steps)


func test_the_faster_ball_wins():
	var knight = await meet_boss(20)
	for speed in [340.0, 150.0]:
		knight.position = Vector2(120, 128)
		knight.velocity = Vector2.LEFT * speed
		charge(Vector2(85, 128))
		await seconds_pass(0.1)
		check_eq(knight.damage, int(speed < play.ball.tuning.top_speed))
	check_eq([times("clash"), deaths], [1, []])
	hand.vector = Vector2.ZERO
	play.ball.place(Vector2(60, 128))
	await until(func(): return times("boss_attack"))
	play.ball.place(Vector2(500, 128))
	await check_falls(knight)


func test_his_charge_is_told_and_beats_a_ram_but_not_a_dash():
	var knight = await meet_boss(20)
	play.ball.place(Vector2(220, 128))
	await until(func(): return times("boss_warning"))
	var warned_at = play.world.tick
	await until(func(): return times("boss_attack"))
	check_near(play.world.tick - warned_at, Beat.WARNING * Beat.TICKS, 1)
	var before = play.snapshot()
	charge(play.ball.position)
	await until(func(): return deaths, 1.0)
	check_eq([deaths, knight.damage], [["black_knight"], 0])
	check_eq(play.restore(before), "")
	knight = play.world.boss
	await until(func(): return knight.gap_to(play.ball.position) < 60.0, 1.0)
	set_alight()
	play.steering.press_interact()
	await until(func(): return knight.damage, 0.5)
	check_eq([deaths.size(), knight.damage], [1, knight.counter_harm])


func test_his_last_phase_leaves_fire_and_continues_exactly():
	var knight = await meet_boss(20)
	knight.damage = knight.full_health - 2
	play.run.protection = Ticks.of(9.0)
	await until(func(): return play.world.fire.burns.size() > 2)
	await check_continues(2.5)


func test_the_expert_clears_each_floor():
	await check_floors_are_cleared([17, 18, 20])


## A charger that has just begun to rush to the right, at a ball that has stepped aside.
func baited():
	play.ball.place(Vector2(240, 48))
	var charger = add_enemy("charger", Vector2(100, 48))
	await until(func(): return times("rush"), 2.0)
	play.ball.place(Vector2(200, 128))
	return charger


func test_ground_that_has_changed_is_drawn_as_if_it_had_been_laid_so():
	await enter(box(30, 14))
	var ice = lay("ice", Rect2i(5, 5, 12, 6))
	var dice = RandomNumberGenerator.new()
	dice.seed = 1
	for turn in 200:
		ice.set_state(ice.tiles.keys()[dice.randi() % ice.tiles.size()], dice.randi() % 3)
	var expected = {}
	for tile in ice.tiles:
		for index in 4:
			var corner = tile - Ground.SPOT_TILES[index]
			expected[corner] = expected.get(corner, 0) + (1 << index) * 16 ** ice.tiles[tile]
	var drawn_columns = {}
	for look in ice.get_children().filter(func(child): return child is PatchLook):
		drawn_columns.merge(look.columns)
	check_eq(drawn_columns, expected)
