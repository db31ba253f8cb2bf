extends Node
## Measures the game, HUD included, on the largest floor of each kind. Prints a JSON line per row.
##
## Run it with `--fixed-fps 60`. Headless it gives times, and in a window draw calls.
## The time of a frame runs from its first physics tick to the last script's `_process`, less
## the bot's thinking; it leaves out drawing. Level 1 of Arcade is measured first, as a baseline.

const PLAY = preload("res://game/6_play/play.tscn")
const HUD = preload("res://game/7_shell/hud/hud.tscn")
## The boss; then, past every cap, a cave, a dungeon, a maze and a vault.
const LARGEST_FLOORS = [4, 101, 102, 103, 104]
const CHANGES = 9
const ARCADE_LEVELS = [12, 133]

var play: Play = PLAY.instantiate()
var frame_count := 1200 if DisplayServer.get_name() == "headless" else 300
var frame_began := 0
var frame_ms = []
var draw_calls = []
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
	await _measure("baseline, Arcade level", Run.Mode.ARCADE, 1)
	for number in LARGEST_FLOORS:
		await _measure("Climb floor", Run.Mode.CLIMB, number)
	for number in ARCADE_LEVELS:
		await _measure("Arcade level", Run.Mode.ARCADE, number)
	get_tree().quit()


func _process(_delta):
	if frame_began:
		frame_ms.append((Time.get_ticks_usec() - frame_began - bot.spent) / 1000.0)
		draw_calls.append(Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME))
	frame_began = 0
	bot.spent = 0


func _on_physics_frame():
	if frame_began == 0:
		frame_began = Time.get_ticks_usec()


func _measure(row, mode, number):
	var change_ms = []
	play.bot = PlayCase.Hand.new()
	for change in CHANGES:
		change_ms.append(await _change_floor(PlayCase.options(mode, change, number)))
	play.bot = bot
	play.run.lives = 9
	await _frames(3)
	draw_calls.clear()
	await _frames(3)
	var overview_calls = draw_calls.max()
	var where = (
		"%s %d, a %s of %d×%d tiles"
		% [row, number, play.kind, play.level.size.x, play.level.size.y]
	)
	await play.ticked
	frame_ms.clear()
	draw_calls.clear()
	while frame_ms.size() < frame_count and play.phase != Play.Phase.LEAVING:
		await _frames(1)
	if overview_calls:
		_print("Most draw calls", where, maxf(overview_calls, draw_calls.max()), "draw calls", 100)
		return
	_print("Script and physics a frame, median", where, _percentile(frame_ms, 0.5), "ms", 2)
	_print(
		"Script and physics a frame, 99th percentile", where, _percentile(frame_ms, 0.99), "ms", 2
	)
	_print("Change of floor, median", where, _percentile(change_ms, 0.5), "ms", 50)


func _print(what, where, ours, unit, limit):
	var line = {"work": "%s: %s" % [what, where], "ours": ours, "unit": unit, "limit": limit}
	line["peak_mib"] = snappedf(OS.get_static_memory_peak_usage() / 1048576.0, 0.1)
	print(JSON.stringify(line, "", false))


## From the call until the tiles are laid, with the snapshot that a new floor saves.
func _change_floor(options):
	await _frames(2)
	var began = Time.get_ticks_usec()
	play.start(options)
	JSON.stringify(play.snapshot())
	for layer in play.find_children("*", "TileMapLayer", true, false):
		layer.update_internals()
	return (Time.get_ticks_usec() - began) / 1000.0


func _frames(count):
	for frame in count:
		await get_tree().process_frame


func _percentile(values, share):
	values.sort()
	return snappedf(values[mini(int(share * values.size()), values.size() - 1)], 0.01)
