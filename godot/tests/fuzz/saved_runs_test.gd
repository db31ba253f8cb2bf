extends "fuzz_case.gd"

const CASES = 150
const TICKS = 40


## The samples, and saves from the middle of a floor of each kind.
func good_saves(play):
	var saves = [sample("run.json")]
	for file in DirAccess.get_files_at("res://tests/storage/format_2/runs"):
		saves.append(sample("runs/" + file, 2))
	for number in range(1, 5):
		play.bot = RouteBot.new()
		var first_floor = number + 4 * mutator.pick([0, 1])
		play.start(PlayCase.options(Run.Mode.CLIMB, mutator.random.randi(), first_floor))
		var until = mutator.random.randi_range(1, 600)
		while play.run.total_ticks < until and play.can_save():
			await physics_ticks(1)
		restart().save_run(play.snapshot())
		saves.append(text_of("run.json"))
	return saves


func test_a_damaged_run_is_refused_or_plays_on_and_saves_again():
	var play = new_play()
	var saves = await good_saves(play)
	play.bot = null
	# The test steers, in place of the player's devices.
	play.get_node("PlayerInput").enabled = false
	var played = 0
	for case in CASES:
		var storage = restart_damaged("run.json", mutator.pick(saves))
		var input = text_of(
			"run.json.damaged-1" if "RECOVERED run.json" in problems else "run.json"
		)
		if problems.is_empty():
			played += 1
			check_eq(play.restore(storage.load_run()), "", input)
			play.steering.vector = Vector2.from_angle(mutator.random.randf() * TAU)
			play.steering.press_interact()
			await physics_ticks(TICKS)
			if play.can_save():
				check_eq(Snapshot.problem(play.snapshot()), "", input)
		if not survived(input):
			return
	check(played > 0 and played < CASES, "both outcomes are reached")
