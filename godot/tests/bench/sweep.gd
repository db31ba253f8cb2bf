extends Node
## Lets a bot play many seeds in one process, and prints a JSON line for each run.
##
## After `--`: `--bot expert|regular|newcomer`, `--mode arcade|climb`, `--seeds N`,
## `--first-seed N`, `--floors N` and `--first-floor N`. `--endurance` gives lost lives back, and
## prints the memory in use after each floor; `--fixed` turns adaptation off. `--cold` keeps the
## ball from catching fire, except at a boss's braziers, without which no boss could be beaten.
## `--knight`, `--rank`, `--twist`, `--relics` and `--no-offers` are as for `--autoplay`.

const PLAY = preload("res://game/6_play/play.tscn")
const STUCK_AFTER_DEATHS = 30

var settings = {
	"bot": "expert", "mode": "climb", "seeds": 1, "first-seed": 1, "floors": 4, "first-floor": 1
}
var arguments := OS.get_cmdline_user_args()
var play: Play = PLAY.instantiate()
var reports = []
var deaths = []
var is_over := false
var recipe := ""


func _ready():
	for setting in settings:
		var index = arguments.find("--" + setting)
		if index >= 0:
			settings[setting] = type_convert(arguments[index + 1], typeof(settings[setting]))
	Engine.max_physics_steps_per_frame = Ticks.PER_SECOND
	add_child(play)
	_skip_the_show()
	play.died.connect(_on_died)
	play.floor_started.connect(_on_floor_started)
	play.floor_finished.connect(_on_floor_finished)
	play.failed.connect(_on_failed)
	if "--cold" in arguments:
		play.floor_started.connect(_keep_cold.bind(play.ball.flame_tuning.seconds))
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
	_outfit(options)
	play.bot = RouteBot.new(settings.bot)
	play.start(options)
	while not is_over:
		await get_tree().process_frame
	var line = {
		"seed": run_seed,
		"first_floor": settings["first-floor"],
		"cleared": reports.filter(func(report): return report.cleared).size(),
		"score": play.run.score.points,
		"deaths": deaths,
		"seconds": reports.map(func(report): return report.seconds),
		"clocks": reports.map(func(report): return report.clock),
		"lit": reports.map(func(report): return report.lit),
		"recipes": reports.map(func(report): return report.recipe),
		"lives": reports.map(func(report): return report.lives),
		"relics": play.run.relics,
		"stats": play.run.stats.in_run,
	}
	print(JSON.stringify(line, "", false))


func _outfit(options):
	var words = ["--autoplay"]
	for flag in CommandLine.FOR_A_BUILD.filter(func(known): return known in arguments):
		var index = arguments.find(flag)
		words += Array(arguments.slice(index, index + (1 if flag in CommandLine.SWITCHES else 2)))
	var command = CommandLine.new(words)
	if command.problem:
		push_error(command.problem)
		get_tree().quit(2)
	for option in ["knight", "rank", "twist", "relics", "has_offers"]:
		options.set(option, command.run.get(option))


## Effects change no result, and take a third of the time.
func _skip_the_show():
	play.happened.disconnect(play.feedback._on_happened)
	play.ball.bumped.disconnect(play.feedback._on_bumped)
	play.ball.look.set_physics_process(false)
	play.stage.flames.set_process(false)
	get_tree().physics_interpolation = false


func _keep_cold(flame_seconds):
	play.ball.flame_tuning.catch_window = 0.0
	play.ball.flame_tuning.seconds = flame_seconds if play.kind == "boss" else 0.0


func _on_floor_started():
	recipe = play.plan().kind.resource_path.get_file().get_basename()


func _on_floor_finished(report):
	reports.append(report.merged({"recipe": recipe}))
	if "--endurance" in arguments:
		var line = {
			"floor": report.level,
			"bytes": OS.get_static_memory_usage(),
			"objects": int(Performance.get_monitor(Performance.OBJECT_COUNT)),
			"orphans": Node.get_orphan_node_ids().map(instance_from_id).filter(_is_leaked).size(),
			"resident_kib": Memory.resident_kib(),
		}
		print(JSON.stringify(line, "", false))
	if not report.cleared or reports.size() == settings.floors:
		is_over = true
		play.stop()


## A thing that went in a floor's last frame is outside the tree until that frame ends.
func _is_leaked(orphan):
	return orphan.get_parent() == null and not orphan.is_queued_for_deletion()


func _on_failed(reason):
	push_error(reason)
	is_over = true


func _on_died(cause):
	var death = {"floor": play.run.floor_number, "cause": cause, "tick": play.run.floor_ticks}
	var trap = WayOut.problem(play.world)
	death["winnable"] = trap.is_empty()
	if trap:
		death["trap"] = trap
	deaths.append(death)
	var is_stuck = play.run.adaptation.floor_deaths > STUCK_AFTER_DEATHS
	if "--endurance" in arguments and not is_stuck:
		play.run.lives = play.run.rules.lives
