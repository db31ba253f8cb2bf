extends Control
## A menu of the examples. `-- --example NAME` on the command line opens one at once.

const SCENE := "res://addons/mazewright/examples/{0}/{0}.tscn"

static var _has_read_arguments := false


func _ready() -> void:
	for button: Button in %Buttons.get_children():
		button.pressed.connect(_open.bind(button.name.to_snake_case()))
	%Buttons.get_child(0).grab_focus()
	var arguments := OS.get_cmdline_user_args()
	var flag := arguments.find("--example")
	if flag >= 0 and flag + 1 < arguments.size() and not _has_read_arguments:
		_open.call_deferred(arguments[flag + 1])
	_has_read_arguments = true


func _open(example: String) -> void:
	get_tree().change_scene_to_file(SCENE.format([example]))
