extends PlayCase

var boss: Bellows


func before_each():
	super()
	play.start(options(Run.Mode.CLIMB, 1, 4))
	await begin()
	boss = all_of("bellows")[0]


func test_it_inhales_and_then_breathes_along_the_balls_lane_after_a_warning():
	play.ball.place(Vector2(200, 96))
	await until(func(): return play.world.fire.burns)
	for burn in play.world.fire.burns:
		check_eq(burn.cell.y, 6)
		check(burn.erupts_at - play.world.tick >= Ticks.of(1.19))
	await seconds_pass(1.0)
	check(play.ball.position.x > 220.0, "the ball is drawn in")
	await until(func(): return deaths, 1.0)
	check_eq([deaths, play.kind, play.boss_name()], [["fire"], "boss", "bellows"])


func test_only_fire_or_a_flying_enemy_hurts_it():
	charge(boss.position + Vector2.LEFT * 50.0)
	await until(func(): return times("rebound"))
	check_eq(boss.damage, 0)
	set_alight()
	charge(boss.position + Vector2.LEFT * 50.0)
	await until(func(): return times("boss_hit"))
	check_eq([boss.damage, play.ball.is_lit()], [1, false])
	hand.vector = Vector2.ZERO
	await seconds_pass(boss.guard_seconds)
	var slime = add_enemy("slime", boss.position + Vector2.LEFT * 60.0)
	slime.touch(Blow.made(slime.position + Vector2.LEFT, Vector2.RIGHT, false))
	await seconds_pass(0.3)
	check_eq([boss.damage, deaths], [2, []])


func test_riding_a_lane_in_hurts_it_twice_as_much_and_the_throw_back_is_safe():
	await until(func(): return play.world.fire.burns)
	await seconds_pass(0.8)
	charge(Vector2(200, boss.lane))
	await until(func(): return times("boss_hit"))
	check_eq([times("catch"), boss.damage], [1, 2])
	hand.vector = Vector2.ZERO
	await seconds_pass(1.4)
	check_eq(deaths, [])


func test_each_phase_breathes_more_fire_and_leaves_a_lane_free():
	play.run.protection = Ticks.of(100.0)
	var cells = []
	for phase in 3:
		boss.damage = ceili(boss.full_health * phase / 3.0)
		await until(func(): return boss.phase == phase)
		var seen = {}
		for beat in 7:
			await physics_ticks(Beat.TICKS)
			var lanes = {}
			for burn in play.world.fire.burns:
				seen[burn.cell] = true
				if play.world.fire.flame_at(burn.centre(), play.world.tick):
					lanes[burn.cell.y] = true
			check(lanes.size() <= 4)
		cells.append(seen.size())
	check(cells[0] < cells[1] and cells[1] < cells[2], str(cells))


func test_its_fall_opens_the_exit():
	check(not play.world.passage.can_leave() and all_of("key").is_empty())
	boss.damage = boss.full_health - 1
	set_alight()
	charge(boss.position + Vector2.LEFT * 50.0)
	await until(func(): return times("boss_fall"))
	check(play.world.passage.can_leave())
	check_eq([play.boss_health(), play.restore(play.snapshot())], [-1.0, ""])
