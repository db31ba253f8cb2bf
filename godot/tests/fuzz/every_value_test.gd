extends GameCase
## Sets each value of the sample runs to its extremes in turn, and continues each run that still
## opens in the whole game, with its HUD and screens. EVERY_VALUE=1 leaves no case out.

const Mutator = preload("mutator.gd")
const ErrorLog = preload("../runner/error_log.gd")

const RUNS = "res://tests/storage/format_2/runs"
const ONE_CASE_IN = 12
## Tried in this order, until one opens.
const HIGHEST = [1 << 50, 100_000, 1000, 100, 9, 2]
const LOWEST = [-100_000, -100, -1, 0, 1]
## What these fields do depends on the moment of the save, so each sample has them changed.
const OF_THE_MOMENT = [
	".phase",
	".floor.kind",
	".run.mode",
	".run.floor_number",
	".run.is_at_forge",
	".run.offer",
	".run.story",
	".run.story[].floor",
]

var errors = ErrorLog.new()


func _enter_tree():
	OS.add_logger(errors)


func _exit_tree():
	OS.remove_logger(errors)


## Lists of values. Of each list, the first that opens is played.
static func extremes(value) -> Array:
	if value is bool:
		return [[not value]]
	if value is float:
		return [HIGHEST, LOWEST]
	if value is String:
		return [[""], ["unknown", "choosing", "arcade", "maze"]]
	return [[[]], [value + value]] if value is Array else [[{}]]


func test_a_run_with_any_value_at_an_extreme_is_refused_or_plays_on_and_saves_again():
	frame_limit = 1_000_000
	await launch()
	var every = 1 if OS.has_environment("EVERY_VALUE") else ONE_CASE_IN
	var case = OS.get_environment("FUZZ_SEED").to_int()
	var is_table = RegEx.create_from_string(r"\.(in_run|on_floor|counts|deadlines)\.")
	var done = {}
	for file in DirAccess.get_files_at(RUNS):
		var game = JSON.parse_string(FileAccess.get_file_as_string(RUNS.path_join(file))).game
		var places = Mutator.places_in(game)
		for path in places:
			# One entry of a table stands for all.
			var field = path.get_basename() if is_table.search(path) else path
			field += file if path in OF_THE_MOMENT else ""
			if done.has(field):
				continue
			done[field] = true
			for values in extremes(places[path][-1][0][places[path][-1][1]]):
				case += 1
				if case % every == 0:
					await try(game, places[path][-1], values, "%s %s" % [file, path])


func test_a_run_whose_counts_are_all_at_their_highest_saves_again():
	await launch()
	for file in DirAccess.get_files_at(RUNS):
		var game = JSON.parse_string(FileAccess.get_file_as_string(RUNS.path_join(file))).game
		var run = game.run
		run.total_ticks = Fields.MAX_COUNT
		run.adaptation.floor_deaths = Fields.MAX_COUNT
		game.feats.lit_ticks = Fields.MAX_COUNT
		game.floor.merge({"tick": Fields.MAX_COUNT, "chain": Fields.MAX_COUNT}, true)
		game.build.map(func(state): state.charge = Fields.MAX_COUNT)
		check_eq(SavedRun.problem(game), "", file)
		await play_on(game, file)


func test_a_lit_ball_at_the_forge_is_offered_a_dash():
	await launch()
	var game = JSON.parse_string(FileAccess.get_file_as_string(RUNS.path_join("forge.json"))).game
	game.ball.flame = Ticks.of(4.0)
	await play_on(game, "lit")
	check_eq(main.hud.get_node("%ActionText").text, "Dash")


func try(game, place, values, where):
	var good = place[0][place[1]]
	for value in values:
		place[0][place[1]] = value
		var changed = JSON.parse_string(JSON.stringify(game, "", false, true))
		if SavedRun.problem(changed) == "":
			where += " = " + str(value).left(40)
			await play_on(changed, where)
			break
	place[0][place[1]] = good
	check_eq(errors.take().slice(0, 1), PackedStringArray(), where)


func play_on(game, where):
	main.storage.save_run(game)
	await request(MenuScreen.Request.CONTINUE)
	await request(MenuScreen.Request.RESUME)
	await roll(Beat.TICKS + 8)
	main.session.save()
	if main.storage.has_run():
		check_eq(SavedRun.problem(main.storage.load_run()), "", where)
	while main.changing:
		await frames()


func request(what):
	main.screens.requested.emit(what)
	while main.changing:
		await frames()
	await frames(2)
