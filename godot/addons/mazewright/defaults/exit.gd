@tool
extends Node
## The way out, on an [Area2D] or an [Area3D]. It tells when a player arrives, with the exit's key
## if it needs one.

signal reached(body: Node)

## Frames of props.png.
const OPEN_FRAME := Vector2i(2, 2)
const SHUT_FRAME := Vector2i(3, 2)
const EMBLEM_ROW := 1

## The key that it needs, or -1 for none.
@export var key_id := -1:
	set(value):
		key_id = value
		_show()
@export var key_color := Color.WHITE:
	set(value):
		key_color = value
		_show()
@export var level_tile_size := Vector2(16, 16)
## Whether the tiles are diamonds.
@export var level_isometric := false
## The host, if any: a scene of the user's own, inside which this one is hidden and does the work.
@export_storage var host_path: NodePath
@export_storage var progress_script: GDScript
## Only in 2D.
@export_storage var flat_sprite_script: GDScript

var _progress: RefCounted
var _was_open := false

@onready var _look: Node = $Pad if is_class("Node3D") else $Sprite
@onready var _host: Node = get_node_or_null(host_path)


func _ready() -> void:
	var side := level_tile_size.y if level_isometric else level_tile_size.x
	if _look is Node3D:
		_look.scale = Vector3.ONE * side
	else:
		flat_sprite_script.lay(_look, level_tile_size, level_isometric)
		$Sprite/Emblem.position = _look.offset
	$Shape.fit_round(side * 0.3, side)
	if not Engine.is_editor_hint():
		_progress = progress_script.of(self)
		_was_open = _is_open()
		_progress.changed.connect(_on_progress_changed)
		connect(&"body_entered", _on_body_entered)
	_show()


func _is_open() -> bool:
	return key_id < 0 or (_progress and _progress.get_key_count(key_id) > 0)


func _show() -> void:
	if not _look:
		return
	if _look is Sprite2D:
		_look.frame_coords = OPEN_FRAME if _is_open() else SHUT_FRAME
	var emblem := _look.get_node(^"Emblem")
	emblem.visible = not _is_open()
	emblem.frame_coords = Vector2i(posmod(key_id, emblem.hframes), EMBLEM_ROW)
	emblem.modulate = key_color


func _on_progress_changed() -> void:
	if _was_open == _is_open():
		return
	_was_open = _is_open()
	_show()
	if _host and _host.has_method(&"set_open"):
		_host.call(&"set_open", _was_open)
	for body: Node in call(&"get_overlapping_bodies"):
		_on_body_entered(body)


func _on_body_entered(body: Node) -> void:
	if _is_open() and _progress.is_player(body):
		# Deferred, so that a handler may build the next level: physics is locked during this call.
		reached.emit.call_deferred(body)
