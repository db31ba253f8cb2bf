extends PlayCase


func before_each():
	super()
	await enter(box(60))
	play.bot = null


func test_a_run_is_marked_once_an_assist_is_used():
	await physics_ticks(2)
	check(not play.run.assisted)
	Settings.low_inertia = true
	await physics_ticks(2)
	Settings.reset()
	await physics_ticks(2)
	check(play.run.assisted)


func test_half_speed_halves_play_but_not_the_pause_screen():
	Settings.game_speed = 0.5
	await frames(2)
	var before = play.run.floor_ticks
	await frames(60)
	check_near(play.run.floor_ticks - before, 60, 1)
	check_near(get_physics_process_delta_time(), Ticks.STEP, 0.00001)
	get_tree().paused = true
	check_eq(Engine.time_scale, 1.0)
	get_tree().paused = false
	check_eq(Engine.time_scale, 0.5)
	play.free()
	check_eq([Engine.time_scale, Engine.physics_ticks_per_second], [1.0, 120])


func test_a_longer_clock_doubles_it_and_turning_it_off_is_never_fatal():
	var normal = play.run.seconds_allowed()
	Settings.clock = Settings.Clock.LONGER
	check_eq(play.run.seconds_allowed(), 2.0 * normal)
	play.run.clock.left = 200
	Settings.clock = Settings.Clock.NORMAL
	check_eq(play.run.clock.left, 100)


func test_with_no_clock_time_never_runs_out_and_pays_nothing():
	Settings.clock = Settings.Clock.NONE
	play.run.clock.left = 2
	await seconds_pass(1.0)
	check_eq([deaths, play.run.has_clock(), play.run.clear_floor()], [[], false, 0])


func test_no_change_of_the_clock_raises_what_the_exit_pays():
	var fair = play.run.clock.paid_seconds()
	Settings.clock = Settings.Clock.NONE
	await seconds_pass(5.0)
	for clock in [Settings.Clock.NORMAL, Settings.Clock.LONGER]:
		Settings.clock = clock
		check(play.run.clock.paid_seconds() <= fair - 5, str(clock))


func test_a_low_inertia_ball_stops_in_half_the_distance():
	var coasted = []
	for low in [false, true]:
		Settings.low_inertia = low
		play.ball.place(Vector2(100, 32), Vector2(216, 0))
		await seconds_pass(2.0)
		coasted.append(play.ball.position.x - 100.0)
	check(coasted[1] < coasted[0] / 2.0, str(coasted))


func test_shake_and_flashes_can_be_turned_off():
	for on in [false, true]:
		Settings.shake = float(on)
		Settings.flashes = on
		play.feedback.show_event(PlayEvent.new(&"death_fire", play.ball.position))
		await frames(2)
		check_eq(play.camera.offset != Vector2.ZERO, on, "shake")
		check_eq(play.feedback.effects.get_node("Screen/Flash").visible, on, "flash")


func test_a_bot_plays_without_assists():
	Settings.game_speed = 0.5
	Settings.clock = Settings.Clock.NONE
	play.bot = hand
	await physics_ticks(2)
	check_eq([Engine.time_scale, play.run.has_clock(), play.run.assisted], [1.0, true, false])
