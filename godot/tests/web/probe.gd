extends Node
## Lets the tests in tests/web/ look into the exported game. They add it as an autoload.

var main:
	get:
		return get_tree().current_scene
var settings = Settings
var controls = Controls

var _window = JavaScriptBridge.get_interface("window")
var _ask = JavaScriptBridge.create_callback(_answer)


func _ready():
	process_mode = PROCESS_MODE_ALWAYS
	_window.askProbe = _ask


## The class of the top screen once it takes input, or "Play".
func screen():
	if main.changing or main.screens.is_guarded():
		return ""
	return main.screens.top().get_script().get_global_name() if main.screens.top() else "Play"


## The rectangle in the window's pixels of a control of the top screen or the HUD, if it is shown.
func place_of(named):
	var parent = main.screens.top() if main.screens.top() else main.hud
	for control in parent.find_children(named, "Control", true, false):
		if control.is_visible_in_tree():
			var place = get_window().get_final_transform() * control.get_global_rect()
			return [place.position.x, place.position.y, place.size.x, place.size.y]
	return null


func shown_text():
	var labels = main.find_children("*", "Label", true, false)
	labels = labels.filter(func(label): return label.is_visible_in_tree())
	return "\n".join(labels.map(func(label): return label.text))


func frame():
	return Engine.get_process_frames()


func is_muted():
	return AudioServer.is_bus_mute(0)


func lose_run(points):
	main.play.run.lives = 1
	main.play.run.score.points = points
	main.play.run.clock.left = 1


func start(path):
	main.process_mode = PROCESS_MODE_DISABLED
	add_child(load(path).new())


func _answer(arguments):
	var expression = Expression.new()
	expression.parse(arguments[0])
	_window.probeAnswer = JSON.stringify(expression.execute([], self))
