@tool
class_name FloorPreview
extends Node2D
## Shows a floor of a course in the editor. In the game it shows nothing.

@export var course: Course:
	set(value):
		course = value
		_redraw()
@export_range(1, 200, 1, "or_greater") var floor_number := 1:
	set(value):
		floor_number = value
		_redraw()
@export var run_seed := 1:
	set(value):
		run_seed = value
		_redraw()
## Press after changing the course or one of its kinds of floor.
@export_tool_button("Redraw", "Reload") var redraw := _redraw

var _error := ""


func _ready() -> void:
	_redraw()


func _get_configuration_warnings() -> PackedStringArray:
	return [_error] if _error else []


func _redraw() -> void:
	if not Engine.is_editor_hint() or not is_node_ready() or course == null:
		return
	var plan := course.plan(run_seed, floor_number)
	var level := plan.generate()
	var builder: LevelBuilder2D = $Builder
	builder.clear()
	if level:
		builder.build(level)
	_error = plan.error
	update_configuration_warnings()
