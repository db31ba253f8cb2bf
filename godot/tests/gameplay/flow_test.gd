extends PlayCase
## Lives, the clock, pause and the exit, in the running game.


func test_nothing_moves_before_the_first_input():
	play.start(options(Run.Mode.CLIMB, 1, 7))
	await physics_ticks(4)
	await until(func(): return play.wait == 0)
	var before = play.snapshot()
	await seconds_pass(3.0)
	check_eq(play.snapshot(), before)
	hand.vector = Vector2.UP
	await physics_ticks(2)
	check(play.run.seconds_left() < play.run.seconds_allowed())


func test_a_direction_held_over_from_the_last_floor_waits_for_the_overview():
	hand.vector = Vector2.UP
	play.start(options(Run.Mode.ARCADE))
	await seconds_pass(1.0)
	check_eq(play.phase, Play.Phase.READY)
	await seconds_pass(0.5)
	check_eq(play.phase, Play.Phase.ROLLING)


func test_in_arcade_a_time_out_costs_a_life_whatever_protects_the_ball():
	await enter(box(30), {}, Run.Mode.ARCADE)
	play.run.shield = true
	play.run.protection = 100
	play.run.clock.left = 10
	await physics_ticks(11)
	check_eq([deaths, play.run.lives, play.run.shield], [["time"], 2, true])
	check_eq(play.run.seconds_left(), play.run.seconds_allowed())


func test_control_is_back_at_the_start_within_a_second_with_two_of_protection():
	await enter(box(30), {}, Run.Mode.ARCADE)
	var start = play.world.safe_ground
	play.ball.place(Vector2(300, 32))
	play.run.clock.left = 1
	await play.died
	await until(func(): return play.phase == Play.Phase.ROLLING, 0.95)
	check_eq(play.ball.position, start)
	check_eq(play.run.protection, Ticks.of(2.0))


func test_the_last_life_ends_the_run():
	await enter(box(30), {}, Run.Mode.ARCADE)
	var events = []
	play.floor_finished.connect(func(report): events.append(report.cleared))
	play.run_ended.connect(func(result): events.append(result.cause))
	for life in 3:
		check_eq(events, [])
		play.run.clock.left = 1
		await seconds_pass(1.0)
	check_eq(events, [false, "time"])
	check_eq([play.phase, play.run.lives, play.can_save()], [Play.Phase.OVER, 0, false])


func test_the_exit_leads_to_a_larger_maze_and_keeps_the_lives():
	play.start(options(Run.Mode.ARCADE))
	await begin()
	var reports = []
	play.floor_finished.connect(reports.append)
	play.run.lives = 2
	play.ball.place(play.exit_position())
	await play.floor_started
	check_eq([reports.size(), reports[0].cleared, reports[0].width], [1, true, 13])
	check_eq([play.run.floor_number, play.level.size, play.run.lives], [2, Vector2i(22, 22), 2])
	check_eq([play.phase, play.ball.position], [Play.Phase.READY, Vector2(32, 320)])
	check(play.run.score.points > 0)


func test_each_floor_and_each_death_is_a_save_point():
	var phases = []
	play.save_point.connect(func(): phases.append(play.snapshot().phase))
	play.start(options(Run.Mode.ARCADE))
	await begin()
	play.run.clock.left = 1
	await physics_ticks(3)
	check_eq(phases, ["ready", "dying"])


func test_a_pause_stops_everything():
	play.bot = RouteBot.new()
	play.start(options(Run.Mode.CLIMB, 1, 7))
	await until(func(): return play.run.floor_ticks > 150)
	await frames()
	get_tree().paused = true
	var before = play.snapshot()
	await frames(60)
	check_eq(play.snapshot(), before)
	get_tree().paused = false
	await frames(2)
	check(play.snapshot().run.clock.left < before.run.clock.left)


func test_releasing_one_key_does_not_cancel_another():
	await enter(box(30, 30))
	play.bot = null
	await _keys({KEY_RIGHT: true, KEY_D: true, KEY_W: true})
	check_near(play.steering.vector, Vector2(1, -1).normalized(), 0.001)
	await _keys({KEY_D: false})
	check_near(play.steering.vector, Vector2(1, -1).normalized(), 0.001)
	await _keys({KEY_W: false})
	check_eq(play.steering.vector, Vector2.RIGHT)
	await _keys({KEY_RIGHT: false})


func test_no_key_sticks_across_a_pause():
	await enter(box(30, 30))
	play.bot = null
	await _keys({KEY_RIGHT: true})
	check(play.ball.velocity().x > 0.0)
	get_tree().paused = true
	await _keys({KEY_RIGHT: false})
	get_tree().paused = false
	await seconds_pass(2.0)
	check_eq([play.steering.vector, play.ball.velocity()], [Vector2.ZERO, Vector2.ZERO])


func test_adaptation_eases_the_next_floor_unless_it_is_turned_off():
	var clocks = []
	for adapts in [false, true]:
		Settings.adaptation = adapts
		play.start(options(Run.Mode.CLIMB, 1, 5))
		await begin()
		play.run.adaptation.floor_deaths = 2
		play.run.clock.left = 1
		play.ball.place(play.exit_position())
		await play.floor_started
		clocks.append(play.run.seconds_allowed())
	check(clocks[1] > clocks[0] * 1.08, str(clocks))


func test_the_next_floor_waits_while_it_is_held_back_and_that_can_be_saved():
	play.between_floors.connect(func(): play.is_held = true)
	await enter(box(30))
	play.ball.place(play.exit_position())
	await seconds_pass(3.0)
	check_eq([play.phase, play.run.floor_number], [Play.Phase.BETWEEN, 1])
	check_eq(play.restore(play.snapshot()), "")
	await physics_ticks(5)
	check_eq(play.phase, Play.Phase.BETWEEN, "whoever holds it is asked again")
	play.is_held = false
	await physics_ticks(2)
	check_eq([play.phase, play.run.floor_number], [Play.Phase.READY, 2])


func test_half_of_the_spare_time_carries_over_up_to_ninety_seconds():
	var clocks = []
	for spare in [0.0, 20.0, 500.0]:
		await enter(box(30))
		play.run.clock.begin(Ticks.of(spare + 0.5))
		play.ball.place(play.exit_position())
		await play.floor_started
		clocks.append(play.run.seconds_allowed())
	check_near(clocks[1] - clocks[0], 10.0, 0.01)
	check_near(clocks[2], 90.0, 0.01)


func test_a_lesson_has_subjects_until_it_is_learnt():
	var learned = []
	play.lesson_learned.connect(learned.append)
	await enter(box(30))
	add_enemy("slime", Vector2(200, 32))
	check_eq(play.lesson_subjects("ram"), [Vector2(200, 32)])
	hand.vector = Vector2.RIGHT
	await until(func(): return times("ram"))
	check_eq([learned, play.lesson_subjects("ram")], [["roll", "ram"], []])


func test_a_floor_runs_alone():
	play.free()
	var alone = load("res://game/7_shell/one_floor/one_floor.tscn").instantiate()
	add_child(alone)
	play = alone.get_node("Play")
	play.bot = RouteBot.new()
	var level = play.level.to_json()
	await play.floor_started
	check_eq([play.run.floor_number, play.level.to_json()], [8, level])


func _keys(states):
	for key in states:
		var event = InputEventKey.new()
		event.physical_keycode = key
		event.pressed = states[key]
		Input.parse_input_event(event)
	await frames(4)
