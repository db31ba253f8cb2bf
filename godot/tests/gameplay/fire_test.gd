extends PlayCase
## Arcade's random fire.


func test_the_beat_is_warning_then_flame_then_clear():
	play.start(options(Run.Mode.ARCADE, 1, 1))
	await begin()
	var lengths = {"warning": 0, "flame": 0, "clear": 0}
	for tick in Ticks.of(7.2):
		await play.ticked
		var burns = play.world.fire.burns
		var warns = burns and play.world.tick < burns[0].erupts_at
		lengths["warning" if warns else "flame" if burns else "clear"] += 1
	check_eq(lengths.values(), [Ticks.of(1.2), Ticks.of(1.8), Ticks.of(4.2)])


func test_every_wave_is_fair_on_every_kind_of_floor():
	var random = RandomNumberGenerator.new()
	random.seed = 1
	for number in [41, 42, 43, 44]:
		var plan = play.climb.plan(3, number)
		var ground = Ground.new(plan.generate())
		var level = ground.level
		var cells = FireCells.new(ground)
		var spared = [level.start, level.exit] + level.keys.map(func(key): return key.at)
		for door in level.doors:
			spared.append_array(door.tiles)
		var solution = level.get_solution()
		var last: Array[Vector2i] = []
		for count in 12:
			var ball_tile = solution[random.randi_range(0, solution.size() - 1)]
			var wave = cells.choose(0.18, Ground.centre_of(ball_tile), last, random)
			check_near(wave.size() / float(cells.count()), 0.18, 0.02, plan.kind.name)
			for cell in wave:
				var tiles = Rect2i(cell - Vector2i.ONE, Vector2i(2, 2))
				check(ground.is_spot(cell), "on the floor")
				check(cell not in last, "not twice running")
				check(not tiles.grow(3).has_point(ball_tile), "not on or beside the ball")
				check(not spared.any(tiles.has_point), "not on a landmark")
				var beside = wave.filter(
					func(other): return other != cell and _is_next_to(cell, other)
				)
				check_eq(beside, [], "not connected")
			last = wave


func test_nothing_burns_when_no_cell_may():
	var cells = FireCells.new(Ground.new(drawn(box(8))))
	check_eq(cells.choose(0.18, Vector2(32, 32), [], RandomNumberGenerator.new()), [])


func test_a_warning_is_harmless_and_a_flame_costs_a_life():
	await enter(box(30), {}, Run.Mode.ARCADE)
	var heard = heard_sounds()
	play.ball.place(Vector2(176, 32))
	kindle(Vector2i(11, 2))
	await seconds_pass(1.15)
	check_eq(deaths, [])
	await seconds_pass(0.1)
	check_eq([deaths, play.run.lives], [["fire"], 2])
	check_eq(play.run.seconds_left(), play.run.seconds_allowed())
	check(&"fire_ignite" in heard and &"death_fire" in heard, str(heard))


func test_fire_hurts_a_ball_still_in_it_when_protection_ends():
	await enter(box(30), {}, Run.Mode.ARCADE)
	play.ball.place(Vector2(176, 32))
	play.run.protection = Ticks.of(1.0)
	play.world.fire.kindle(Vector2i(11, 2), play.world.tick, 0, Ticks.of(1.8))
	await seconds_pass(0.95)
	check_eq(deaths, [])
	await seconds_pass(0.1)
	check_eq(deaths, ["fire"])


func test_crossing_a_warning_pays_once_for_each_cell():
	await enter(box(30), {}, Run.Mode.ARCADE)
	for attempt in 3:
		play.ball.place(Vector2(150, 32), Vector2(216, 0))
		kindle(Vector2i(11, 2))
		await seconds_pass(0.6)
		play.world.fire.put_out()
		check_eq(play.run.score.points, play.run.rules.points[&"dodge"])


func test_dying_in_a_warning_is_no_crossing():
	await enter(box(30), {}, Run.Mode.ARCADE)
	kindle(Vector2i(10, 2))
	play.ball.place(Vector2(160, 32))
	await physics_ticks(3)
	check_eq(play.world.fire.crossing, Vector2i(10, 2))
	play.run.clock.left = 1
	await seconds_pass(1.0)
	check_eq([deaths, play.run.score.points], [["time"], 0])


func test_in_arcade_no_flame_can_be_caught():
	await enter(box(30), {}, Run.Mode.ARCADE)
	kindle(Vector2i(11, 2), 0.1)
	charge(Vector2(150, 32))
	await seconds_pass(0.3)
	check_eq([deaths, play.ball.is_lit()], [["fire"], false])


func test_a_warning_is_seen_and_heard():
	play.start(options(Run.Mode.ARCADE))
	await begin()
	var heard = heard_sounds()
	await until(func(): return play.world.fire.burns)
	await frames(2)
	check(&"fire_warning" in heard)
	var shown = play.stage.flames.shown.values().map(func(look): return look.position / 16.0)
	check_eq(shown, [Vector2(play.world.fire.burns[0].cell)])
	await until(func(): return play.world.fire.burns.is_empty())
	await frames(2)
	check_eq([play.stage.flames.shown.size(), play.stage.flames.scorches.marks.size()], [0, 1])
	await seconds_pass(Scorches.GLOW_SECONDS + Scorches.SECONDS + 0.1)
	check(play.stage.flames.scorches.marks.is_empty())


func _is_next_to(cell, other):
	var apart = (cell - other).abs()
	return mini(apart.x, apart.y) <= 2 and maxi(apart.x, apart.y) <= 3
