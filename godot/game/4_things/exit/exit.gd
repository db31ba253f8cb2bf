class_name Exit
extends Thing
## The stair to the next floor, barred until its key is held.

## A second exit is put in its place before it is added to the world.
var is_second := false
## What its sign shows, or "".
var beyond := ""
var reward := ""

var _is_locked := false
var _refused_at := -Gate.FORGETS_AFTER

@onready var _look: ExitLook = $Look


func begin() -> void:
	var level := world.ground.level
	if not is_second:
		position = world.exit()
	if level.exit_key >= 0:
		_look.show_key(level.exit_key, level.get_key(level.exit_key).color)
	_is_locked = not world.passage.can_leave()
	_look.set_locked(_is_locked, false)
	world.happened.connect(_on_happened)


func put_up_sign(next: String, gift: String) -> void:
	beyond = next
	reward = gift
	var subjects: Array[String] = [beyond]
	if reward:
		subjects.append(reward)
	($Look/Sign as ExitSign).subjects = subjects


func answer_to(_blow: Blow) -> Answer:
	return Answer.GIVES if world.passage.can_leave() else Answer.NOTHING


func touch(_blow: Blow) -> void:
	if world.passage.can_leave():
		world.has_left = true
		return
	if world.tick - _refused_at >= Gate.FORGETS_AFTER:
		_look.refuse()
		tell(&"locked")
	_refused_at = world.tick


func map_mark() -> String:
	return "exit"


func is_saved() -> bool:
	return false


func _on_happened(event: PlayEvent) -> void:
	if event.name == &"key" and _is_locked and world.passage.can_leave():
		_is_locked = false
		_look.set_locked(false)
		tell(&"exit_unlock")
