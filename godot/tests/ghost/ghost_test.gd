extends "../storage/saved_play_case.gd"

var play: Play
var ghost: Ghost


func before_each():
	play = new_play(RouteBot.new())
	ghost = preload("res://game/7_shell/ghost/ghost.tscn").instantiate()
	play.add_child(ghost)


func begin(rival, first_floor := 1):
	ghost.watch(play, rival)
	play.bot = RouteBot.new()
	play.start(PlayCase.options(Run.Mode.ARCADE, 7, first_floor))


func test_the_ghost_retraces_the_best_run_floor_by_floor():
	var path = {}
	var note = func(): path[[play.run.floor_number, play.run.floor_ticks]] = play.ball.position
	play.ticked.connect(note)
	begin(null)
	await play.floor_started
	await roll(play, 240)
	check(not ghost.visible)
	play.ticked.disconnect(note)
	restart().record(Score.new("arcade", 7, 100, 2), ghost.recording)

	begin(restart().load_ghost("arcade", 7))
	var shown = {1: 0, 2: 0}
	while play.run.floor_number < 2 or play.run.floor_ticks < 260:
		await play.ticked
		if ghost.visible:
			shown[play.run.floor_number] += 1
			check_near(ghost.position, path[[play.run.floor_number, play.run.floor_ticks]], 3.0)
	check(shown[1] > 120 and shown[2] > 200, str(shown))
	check(not ghost.visible, "it is gone where its run ended")


func test_a_continued_run_goes_on_recording():
	begin(null, 3)
	await roll(play, 120)
	var start = ghost.recording.position_at(3, 0.0)
	restart().save_run(play.snapshot(), ghost.recording)
	var storage = restart()
	play.restore(storage.load_run())
	ghost.watch(play, null, storage.load_run_recording())
	await roll(play, 240)
	check_eq(ghost.recording.position_at(3, 0.0), start)
	check_near(ghost.recording.position_at(3, 2.0), play.ball.position, 3.0)


func test_the_setting_hides_the_ghost():
	var rival = GhostRun.new()
	begin(null)
	rival.record(1, 60.0, play.ball.position)
	begin(rival)
	check(ghost.visible)
	Settings.ghost = false
	await play.ticked
	check(not ghost.visible)


func test_a_ghost_is_hidden_on_a_floor_that_is_no_longer_its_own():
	begin(null, 3)
	await roll(play, 600)
	var rival = ghost.recording
	for run_seed in [8, 7]:
		ghost.watch(play, rival)
		play.start(PlayCase.options(Run.Mode.ARCADE, run_seed, 3))
		check_eq(ghost.visible, run_seed == 7)
