extends Node2D
## Shows a builder's whole level, sends a walker along its solution, and then asks for another.

signal finished

const ExamplePilot := preload("pilot.gd")

const BAR_HEIGHT := 56.0
const MARGIN := 24.0

@export var builder: LevelBuilder2D:
	set(value):
		builder = value
		builder.built.connect(_on_built)
		builder.exit_reached.connect(_on_exit_reached.unbind(1))


func _ready() -> void:
	get_viewport().size_changed.connect(_fit_camera)


func _on_built(level: GeneratedLevel) -> void:
	$Walker.global_position = builder.tile_to_world(level.start)
	$Walker.pilot.route.assign(ExamplePilot.find_route(level).map(builder.tile_to_world))
	_fit_camera()


func _on_exit_reached() -> void:
	finished.emit()
	$Walker.pilot.route.clear()
	$Walker.global_position = Vector2.ONE * -1000.0
	builder.get_generator().seed += 1
	builder.rebuild()


func _fit_camera() -> void:
	if builder and builder.level:
		var size := Vector2(builder.level.size) * Vector2(builder.get_tile_size())
		var room := (get_viewport_rect().size - Vector2(MARGIN, MARGIN + BAR_HEIGHT)) / size
		var zoom := maxf(minf(room.x, room.y), 0.1)
		$Camera.zoom = Vector2.ONE * (floorf(zoom) if zoom >= 2.0 else zoom)
		$Camera.position = size / 2.0 - Vector2(0.0, BAR_HEIGHT / 2.0) / $Camera.zoom
