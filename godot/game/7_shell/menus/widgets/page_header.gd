@tool
class_name PageHeader
extends HBoxContainer
## A page's title beside the button that leaves it.

signal back_pressed

@export var text := "":
	set(value):
		text = value
		if is_node_ready():
			_title.text = value

@onready var _title: Label = %Title


func _ready() -> void:
	_title.text = text
	(%Back as Button).pressed.connect(back_pressed.emit)
