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
	check_eq([deaths, play.stage.enemies.living.size()], [["slime"], 1])


func test_a_fast_ball_destroys_it_with_a_hit_stop_and_rolls_on():
	await enter(box(30))
	add_enemy("slime", Vector2(200, 32))
	hand.vector = Vector2.RIGHT
	await until(func(): return play.stage.enemies.living.is_empty())
	await physics_ticks(2)
	var at = play.ball.position
	await physics_ticks(2)
	check_eq(play.ball.position, at, "hit-stop")
	await seconds_pass(0.1)
	check(play.ball.ramming and play.ball.position.x > at.x)
	check_eq([deaths, play.run.score.kills, play.run.score.points], [[], 1, 100])


func test_the_run_up_that_a_patrol_leaves_is_enough_from_rest():
	await enter(box(30))
	add_enemy("slime", Vector2(200 + EnemyPosts.RUN_UP * 16, 32))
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


func test_a_bat_sleeps_while_the_way_is_long_and_then_chases_round_walls():
	await enter(HAIRPIN, {"start": [12, 5]})
	var bat = add_enemy("bat", Vector2(104, 40))
	play.ball.place(Vector2(104, 72))
	await seconds_pass(1.0)
	check_eq(bat.state, &"resting", "two tiles away through the wall")
	play.ball.place(Vector2(56, 72))
	while deaths.is_empty() and play.run.floor_ticks < 600:
		await physics_ticks()
		check(play.level.is_walkable(Ground.tile_at(bat.position)))
	check_eq(deaths, ["bat"])


func test_every_enemy_is_slower_than_a_ramming_ball():
	for scene in play.stage.enemies.scenes.values():
		var enemy = scene.instantiate()
		var tuning = play.ball.tuning
		check(enemy.tuning.speed * play.climb.peak_pace < tuning.top_speed * tuning.ram_until)
		enemy.free()


func test_a_bat_that_is_left_behind_goes_home():
	await enter(box(60))
	var bat = add_enemy("bat", Vector2(200, 24))
	play.ball.place(Vector2(280, 32))
	await until(func(): return bat.position.x > 220.0)
	play.ball.place(Vector2(600, 32))
	await until(func(): return bat.state == &"resting")
	check_eq(bat.position, Vector2(200, 24))


func test_fire_kills_enemies():
	await enter(box(30))
	add_enemy("slime", Vector2(176, 32))
	light(Vector2i(11, 2))
	await seconds_pass(1.1)
	check_eq(play.stage.enemies.living.size(), 1)
	await seconds_pass(0.2)
	check_eq([play.stage.enemies.living.size(), play.run.score.points], [0, 0])


func test_a_shield_takes_one_hit():
	await enter(box(30))
	play.run.shield = true
	play.ball.place(Vector2(200, 32))
	add_enemy("slime", Vector2(205, 32))
	await seconds_pass(1.0)
	check_eq([deaths, play.run.shield], [[], false])
	await seconds_pass(1.0)
	check_eq(deaths, ["slime"])


func test_an_idle_ball_survives_ten_seconds_after_a_respawn_whatever_is_near():
	await enter(box(12, 12))
	var start = play.stage.doors.checkpoint
	play.stage.fire.share = 1000
	play.stage.fire.clear_ticks = 1
	add_enemy("slime", start + Vector2(40, 0), start - Vector2(8, 0))
	for turn in 6:
		var at = start + Vector2.from_angle(-turn * 0.3) * (6 + turn * 8)
		add_enemy("bat" if turn % 2 else "mimic", at).wake(0)
	play.run.clock.left = 1
	await play.died
	await seconds_pass(11.0)
	check_eq([deaths, play.ball.position], [["time"], start])


func test_an_idle_ball_survives_at_checkpoints_of_the_worst_floors():
	for number in [62, 65]:
		play.start(options(Run.Mode.CLIMB, 2, number))
		await begin()
		var checkpoint = play.stage.doors.checkpoint
		for visit in 3:
			if visit > 0:
				checkpoint = play.stage.doors.shut_doors[0].position
				play.stage.doors.held.append(play.stage.doors.shut_doors[0].key.id)
			deaths.clear()
			play.run.lives = 3
			play.ball.place(checkpoint)
			play.run.clock.left = 5
			await seconds_pass(11.0)
			check_eq([deaths, play.ball.position], [["time"], checkpoint])


func test_enemies_cannot_push_the_ball_through_a_wall():
	await enter(HAIRPIN, {"markers": [{"kind": "mimic", "at": [12, 5]}]})
	play.run.protection = Ticks.of(10.0)
	play.ball.place(Vector2(197, 71))
	for count in 8:
		add_enemy("bat", Vector2(150 - count * 4, 88)).wake(0)
		add_enemy("slime", Vector2(190 - count, 88), Vector2(200, 68))
	for tick in Ticks.of(4.0):
		hand.vector = Vector2(0.3, 0.3 if tick < 60 else -0.3)
		await physics_ticks()
		check(Rect2(16, 70, 186, 20).has_point(play.ball.position), str(play.ball.position))
	check_eq(play.stage.pickups.chests, [], "the mimic threw the ball too")
