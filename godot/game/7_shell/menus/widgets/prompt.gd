class_name Prompt
extends HBoxContainer
## The key or button of an action on the device in use, and what it does. Hidden on touch.

@export var action := &"ui_accept"
@export var text := ""

@onready var _key: Label = %Key


func _ready() -> void:
	(%Meaning as Label).text = text
	Controls.device_changed.connect(_refresh)
	Settings.changed.connect(_refresh.unbind(1))
	_refresh()


func _refresh() -> void:
	_key.text = Controls.prompt(action)
	visible = not _key.text.is_empty()
