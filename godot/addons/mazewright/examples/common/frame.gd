extends CanvasLayer
## The title bar that the examples share, and the way back to the gallery.

const GALLERY := "res://addons/mazewright/examples/gallery.tscn"

@export var title := "":
	set(value):
		title = value
		if is_node_ready():
			%Title.text = title
@export var hint := "Arrow keys: take over"


func _ready() -> void:
	%Title.text = title
	%Hint.text = hint + "     Esc: all examples"
	RenderingServer.set_default_clear_color($Bar.color)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		get_tree().change_scene_to_file(GALLERY)


## Reports that the example has done its job. With `-- --once` on the command line, it then quits.
func finish() -> void:
	print("%s: finished" % owner.name.to_snake_case())
	if "--once" in OS.get_cmdline_user_args():
		get_tree().quit()
