extends Node3D
## A first-person crypt: find the keys, then take the chalice. The builder makes the level from
## kit.tres, and its default scenes see to the keys and doors. This script only tells the story.

const ExamplePilot := preload("../common/pilot.gd")

var _depth := 1

@onready var _builder: LevelBuilder3D = $LevelBuilder3D


func _ready() -> void:
	get_viewport().msaa_3d = Viewport.MSAA_4X


func _on_built(level: GeneratedLevel) -> void:
	var explorer := _builder.get_placed(&"start")[0]
	explorer.route.assign(ExamplePilot.find_route(level).map(_builder.tile_to_world))
	$Hud/Map.follow(explorer)
	_builder.get_progress().changed.connect(_on_key_taken)
	_show_goal()


func _on_key_taken() -> void:
	_flash(0.25)
	_show_goal()


func _on_exit_reached(_body: Node3D) -> void:
	$Frame.finish()
	_flash(1.0)
	_depth += 1
	_builder.get_generator().seed += 1
	_builder.rebuild()


func _show_goal() -> void:
	var held: int = _builder.get_progress().get_keys().size()
	var total := _builder.level.keys.size()
	var goal := "find the keys, %d of %d" % [held, total] if held < total else "take the chalice"
	$Hud/Goal.text = "Crypt %d: %s" % [_depth, goal]


func _flash(strength: float) -> void:
	create_tween().tween_property($Hud/Curtain, ^"color:a", 0.0, 0.8).from(strength)
