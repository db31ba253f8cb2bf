extends Node
## Runs the game for the real-window test, and prints what a player would see and want to press.
##
## It sends no input. After asking for keys it holds the game still until they are really down,
## so that a slow machine plays the same as a fast one.

const ARROWS := {"Left": KEY_LEFT, "Right": KEY_RIGHT, "Up": KEY_UP, "Down": KEY_DOWN}

var _bot := RouteBot.new()
var _seen := ""

@onready var _main: Main = $Main


func _process(_delta):
	var level = _main.play.run.floor_number if _main.session.active else 0
	var steering = _main.is_playing() and level == 1
	_ask_for(_arrows_toward(_bot.steer(_main.play)) if steering else [])
	var focus = get_viewport().gui_get_focus_owner()
	var seen = "level %d, focus %s" % [level, focus.name if focus else "none"]
	if seen != _seen:
		_seen = seen
		print(seen)


func _ask_for(keys: Array):
	var is_down = func(): return ARROWS.values().filter(Input.is_physical_key_pressed) == keys
	if _main.screens.top() or is_down.call():
		return
	print(JSON.stringify({"hold": keys.map(func(key): return ARROWS.find_key(key))}))
	while not is_down.call():
		OS.delay_msec(5)
		DisplayServer.process_events()


func _arrows_toward(push: Vector2) -> Array:
	var amounts = [-push.x, push.x, -push.y, push.y]
	var pressed = range(4).filter(func(index): return amounts[index] > 0.35)
	return pressed.map(func(index): return ARROWS.values()[index])
