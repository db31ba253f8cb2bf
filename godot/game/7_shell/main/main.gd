class_name Main
extends Node
## The flow of the game: which screen follows which, and when play is paused and saved.
##
## What a run is belongs to [Play] and [Session]; what a screen looks like, to the screen.

const BAD_ARGUMENTS := 2
const COVER_SECONDS := 0.2
const REVEAL_SECONDS := 0.25

@export var title_screen: PackedScene
@export var pause_screen: PackedScene
@export var result_screen: PackedScene
@export var summit_screen: PackedScene
@export var ending_screen: PackedScene

var arguments := OS.get_cmdline_user_args()
## Ends the program with a status. Tests, which must outlive the game, put their own here.
var quit := func(status: int) -> void: get_tree().quit(status)
## Whether the screen is being covered, during which nothing else may be asked for.
var changing := false

@onready var storage: Storage = %Storage
@onready var session: Session = %Session
@onready var play: Play = %Play
@onready var hud: Hud = %Hud
@onready var screens: ScreenStack = %Screens
@onready var _backdrop: TitleBackdrop = %Backdrop
@onready var _notice: Notice = %Notice
@onready var _transition: Transition = %Transition


func _ready() -> void:
	var command := CommandLine.new(arguments)
	if command.problem:
		printerr("cinderball: ", command.problem)
		quit.call(BAD_ARGUMENTS)
	elif command.help:
		print(CommandLine.USAGE)
		quit.call(0)
	elif command.autoplay:
		_autoplay(command)
	else:
		_open(command.run if command.run else _linked_run())


func _input(_event: InputEvent) -> void:
	if changing:
		get_viewport().set_input_as_handled()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"pause"):
		pause()


## Whether the player's run is going on with no menu over it.
func is_playing() -> bool:
	return session.active and not screens.top()


## Stops and saves a run in play, and shows the pause menu. Does nothing at any other time.
func pause() -> void:
	if is_playing() and not changing:
		Sound.play(&"pause")
		_show_pause()
		session.save()


## Android's Back: one step out of wherever the player is.
func go_back() -> void:
	if changing:
		return
	if screens.top() is TitleScreen:
		exit()
	elif screens.top():
		screens.top().go_back()
	else:
		pause()


## Saves and quits. If the run cannot be saved, asks first; asking again quits.
func exit() -> void:
	if screens.top() and screens.top().is_in_group(&"last_warning"):
		quit.call(0)
	else:
		pause()
		_after_saving(quit.bind(0))


func _autoplay(command: CommandLine) -> void:
	var autoplay := Autoplay.new()
	autoplay.levels = command.levels
	autoplay.skill = command.bot
	add_child(autoplay)
	Sound.enter_play()
	hud.watch(play, false)
	autoplay.run(play, command.run)


## The run that the page's address names, if any.
func _linked_run() -> RunOptions:
	var link := SeedLink.opened()
	var code := SeedCode.parse(link.code)
	if link.code and code.problem != SeedCode.Problem.NONE:
		# Deferred until the language has been read.
		_refuse_link.call_deferred(code)
	return null if code.problem else NewRun.seeded(link.mode, code.value, code.rank)


func _refuse_link(code: SeedCode) -> void:
	var reason := tr(Words.SEED_PROBLEMS[code.problem]).format({"character": code.character})
	_notice.say(tr("The link's seed code is wrong.") + " " + reason)


func _open(run: RunOptions) -> void:
	var problems: PackedStringArray = []
	var found: Array[Array] = []
	var collect := func(kind: SaveFile.Problem, file: String) -> void: found.append([kind, file])
	storage.problem.connect(collect)
	storage.open()
	storage.problem.disconnect(collect)
	storage.problem.connect(_on_file_problem)
	# Worded only now, when the language has been read.
	for problem in found:
		var message := Words.file_problem(problem[0], problem[1])
		if message not in problems:
			problems.append(message)
	if run and problems.is_empty() and not storage.has_run():
		_begin(run)
		return
	_show_title()
	if run and problems.is_empty():
		_on_run_requested(run)
	elif not problems.is_empty():
		var dialog := Dialog.tell(tr("Saved files"), "\n\n".join(problems))
		screens.push(dialog)
		if run:
			dialog.closed.connect(_on_run_requested.bind(run))


func _on_file_problem(kind: SaveFile.Problem, file: String) -> void:
	_notice.say(Words.file_problem(kind, file))


func _on_run_requested(options: RunOptions) -> void:
	storage.refresh()
	var warnings: PackedStringArray = []
	if storage.has_run():
		var saved := SavedRun.new(storage.load_run()).describe()
		warnings.append(tr("This ends your run in progress:") + "\n" + saved)
	if options.mode == Run.Mode.DAILY and storage.scores.tried_daily(options.seed):
		warnings.append(tr("Only the first try of the day counts. This one is practice."))
	elif options.mode == Run.Mode.DAILY:
		warnings.append(tr("Only the first try of the day counts. This is that try."))
	if warnings.is_empty():
		_replace_saved_run(options)
		return
	var dialog: Dialog
	if options.mode == Run.Mode.DAILY:
		dialog = DailyScreen.of(options, "\n".join(warnings), storage)
	else:
		dialog = Dialog.ask(tr("Start a new run?"), warnings[0], tr("Begin"))
	dialog.confirmed.connect(_replace_saved_run.bind(options))
	screens.push(dialog)


func _replace_saved_run(options: RunOptions) -> void:
	var begin := _change.bind(_begin.bind(options))
	if storage.record_saved_run():
		begin.call()
		return
	var warning := tr("If you begin now, your last run and its score may be lost.")
	var dialog := Dialog.ask(tr("The score could not be saved"), warning, tr("Begin"))
	dialog.confirmed.connect(begin)
	screens.push(dialog)


func _on_requested(request: MenuScreen.Request) -> void:
	match request:
		MenuScreen.Request.CONTINUE:
			_change(_continue)
		MenuScreen.Request.RESUME:
			_resume()
		MenuScreen.Request.MAIN_MENU:
			_after_saving(_change.bind(_show_title))
		MenuScreen.Request.EXIT:
			exit()
		MenuScreen.Request.REST:
			play.rest()


func _on_between_floors() -> void:
	if is_playing() and play.is_at_summit() and not get_tree().paused:
		_show_pause()
		session.save()
		var ending: EndingScreen = ending_screen.instantiate()
		ending.run = play.run
		screens.push(ending)


func _on_session_ended(outcome: Outcome) -> void:
	_change(_show_result.bind(outcome))
	if not outcome.score_saved:
		_notice.say(tr("The run is kept. Continue it later to save its score."))


func _on_play_failed(reason: String) -> void:
	_show_title.call_deferred()
	screens.push.call_deferred(Dialog.tell(tr("The run cannot go on"), reason))


func _after_saving(leave: Callable) -> void:
	if session.save():
		leave.call()
		return
	var warning := tr("If you leave now, what you did since the last save is lost.")
	var dialog := Dialog.ask(tr("The run could not be saved"), warning, tr("Leave"))
	dialog.add_to_group(&"last_warning")
	dialog.confirmed.connect(leave)
	screens.push(dialog)


## Runs [param step] behind a wipe.
func _change(step: Callable) -> void:
	if changing:
		return
	changing = true
	screens.process_mode = PROCESS_MODE_DISABLED
	Sound.play(&"transition")
	# Awaiting it would leak what the step holds if the game were closed in mid-wipe.
	_transition.cover(COVER_SECONDS).connect(_finish_change.bind(step), CONNECT_ONE_SHOT)


func _finish_change(step: Callable) -> void:
	screens.process_mode = PROCESS_MODE_INHERIT
	changing = false
	step.call()
	_transition.reveal(REVEAL_SECONDS)


func _clear() -> void:
	screens.clear()
	session.leave()
	hud.hide()
	_backdrop.stop()
	get_tree().paused = false


func _show_title() -> void:
	_clear()
	Sound.enter_title()
	_backdrop.start()
	storage.refresh()
	var screen: TitleScreen = title_screen.instantiate()
	screen.storage = storage
	screens.push(screen)


func _begin(options: RunOptions) -> void:
	_clear()
	Sound.enter_play()
	hud.watch(play, true)
	session.begin(options)


func _continue() -> void:
	_clear()
	get_tree().paused = true
	var refusal := session.restore()
	if refusal:
		_on_play_failed(refusal)
		return
	Sound.enter_play()
	hud.watch(play, true)
	_show_pause()


func _show_pause() -> void:
	get_tree().paused = true
	if play.is_at_summit():
		_show_summit()
		return
	var screen: PauseScreen = pause_screen.instantiate()
	screen.run = play.run
	screen.ranked = session.ranked
	screens.push(screen)


func _show_summit() -> void:
	Sound.enter_summit()
	var screen: SummitScreen = summit_screen.instantiate()
	screen.run = play.run
	screen.course = play.course()
	screens.push(screen)


func _resume() -> void:
	Sound.enter_play()
	Sound.play(&"resume")
	screens.clear()
	get_tree().paused = false


func _show_result(outcome: Outcome) -> void:
	_clear()
	Sound.stop_music()
	var screen: ResultScreen = result_screen.instantiate()
	screen.outcome = outcome
	screen.storage = storage
	screens.push(screen)
