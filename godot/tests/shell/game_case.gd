class_name GameCase
extends TestCase
## Base of the suites that run the whole game, with its files in a scratch folder.

const MAIN := preload("res://game/7_shell/main/main.tscn")
const NO_CUTOUTS := Vector4i.ZERO

var main: Main
var hands := Hands.new()
var folder := "user://shell_test"
## The statuses with which the game asked to quit.
var quits := []


func before_each():
	add_child(hands)
	_erase(folder)
	Settings.reset()
	get_window().size = Vector2i(1280, 720)


func after_each():
	hands.let_go()
	await close()
	Settings.reset()
	Controls.device = Controls.Device.KEYBOARD
	TranslationServer.set_locale("en")
	_erase(folder)


## Starts the program. The bot behind the title is stopped unless wanted, to save time.
func launch(arguments := [], with_demo := false):
	main = MAIN.instantiate()
	main.arguments = arguments
	main.quit = func(status): quits.append(status)
	main.get_node("%Storage").folder = folder
	add_child(main)
	if not with_demo:
		main.get_node("%Backdrop").demo.process_mode = PROCESS_MODE_DISABLED
	await settle()


## Ends the program without warning, as a kill does.
func close():
	if is_instance_valid(main):
		main.queue_free()
		await frames(2)
	get_tree().paused = false


func relaunch(arguments := []):
	await close()
	Settings.reset()
	await launch(arguments)


## Waits for wipes and fades to end.
func settle():
	await frames(2)
	while main.changing or main.screens.is_guarded():
		await frames(1)
	await frames(9)


func top() -> MenuScreen:
	return main.screens.top()


func control(named: String) -> Control:
	return top().find_children(named, "Control", true, false)[0]


## Clicks a control of the top screen with the mouse.
func choose(named: String):
	await hands.click(control(named))
	await settle()


func start(mode := "arcade", seed_text := "7", level := 1):
	await launch(["--mode", mode, "--seed", seed_text, "--level", str(level)])


## Rolls a little, so that the clock is running.
func roll(ticks := 40):
	hands.key(KEY_UP, true)
	hands.key(KEY_RIGHT, true)
	await physics_ticks(ticks)
	hands.key(KEY_UP, false)
	hands.key(KEY_RIGHT, false)
	await frames(1)


## Lets the clock run out, and waits until the life is gone.
func run_out_of_time():
	var lives = main.play.run.lives
	while main.play.phase != Play.Phase.ROLLING:
		await roll(4)
	main.play.run.clock.left = 1
	while main.play.run and main.play.run.lives == lives:
		await frames(1)


func lose_run(points := 0):
	main.play.run.lives = 1
	main.play.run.score.points = points
	await run_out_of_time()
	while top() is not ResultScreen:
		await frames(1)
	await settle()


## Steers through [param steer], which takes a vector, until the floor is left behind.
func clear_floor(steer: Callable):
	var bot := RouteBot.new()
	var floor_number = main.play.run.floor_number
	while main.is_playing() and main.play.run.floor_number == floor_number:
		steer.call(bot.steer(main.play))
		await frames(1)
	steer.call(Vector2.ZERO)
	check(main.is_playing(), "the floor was cleared before the run ended")


func read_file(file: String):
	return JSON.parse_string(FileAccess.get_file_as_string(folder.path_join(file)))


func write_file(file: String, text: String):
	DirAccess.make_dir_recursive_absolute(folder)
	FileAccess.open(folder.path_join(file), FileAccess.WRITE).store_string(text)


func _erase(path: String):
	if not DirAccess.dir_exists_absolute(path):
		return
	for inner in DirAccess.get_directories_at(path):
		_erase(path.path_join(inner))
	for file in DirAccess.get_files_at(path):
		DirAccess.remove_absolute(path.path_join(file))
	DirAccess.remove_absolute(path)
