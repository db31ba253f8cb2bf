extends GroundCase

const CHASMS = ["canyon", "ruins", "tomb", "gorge"]


func until_spikes(are_out):
	var into_round = (Beat.TICKS if are_out else 0) + 10
	await until(func(): return play.world.tick % (2 * Beat.TICKS) == into_round)


func test_a_pit_costs_a_life_and_sends_the_ball_back_to_firm_ground():
	await enter(box(30))
	lay("pit", Rect2i(14, 1, 3, 2))
	charge(Vector2(60, 32))
	await until(func(): return deaths)
	hand.vector = Vector2.ZERO
	await until(func(): return play.phase == Play.Phase.ROLLING)
	check_eq(deaths, ["pit"])
	check(play.ball.position.x < 13 * Ground.TILE)


func test_a_direction_held_through_a_fall_costs_no_second_life_while_the_ball_is_protected():
	await enter(box(30))
	lay("pit", Rect2i(14, 1, 3, 2))
	charge(Vector2(60, 32))
	await until(func(): return deaths and play.phase == Play.Phase.ROLLING)
	await until(func(): return play.run.protection == 0)
	check_eq(deaths, ["pit"])
	await until(func(): return deaths.size() == 2, 2.0)


func test_a_boulder_struck_from_afar_leaves_the_ball_its_speed():
	await enter(box(30, 6))
	var boulder = add_thing("boulder", Vector2(200, 64), {"velocity": [-165, 0]})
	play.ball.place(Vector2(140, 64), Vector2(200, 0))
	play.world.blast(play.ball.position, 72.0, true)
	check(boulder.velocity.x > 0.0)
	check_eq(play.ball.velocity(), Vector2(200, 0))


func test_an_enemy_rammed_into_a_pit_is_swallowed_and_a_bat_flies_over():
	await enter(box(30))
	lay("pit", Rect2i(14, 1, 3, 2))
	var beyond = add_enemy("slime", Vector2(300, 32))
	var bat = add_enemy("bat", Vector2(248, 20))
	bowl(add_enemy("slime", Vector2(190, 40)))
	await seconds_pass(0.8)
	check_eq([times("sink"), times("kill"), beyond.flight, bat.is_gone], [1, 1, 0, false])


func test_a_ramp_clears_the_widest_pit_from_a_crawl_even_against_the_steering():
	await enter(box(30))
	lay("pit", Rect2i(10, 1, 6, 2))
	add_thing("ramp", Vector2(144, 32))
	play.ball.place(Vector2(124, 32), Vector2(40, 0))
	await until(play.ball.is_airborne)
	hand.vector = Vector2.LEFT
	await until(func(): return not play.ball.is_airborne())
	check(play.ball.position.x > 16 * Ground.TILE, str(play.ball.position))
	check_eq([deaths, times("jump"), times("stunt"), unheard(["ramp"], heard)], [[], 1, 1, []])


func test_a_jump_continues_exactly_and_the_ramp_opposite_lets_it_land():
	await enter(box(30))
	lay("pit", Rect2i(10, 1, 3, 2))
	add_thing("ramp", Vector2(144, 32))
	add_thing("ramp", Vector2(224, 32), {"heading": [-1, 0]})
	charge(Vector2(100, 32))
	await until(func(): return play.ball.position.x > 170.0)
	check(play.ball.is_airborne())
	await check_continues(0.7)
	check_eq([deaths, times("jump"), play.ball.position.x > 280.0], [[], 1, true])


func test_a_bridge_falls_behind_the_ball_with_what_follows_and_comes_back():
	await enter(box(30))
	lay("bridge", Rect2i(10, 1, 4, 2))
	charge(Vector2(100, 32))
	await until(func(): return play.ball.position.x > 240.0)
	hand.vector = Vector2.ZERO
	add_enemy("slime", Vector2(170, 32))
	await check_continues(1.0)
	var bridge = all_of("bridge")[0]
	check_eq([bridge.tiles.values().count(Bridge.FALLEN), times("sink"), deaths], [8, 1, []])
	await until(func(): return bridge.tiles.values().count(Bridge.WHOLE) == 8, 4.5)
	check_eq(unheard(["bridge"], heard), [])


func test_a_ball_that_stops_on_a_bridge_falls_and_finds_it_whole():
	await enter(box(30))
	var bridge = lay("bridge", Rect2i(10, 1, 4, 2))
	play.ball.place(Vector2(192, 32))
	await until(func(): return deaths, 1.0)
	await until(func(): return play.phase == Play.Phase.ROLLING)
	check_eq([deaths, bridge.tiles.values().count(Bridge.WHOLE)], [["pit"], 8])
	check(play.ball.position.x < 160.0)


func test_an_urchin_falls_between_its_spikes_or_to_fire():
	await enter(box(30))
	for case in [[false, false, 1], [true, true, 2], [true, false, 2]]:
		hand.vector = Vector2.ZERO
		play.ball.place(Vector2(160, 32))
		add_enemy("urchin", Vector2(200, 32))
		await until_spikes(case[0])
		play.ball.flame = 100 * int(case[1])
		charge(Vector2(175, 32))
		await seconds_pass(0.3)
		check_eq(times("ram"), case[2])
	check_eq([deaths, unheard(["urchin"], heard)], [["urchin"], []])


func test_spikes_burst_a_slime_but_not_a_boulder():
	await enter(box(30))
	var urchin = add_enemy("urchin", Vector2(200, 32))
	await until_spikes(true)
	bowl(add_enemy("slime", Vector2(170, 32)))
	await seconds_pass(0.2)
	check_eq([all_of("slime"), urchin.flight], [[], 0])
	bowl(add_enemy("boulder", Vector2(170, 32)))
	await seconds_pass(0.18)
	check(urchin.has_spikes() and urchin.flight > 0)


func test_a_boulder_goes_through_enemies_and_over_a_pit_until_a_wall_breaks_it():
	await enter(box(30, 6))
	lay("pit", Rect2i(14, 1, 3, 6))
	add_enemy("beetle", Vector2(190, 64), Vector2(170, 64))
	add_enemy("slime", Vector2(330, 64))
	add_enemy("boulder", Vector2(130, 64))
	charge(Vector2(100, 64))
	await until(func(): return times("strike"))
	hand.vector = Vector2.LEFT
	await until(func(): return all_of("boulder").is_empty(), 1.5)
	check_eq([times("cannon"), deaths, unheard(["boulder"], heard)], [2, [], []])


func test_a_sun_disc_sends_rings_outward_and_spares_its_face():
	await enter(box(30, 16), {"markers": [{"kind": "sun_disc", "at": [16, 8]}]})
	var disc = all_of("sun_disc")[0]
	play.ball.place(disc.position)
	await until(func(): return play.world.fire.burns.size() == 12)
	for burn in play.world.fire.burns:
		var out = (burn.centre() - disc.position).abs() / 32.0
		check_eq(burn.erupts_at - play.world.fire.burns[0].erupts_at, int(out.x + out.y - 1) * 72)
	await seconds_pass(2.5)
	check_eq(deaths, [])


## Rams the boulder head-on once it is over the chasm.
func return_boulder():
	hand.vector = Vector2.ZERO
	play.ball.place(Vector2(110, 144))
	var is_coming = func(stone): return stone.flight == 0 and stone.position.x < 280.0
	await until(func(): return all_of("boulder").any(is_coming))
	var stone = all_of("boulder").filter(is_coming)[0]
	var strikes = times("strike")
	charge(stone.position + stone.velocity.normalized() * 40.0, -stone.velocity.normalized())
	await until(func(): return times("strike") > strikes)
	hand.vector = Vector2.ZERO


func test_scarabs_boulder_crushes_a_ball_that_stands_still():
	await meet_boss(16)
	await until(func(): return deaths)
	check_eq(deaths, ["boulder"])


func test_a_returned_boulder_overturns_scarab_and_a_ramp_leads_to_its_belly():
	var boss = await meet_boss(16)
	await return_boulder()
	await check_continues(0.9)
	boss = play.world.boss
	check_eq([boss.damage, boss.is_overturned], [2, true])
	charge(all_of("ramp")[0].position + Vector2.LEFT * 30.0)
	await until(func(): return boss.damage == 4, 2.0)
	await until(func(): return not play.ball.is_airborne())
	check(play.world.ground.is_firm(play.ball.position) and play.ball.position.x < 300.0)
	boss.take_hit(boss.full_health)
	check_eq([deaths, can_be_won(play.world), unheard(["scarab"], heard)], [[], true, []])


func test_wounded_scarab_parries_once():
	var boss = await meet_boss(16)
	boss.damage = ceili(boss.full_health / 3.0)
	var damage = boss.damage
	await return_boulder()
	await until(func(): return times("rebound"))
	check_eq(boss.damage, damage)
	await return_boulder()
	await until(func(): return boss.damage == damage + 2, 1.0)


func test_chasms_leave_the_way_open_and_lead_round_no_door():
	for recipe in CHASMS:
		for run_seed in 3:
			var plan = play.climb.plan(run_seed, 13)
			plan.kind = load("res://game/5_floors/kinds/sandstone_%s.tres" % recipe)
			var level = plan.generate()
			var paved = level.edit()
			var markers = level.markers
			check(markers.filter(func(marker): return marker.kind == &"pit").size() >= 2)
			for index in range(markers.size() - 1, -1, -1):
				if markers[index].kind in [&"pit", &"drop", &"bridge"]:
					paved.remove_marker(index)
			check_eq([level.verify(), paved.finish().verify()], [[], []], recipe)


func test_the_bot_clears_the_floors():
	await check_floors_are_cleared([13, 14, 16])
