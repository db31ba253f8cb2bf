extends PlayCase
## Catching fire, the dash, and the devices that go with them.

const CELL = Vector2i(11, 2)


func test_a_ram_catches_a_fresh_flame_early_is_safe_and_late_burns():
	# The ball reaches the cell after about 0.1 s, and leaves it after 0.25 s.
	for case in [[0.6, "dodge"], [0.2, "catch"], [-0.2, "catch"], [-0.3, "lost_to_fire"]]:
		await enter(box(60))
		kindle(CELL, case[0])
		charge(Vector2(138, 32))
		await seconds_pass(0.5)
		var met = ["dodge", "catch", "lost_to_fire"].filter(times)
		check_eq([met, play.ball.is_lit()], [[case[1]], case[1] == "catch"], str(case))


func test_a_slow_ball_burns_even_in_a_fresh_flame():
	await enter(box(60))
	kindle(CELL, 0.1)
	play.ball.place(Vector2(176, 32))
	await seconds_pass(0.2)
	check_eq([deaths, play.ball.is_lit()], [["fire"], false])


func test_a_lit_ball_is_a_quarter_faster_for_four_seconds():
	await enter(box(120))
	add_thing("brazier", Vector2(100, 32))
	charge(Vector2(60, 32))
	await until(play.ball.is_lit)
	await until(func(): return play.wait == 0)
	await seconds_pass(3.9)
	check_near(play.ball.velocity().x, 1.25 * play.ball.tuning.top_speed, 1.0)
	await seconds_pass(0.15)
	check_eq([play.ball.is_lit(), times("flame_out")], [false, 1])


func test_a_brazier_ignores_a_slow_ball_and_takes_time_to_burn_again():
	await enter(box(30))
	var brazier = add_thing("brazier", Vector2(100, 32))
	play.ball.place(brazier.position)
	await seconds_pass(0.2)
	for expected in [1, 1]:
		play.ball.flame = 0
		charge(Vector2(70, 32))
		await seconds_pass(0.4)
		check_eq([times("light"), deaths], [expected, []])
	hand.vector = Vector2.ZERO
	await until(func(): return brazier.out_for == 0, 7.0)


func test_flames_and_kills_feed_a_lit_ball_which_scores_double():
	await enter(box(30))
	play.ball.place(Vector2(176, 32))
	play.ball.flame = 60
	kindle(CELL, -0.5)
	await physics_ticks(3)
	check(play.flame() > 0.99 and deaths.is_empty())
	play.ball.place(Vector2(300, 32))
	play.ball.flame = 60
	add_enemy("slime", Vector2(305, 32))
	await physics_ticks(3)
	check(play.ball.flame > 120)
	check_eq(
		play.run.score.points, 2 * (play.run.rules.points[&"kill"] + play.run.rules.points[&"coin"])
	)


func test_catching_fire_throws_the_enemies_around():
	await enter(box(30, 6))
	add_enemy("beetle", Vector2(176, 90), Vector2(176, 80))
	kindle(Vector2i(11, 4), 0.1)
	charge(Vector2(150, 56))
	await until(play.ball.is_lit)
	check_eq(times("kill"), 1)


func test_a_dash_rams_at_once_and_spends_the_flame_unless_it_is_on_the_beat():
	for late in [0, 12, 20, 36, 62]:
		await enter(box(30, 30))
		play.ball.place(Vector2(200, 300))
		await until(func(): return (play.world.tick + 1) % Beat.TICKS == late)
		set_alight()
		hand.vector = Vector2.UP
		play.steering.press_interact()
		await physics_ticks(6)
		check_near(play.ball.velocity(), Vector2.UP * play.ball.flame_tuning.dash_speed, 1.0)
		check(play.ball.ramming and play.ball.is_lit())
		await seconds_pass(0.3)
		check_eq(play.ball.is_lit(), late in [0, 12, 62], "%d ticks late" % late)


func test_the_button_opens_a_chest_only_when_unlit_and_never_dashes_then():
	await enter(box(30, 6))
	add_thing("chest", Vector2(168, 24))
	for is_lit in [true, false]:
		play.ball.place(Vector2(168, 52))
		play.ball.flame = 100 if is_lit else 0
		hand.vector = Vector2.RIGHT
		play.steering.press_interact()
		await physics_ticks(2)
		check_eq([times("chest_open"), play.ball.dash > 0], [int(not is_lit), is_lit])


func test_a_cracked_wall_stops_a_ram_and_gives_way_to_fire_for_good():
	var first = {"kind": "cracked_wall", "at": [12, 1], "solid": true}
	var markers = [first.merged({"data": {"size": [1, 2]}}), first.merged({"at": [12, 2]}, true)]
	await enter(box(30), {"markers": markers})
	charge(Vector2(150, 32))
	await seconds_pass(0.6)
	check(play.ball.position.x < 192.0)
	charge(Vector2(150, 32))
	set_alight()
	await until(func(): return play.ball.position.x > 200.0)
	check(play.ball.velocity().x > 200.0, "it keeps its speed")
	check_eq(all_of("cracked_wall"), [])


func test_a_boost_strip_hurls_the_ball_along_and_lets_it_pass_against():
	await enter(box(60))
	var strip = add_thing("boost_strip", Vector2(300, 32), {"heading": [1, 0]})
	charge(Vector2(350, 32), Vector2.LEFT)
	await until(func(): return play.ball.position.x < 250.0)
	check_eq(times("boost"), 0)
	hand.vector = Vector2.RIGHT
	await until(func(): return times("boost"))
	check_near(play.ball.velocity().x, strip.speed, 10.0)


func test_vents_erupt_on_the_beat_after_a_whole_warning_and_leave_time_to_pass():
	play.start(options(Run.Mode.CLIMB, 3, 2))
	await begin()
	play.run.protection = Ticks.of(100.0)
	play.ball.place(all_of("vents")[0].position)
	var eruptions = {}
	for beat in 14:
		await physics_ticks(Beat.TICKS)
		for burn in play.world.fire.burns:
			check_eq(burn.erupts_at % Beat.TICKS, 0)
			check_eq(burn.erupts_at - burn.warns_at, Ticks.of(1.2))
			eruptions.get_or_add(burn.cell, {})[burn.erupts_at] = true
	for cell in all_of("vents")[0].cells:
		check_eq(eruptions[cell].keys()[1] - eruptions[cell].keys()[0], Ticks.of(3.6))
