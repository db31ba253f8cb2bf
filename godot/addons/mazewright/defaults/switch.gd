@tool
extends Node
## A plate, on an [Area2D] or an [Area3D], that flips its switch each time a player steps onto it.

## The rows of gates.png.
enum Row { OFF = 5, ON = 6 }

@export var switch_id := 0:
	set(value):
		switch_id = value
		_show()
@export var switch_color := Color.WHITE:
	set(value):
		switch_color = value
		_show()
@export var level_tile_size := Vector2(16, 16)
## Whether the tiles are diamonds.
@export var level_isometric := false
## The host, if any: a scene of the user's own, inside which this one is hidden and does the work.
@export_storage var host_path: NodePath
@export_storage var progress_script: GDScript
## Only in 2D.
@export_storage var flat_sprite_script: GDScript

var is_on := false

var _progress: RefCounted

@onready var _sprite: Node = $Sprite
@onready var _host: Node = get_node_or_null(host_path)


func _ready() -> void:
	var side := level_tile_size.y if level_isometric else level_tile_size.x
	if _sprite is Node3D:
		_sprite.scale = Vector3.ONE * side
	else:
		flat_sprite_script.lay(_sprite, level_tile_size, level_isometric)
	_show()
	# Small, so that a body on the next tile does not press it.
	$Shape.fit_round(side * 0.2, side)
	if Engine.is_editor_hint():
		return
	_progress = progress_script.of(self)
	_progress.changed.connect(_on_progress_changed)
	if _host and _host.has_signal(&"flipped"):
		_host.connect(&"flipped", _on_host_flipped)
	else:
		connect(&"body_entered", _on_body_entered)


func _show() -> void:
	if _sprite:
		# Keys take the shapes from the first on. Switches take them backward from the ninth, the
		# ring, so that the two seldom look alike.
		var column := posmod(8 - switch_id if switch_id <= 8 else switch_id, _sprite.hframes)
		_sprite.frame_coords = Vector2i(column, Row.ON if is_on else Row.OFF)
		_sprite.modulate = switch_color


func _on_body_entered(body: Node) -> void:
	if _progress.is_player(body):
		_progress.flip(switch_id)


func _on_host_flipped(..._arguments: Array) -> void:
	_progress.flip(switch_id)


func _on_progress_changed() -> void:
	if is_on != _progress.is_on(switch_id):
		is_on = not is_on
		_show()
		if _host and _host.has_method(&"set_on"):
			_host.call(&"set_on", is_on)
