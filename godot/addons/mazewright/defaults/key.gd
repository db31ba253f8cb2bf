@tool
extends Node
## A key or a lever, on an [Area2D] or an [Area3D]. A player who touches it takes it for all.

signal collected(body: Node)

## The rows of gates.png.
enum Row { KEPT = 0, USED_UP = 2, LEVER_OFF = 3, LEVER_ON = 4 }

## By either of these, a key of the user's own says that it was taken.
const SIGNALS: Array[StringName] = [&"collected", &"taken"]

@export var key_id := 0:
	set(value):
		key_id = value
		_show()
@export var key_color := Color.WHITE:
	set(value):
		key_color = value
		_show()
@export var key_used_up := false:
	set(value):
		key_used_up = value
		_show()
@export var key_is_lever := false:
	set(value):
		key_is_lever = value
		_show()
@export var level_tile_size := Vector2(16, 16)
## Whether the tiles are diamonds.
@export var level_isometric := false
## In a 3D kit: the width and height of its doorways, by which the key is sized.
@export var level_doorway_size := Vector2.ZERO
## The host, if any: a scene of the user's own, inside which this one is hidden and does the work.
@export_storage var host_path: NodePath
@export_storage var progress_script: GDScript

var is_taken := false

var _progress: RefCounted

@onready var _sprite: Node = $Sprite
@onready var _host: Node = get_node_or_null(host_path)


func _ready() -> void:
	var side := level_tile_size.y if level_isometric else level_tile_size.x
	if _sprite is Node3D:
		var size := minf(level_doorway_size.x * 0.7, side) if level_doorway_size else side
		_sprite.scale = Vector3.ONE * size
		_sprite.position.y = level_doorway_size.y * 0.4 if level_doorway_size else side * 0.5
	elif level_isometric:
		_sprite.scale = Vector2.ONE * side / 20.0
		_sprite.offset.y = -6.0
	else:
		_sprite.scale = level_tile_size / 16.0
	_show()
	$Shape.fit_round(side * 0.4, side)
	if Engine.is_editor_hint():
		return
	_progress = progress_script.of(self)
	if not key_is_lever:
		_progress.icons[key_id] = [_sprite.frame_coords, key_color]
	if not _host_takes_itself():
		connect(&"body_entered", _on_body_entered)
	if _host:
		_host.tree_exiting.connect(_on_host_leaving)
		for signal_name: StringName in SIGNALS.filter(_host.has_signal):
			_host.connect(signal_name, _on_host_taken)


## Gives the key to the players, once. [param body] is passed on to [signal collected].
func take(body: Node = null) -> void:
	if is_taken:
		return
	is_taken = true
	_show()
	var shown := _host if _host else self
	if key_is_lever and shown.has_method(&"set_on"):
		shown.call(&"set_on", true)
	elif not key_is_lever and not _host_handles_touch():
		shown.call(&"hide")
	_progress.add_key(key_id)
	collected.emit(body)


func _show() -> void:
	if not _sprite:
		return
	var row := Row.USED_UP if key_used_up else Row.KEPT
	if key_is_lever:
		row = Row.LEVER_ON if is_taken else Row.LEVER_OFF
	_sprite.frame_coords = Vector2i(posmod(key_id, _sprite.hframes), row)
	_sprite.modulate = key_color


func _on_body_entered(body: Node) -> void:
	if _progress.is_player(body):
		take(body)


func _host_takes_itself() -> bool:
	return _host and SIGNALS.any(_host.has_signal)


## Whether the host has a script, and a signal or an area by which that learns of a touch. It then
## hides itself. Any other host is only a picture, which this key hides.
func _host_handles_touch() -> bool:
	if not _host or not _host.get_script():
		return false
	var areas := _host.find_children("*", get_class(), true, false)
	return _host_takes_itself() or _host.is_class(get_class()) or areas.size() > 1


func _on_host_taken(..._arguments: Array) -> void:
	take()


func _on_host_leaving() -> void:
	if _host.is_queued_for_deletion():
		take()
