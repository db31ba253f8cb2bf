class_name Notice
extends MarginContainer
## Lines at the foot of the screen. Each leaves by itself, and none takes input.

const SECONDS := 6.0
## Further messages wait their turn.
const MOST_LINES := 3

## Each message, oldest first, with the time for which it has yet to be shown.
var _messages: Dictionary[String, float] = {}

@onready var _text: Label = %Text


func _process(delta: float) -> void:
	for message: String in _messages.keys().slice(0, MOST_LINES):
		_messages[message] -= delta
		if _messages[message] <= 0.0:
			_messages.erase(message)
			_refresh()


func say(message: String) -> void:
	_messages[message] = SECONDS
	_refresh()


func _refresh() -> void:
	_text.text = "\n".join(_messages.keys().slice(0, MOST_LINES))
	visible = not _messages.is_empty()
