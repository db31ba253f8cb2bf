class_name Notice
extends MarginContainer
## A line at the foot of the screen that leaves by itself and never takes input.

@onready var _text: Label = %Text
@onready var _timer: Timer = %Timer


func say(message: String) -> void:
	_text.text = message
	show()
	_timer.start()
