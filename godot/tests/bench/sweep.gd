extends Node
## Lets a bot play many seeds in one process, and prints a JSON line for each run.
##
## After `--`: `--bot route|novice`, `--mode arcade|climb`, `--seeds N`, `--first-seed N`,
## `--floors N` and `--first-floor N`. `--endurance` gives lost lives back, and prints the memory
## in use after each floor; `--fixed` turns adaptation off.

const PLAY = preload("res://game/6_play/play.tscn")
const STUCK_AFTER_DEATHS = 30

var settings = {
	"bot": "route", "mode": "climb", "seeds": 1, "first-seed": 1, "floors": 12, "first-floor": 1
}
var arguments := OS.get_cmdline_user_args()
var play: Play = PLAY.instantiate()
var reports = []
var deaths = []
var is_over := false


func _ready():
	for setting in settings:
		var index = arguments.find("--" + setting)
		if index >= 0:
			settings[setting] = type_convert(arguments[index + 1], typeof(settings[setting]))
	Engine.max_physics_steps_per_frame = Ticks.PER_SECOND
	add_child(play)
	play.died.connect(_on_died)
	play.floor_finished.connect(_on_floor_finished)
	play.failed.connect(_on_failed)
	for run_seed in range(settings["first-seed"], settings["first-seed"] + settings.seeds):
		await _play_run(run_seed)
	get_tree().quit()


func _play_run(run_seed):
	reports = []
	deaths = []
	is_over = false
	var mode = Run.MODE_NAMES.find(settings.mode)
	var options = PlayCase.options(mode, run_seed, settings["first-floor"])
	options.adaptive = "--fixed" not in arguments
	play.bot = NoviceBot.new() if settings.bot == "novice" else RouteBot.new()
	play.start(options)
	while not is_over:
		await get_tree().process_frame
	var line = {
		"seed": run_seed,
		"cleared": reports.filter(func(report): return report.cleared).size(),
		"deaths": deaths,
		"seconds": reports.map(func(report): return roundi(report.seconds)),
		"clocks": reports.map(func(report): return roundi(report.clock)),
	}
	print(JSON.stringify(line, "", false))


func _on_floor_finished(report):
	reports.append(report)
	if "--endurance" in arguments:
		var line = {
			"floor": report.level,
			"bytes": OS.get_static_memory_usage(),
			"objects": int(Performance.get_monitor(Performance.OBJECT_COUNT)),
			"orphans": int(Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT)),
			"resident_kib": Memory.resident_kib(),
		}
		print(JSON.stringify(line, "", false))
	if not report.cleared or reports.size() == settings.floors:
		is_over = true
		play.stop()


func _on_failed(reason):
	push_error(reason)
	is_over = true


func _on_died(cause):
	var death = {"floor": play.run.floor_number, "cause": cause, "tick": play.run.floor_ticks}
	death["winnable"] = _seconds_to_win() < play.run.seconds_allowed()
	deaths.append(death)
	var is_stuck = play.run.adaptation.floor_deaths > STUCK_AFTER_DEATHS
	if "--endurance" in arguments and not is_stuck:
		play.run.lives = play.rules.lives


## The time from the checkpoint, through the keys still to find, to the exit, on ways wide enough
## for the ball and at the explorers' slow pace. INF if there is no such way.
func _seconds_to_win():
	var stage = play.stage
	var held = stage.doors.held.duplicate()
	var map = RouteMap.new(stage, true)
	var at = stage.doors.checkpoint
	var tiles = 0
	var missing = Array(stage.level.get_key_order()).filter(func(id): return id not in held)
	for id in missing + [-1]:
		var way = map.way(at, RouteBot.new().next_goal(stage))
		if way.is_empty():
			tiles = INF
			break
		tiles += way.size()
		at = way[-1]
		stage.doors.held.append(id)
		map.update(stage)
	stage.doors.held.assign(held)
	return tiles / float(Ground.CELL) / play.rules.explorer_speed
