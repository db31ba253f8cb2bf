extends Node
## Measures the game, HUD included, on every recipe of the climb. Prints a JSON line per row: one
## for each boss, and one for the worst other floor. With `-- --all` every recipe has its rows,
## and with `-- --floors 4,17` every recipe of only those floors.
##
## Run it with `--fixed-fps 60`. Headless it gives times, and in a window draw calls.
## The time of a frame runs from its first physics tick to the last script's `_process`, less
## the bot's thinking; it leaves out drawing. Level 1 of Arcade is measured first, as a baseline.
## Each time is the least of several rounds, as whatever else the machine does only adds to it.

const PLAY = preload("res://game/6_play/play.tscn")
const HUD = preload("res://game/7_shell/hud/hud.tscn")
const ROUNDS = 5
const CHANGES = 7
const RELICS = 6
## Drawing is slow without a graphics card, so only one frame in so many is drawn.
const DRAW_EVERY = 20
const ARCADE_LEVELS = [12, 133]

var play: Play = PLAY.instantiate()
var arguments := OS.get_cmdline_user_args()
var is_drawn := DisplayServer.get_name() != "headless"
var frame_count := 600 if is_drawn else 1200
var frame_began := 0
var frame_ms = []
var draw_calls = []
## The best line so far of each row, by its work.
var lines = {}
## The measure of each row that is shown only if it is that measure's worst.
var measures = {}
var bot := TimedBot.new()


class TimedBot:
	extends RouteBot
	var spent := 0

	func steer(play):
		var began = Time.get_ticks_usec()
		var steering = super(play)
		spent += Time.get_ticks_usec() - began
		return steering


func _ready():
	process_priority = 1000
	var hud = HUD.instantiate()
	add_child(play)
	add_child(hud)
	hud.watch(play, true)
	get_tree().physics_frame.connect(_on_physics_frame)
	RenderingServer.render_loop_enabled = false
	for turn in 1 if is_drawn else ROUNDS:
		await _measure_all()
	_print_lines()
	get_tree().quit()


func _process(_delta):
	if frame_began:
		frame_ms.append((Time.get_ticks_usec() - frame_began - bot.spent) / 1000.0)
	frame_began = 0
	bot.spent = 0


func _on_physics_frame():
	if frame_began == 0:
		frame_began = Time.get_ticks_usec()


func _measure_all():
	await _measure(Run.Mode.ARCADE, 1)
	for number in range(1, play.climb.summit_floor() + 1):
		await _measure(Run.Mode.CLIMB, number)
		if play.climb.plan(0, number).kind.alternative:
			await _measure(Run.Mode.CLIMB, number, true)
	for number in ARCADE_LEVELS:
		await _measure(Run.Mode.ARCADE, number)


func _measure(mode, number, by_second_exit := false):
	var only = arguments.find("--floors")
	if only >= 0 and str(number) not in arguments[only + 1].split(","):
		return
	var change_ms = []
	play.bot = PlayCase.Hand.new()
	for change in 1 if is_drawn else CHANGES:
		var options = PlayCase.options(mode, change, number)
		options.relics.assign(Relics.names().slice(number, number + RELICS))
		play.start(options)
		change_ms.append(await _change_floor(by_second_exit))
	play.run.lives = 9
	await _frames(3)
	draw_calls.clear()
	_count_draw_calls()
	bot = TimedBot.new()
	play.bot = bot
	var recipe = play.plan().kind.resource_path.get_file().get_basename()
	var where = "%s on %d, %d×%d tiles" % [recipe, number, play.level.size.x, play.level.size.y]
	await play.ticked
	frame_ms.clear()
	while frame_ms.size() < frame_count and play.phase != Play.Phase.LEAVING:
		await _frames(1)
		if frame_ms.size() % DRAW_EVERY == 0:
			_count_draw_calls()
	if is_drawn:
		_record("Most draw calls", where, draw_calls.max(), "draw calls", 100)
		return
	_record("Script and physics a frame, median", where, _percentile(frame_ms, 0.5), "ms", 2)
	_record(
		"Script and physics a frame, 99th percentile", where, _percentile(frame_ms, 0.99), "ms", 2
	)
	_record("Change of floor, median", where, _percentile(change_ms, 0.5), "ms", 50)


func _record(what, where, ours, unit, limit):
	var line = {"work": "%s: %s" % [what, where], "ours": ours, "unit": unit, "limit": limit}
	line["peak_mib"] = snappedf(OS.get_static_memory_peak_usage() / 1048576.0, 0.1)
	if ours <= lines.get(line.work, line).ours:
		lines[line.work] = line
	var lists_all = "--all" in arguments or "--floors" in arguments
	if play.kind != "boss" and play.run.rules.steals_fire and not lists_all:
		measures[line.work] = what


func _print_lines():
	var worst = {}
	for line in lines.values():
		var row = measures.get(line.work, line.work)
		if line.ours >= worst.get(row, line).ours:
			worst[row] = line
	for line in worst.values():
		print(JSON.stringify(line, "", false))


func _count_draw_calls():
	if is_drawn:
		RenderingServer.force_draw()
		draw_calls.append(
			RenderingServer.get_rendering_info(
				RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME
			)
		)


## From the call until the tiles are laid, with the snapshot that a new floor saves.
func _change_floor(by_second_exit):
	await _frames(2)
	var began = Time.get_ticks_usec()
	play.run.took_second_exit = by_second_exit
	play.ascent.begin_floor(0, 0.0)
	JSON.stringify(play.snapshot())
	for layer in play.stage.masonry.find_children("*", "TileMapLayer", true, false):
		layer.update_internals()
	return (Time.get_ticks_usec() - began) / 1000.0


func _frames(count):
	for frame in count:
		await get_tree().process_frame


func _percentile(values, share):
	values.sort()
	return snappedf(values[mini(int(share * values.size()), values.size() - 1)], 0.01)
