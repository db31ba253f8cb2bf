extends PlayCase

const HAIRPIN = [
	"##############",
	"#............#",
	"#............#",
	"#..###########",
	"#............#",
	"#............#",
	"##############",
]


func test_a_slow_ball_loses_a_life_to_a_slime():
	await enter(box(30))
	add_enemy("slime", Vector2(200, 32))
	hand.vector = Vector2(0.55, 0)
	await until(func(): return deaths)
	var clock = play.run.clock.left
	hand.vector = Vector2.ZERO
	await seconds_pass(1.0)
	check_eq([deaths, play.run.lives, all_of("slime").size()], [["slime"], 3, 1])
	check_eq(play.phase, Play.Phase.ROLLING)
	check_near(play.ball.position.x, 145.0, 10.0, "knocked back, and not sent back")
	check(play.run.protection > 0 and play.run.clock.left < clock)


func test_a_fast_ball_strikes_it_with_a_hit_stop_and_rolls_on():
	await enter(box(30))
	add_enemy("slime", Vector2(200, 32))
	hand.vector = Vector2.RIGHT
	await until(func(): return times("ram"))
	await physics_ticks(1)
	var at = play.ball.position
	await physics_ticks(2)
	check_eq(play.ball.position, at, "hit-stop")
	await seconds_pass(0.1)
	check(play.ball.ramming and play.ball.position.x > at.x)
	check_eq(
		[deaths, play.run.score.kills, play.run.score.points],
		[[], 1, play.run.rules.points[&"kill"] + play.run.rules.points[&"coin"]]
	)


func test_the_run_up_that_a_patrol_leaves_is_enough_from_rest():
	await enter(box(30))
	add_enemy("slime", Vector2(200 + Plot.RUN_UP * 16, 32))
	play.ball.place(Vector2(200, 32))
	hand.vector = Vector2.RIGHT
	await seconds_pass(1.0)
	check_eq([deaths, play.run.score.kills], [[], 1])


func test_a_slime_patrols_between_two_points():
	await enter(box(30))
	var slime = add_enemy("slime", Vector2(200, 32), Vector2(232, 32))
	await until(func(): return slime.position.x == 232.0)
	await until(func(): return slime.position.x == 200.0)
	check_eq(slime.position.y, 32.0)


func test_every_enemy_is_slower_than_a_ramming_ball():
	for kind in ThingKinds.names():
		var thing = ThingKinds.create(kind)
		var tuning = play.ball.tuning
		if thing is Enemy:
			check(thing.tuning.speed * play.climb.peak_pace < tuning.top_speed * tuning.ram_until)
		thing.free()


func test_an_enemy_says_what_its_scene_lacks():
	var slime = ThingKinds.create("slime")
	check_eq(slime.problem(), "")
	slime.acts = false
	check("Acts" in slime.problem())
	slime.tuning = null
	check("Tuning" in slime.problem())
	slime.get_node("Sprite").name = "Picture"
	check('"Sprite"' in slime.problem())
	slime.free()


func test_fire_that_the_player_did_not_cause_kills_for_no_pay():
	await enter(box(30))
	add_enemy("slime", Vector2(176, 32))
	kindle(Vector2i(11, 2))
	await seconds_pass(1.1)
	check_eq(all_of("slime").size(), 1)
	await seconds_pass(0.2)
	check_eq([all_of("slime").size(), play.run.score.points], [0, 0])


func test_a_shield_takes_one_hit():
	await enter(box(30))
	play.run.shield = true
	play.ball.place(Vector2(200, 32))
	add_enemy("slime", Vector2(205, 32))
	await seconds_pass(1.0)
	check_eq([deaths, play.run.shield], [[], false])
	await seconds_pass(1.0)
	check_eq(deaths, ["slime"])


func test_one_slime_fells_a_row_and_each_link_pays_more():
	await enter(box(30))
	for index in 3:
		add_enemy("slime", Vector2(200 + 60 * index, 32))
	var paid = []
	play.happened.connect(func(event): paid.append([event.name, event.count]))
	charge(Vector2(170, 32))
	await until(func(): return times("ram"))
	hand.vector = Vector2.LEFT
	await until(func(): return all_of("slime").is_empty())
	check_eq([times("ram"), times("cannon"), times("best_chain")], [1, 2, 3])
	var kills = paid.filter(func(pair): return pair[0] == &"kill")
	check_eq(kills.map(func(pair): return pair[1]), [1, 2, 3])


func test_a_flying_enemy_stays_within_the_walls_and_dies_in_fire():
	await enter(box(12, 6))
	for turn in 12:
		var slime = add_enemy("slime", Vector2(120, 64))
		var heading = Vector2.from_angle(turn * 0.55)
		slime.touch(Blow.made(slime.position - heading * 9.0, heading, false))
	while all_of("slime"):
		for slime in all_of("slime"):
			check(play.level.is_walkable(Ground.tile_at(slime.position)))
		await physics_ticks()
	kindle(Vector2i(10, 4), 0.0)
	add_enemy("slime", Vector2(100, 64)).touch(Blow.made(Vector2(90, 64), Vector2.RIGHT, false))
	await seconds_pass(0.3)
	check_eq([times("roast"), all_of("slime")], [1, []])


func test_a_flying_enemy_opens_a_chest_and_spills_a_brazier_whose_fire_pays():
	await enter(box(30, 8))
	add_thing("chest", Vector2(232, 24))
	add_thing("brazier", Vector2(224, 96))
	for height in [24, 96]:
		var slime = add_enemy("slime", Vector2(160, height))
		slime.touch(Blow.made(Vector2(150, height), Vector2.RIGHT, false))
	await until(func(): return all_of("slime").is_empty())
	check_eq([times("chest_open"), times("spill"), times("kill")], [1, 1, 2])
	add_enemy("slime", Vector2(224, 128))
	play.ball.place(Vector2(120, 96))
	await until(func(): return all_of("slime").is_empty())
	check_eq(times("kill"), 3)


func test_a_beetle_turns_a_ram_from_the_front_but_not_from_behind_or_with_fire():
	for case in [[100, false, 0], [400, false, 1], [100, true, 1]]:
		await enter(box(30))
		add_enemy("beetle", Vector2(250, 32), Vector2(case[0], 32))
		charge(Vector2(200, 32))
		if case[1]:
			set_alight()
		await until(func(): return times("ram") or times("rebound"))
		hand.vector = Vector2.ZERO
		await seconds_pass(0.4)
		check_eq([times("ram"), times("rebound"), deaths], [case[2], 1 - case[2], []], str(case))


func test_enemies_cannot_push_the_ball_through_a_wall():
	await enter(HAIRPIN, {"markers": [{"kind": "mimic", "at": [12, 5]}]})
	play.run.protection = Ticks.of(10.0)
	play.ball.place(Vector2(197, 71))
	for count in 8:
		add_enemy("bat", Vector2(150 - count * 4, 88)).wake()
		add_enemy("slime", Vector2(190 - count, 88), Vector2(200, 68))
	for tick in Ticks.of(4.0):
		hand.vector = Vector2(0.3, 0.3 if tick < 60 else -0.3)
		await physics_ticks()
		check(Rect2(16, 70, 186, 20).has_point(play.ball.position), str(play.ball.position))
	check(not all_of("mimic")[0].is_posing, "the mimic threw the ball too")
