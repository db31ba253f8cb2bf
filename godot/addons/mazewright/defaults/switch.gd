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
## The scene of the user's own that this one works for, if any.
@export_storage var host_path: NodePath
@export_storage var progress_script: GDScript

var is_on := false

var _progress: RefCounted

@onready var _sprite: Node = $Sprite
@onready var _host: Node = get_node_or_null(host_path)


func _ready() -> void:
	var side := level_tile_size.y if level_isometric else level_tile_size.x
	if _sprite is Node3D:
		_sprite.scale = Vector3.ONE * side
	else:
		_lie_flat(_sprite)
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
		# Switches take the shapes backward from the ninth, the ring.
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


## Where things are sorted by y, a picture on the floor must count as behind whoever stands on it.
func _lie_flat(sprite: Sprite2D) -> void:
	var half := level_tile_size / 2.0
	var plane := Transform2D.IDENTITY.scaled(level_tile_size)
	if level_isometric:
		plane = Transform2D(half, half * Vector2(-1.0, 1.0), Vector2.ZERO)
	sprite.transform = plane.scaled(Vector2.ONE / 16.0)
	if get_parent().get(&"y_sort_enabled"):
		set(&"y_sort_enabled", true)
		sprite.position.y = -level_tile_size.y
		sprite.offset = -sprite.transform.affine_inverse().basis_xform(sprite.position)
