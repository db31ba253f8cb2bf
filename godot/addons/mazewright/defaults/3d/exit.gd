@tool
extends Area3D
## The way out. It tells when a moving body arrives, with the exit's key if it needs one.

signal reached(body: Node3D)

## The key that it needs, or -1 for none.
@export var key_id := -1:
	set(value):
		key_id = value
		_show_lock()
@export var key_color := Color.WHITE:
	set(value):
		key_color = value
		_show_lock()
@export var level_tile_size := Vector2(2, 2)

@onready var _emblem: Sprite3D = $Pad/Emblem


func _ready() -> void:
	_show_lock()
	$Pad.scale = Vector3.ONE * level_tile_size.x
	var reach := CylinderShape3D.new()
	reach.radius = level_tile_size.x * 0.25
	reach.height = level_tile_size.x * 2.0
	($Shape as CollisionShape3D).shape = reach
	if not Engine.is_editor_hint():
		body_entered.connect(_on_body_entered)


func _show_lock() -> void:
	if _emblem:
		_emblem.visible = key_id >= 0
		_emblem.modulate = key_color
		_emblem.frame_coords = Vector2i(posmod(key_id, _emblem.hframes), 1)


func _on_body_entered(body: Node3D) -> void:
	var may_leave := key_id < 0
	for key in get_tree().get_nodes_in_group(&"mazewright_keys"):
		may_leave = may_leave or (key is Node3D and key.call(&"opens", self, body))
	if may_leave and (body is CharacterBody3D or body is RigidBody3D):
		_emblem.hide()
		# Deferred, so that a handler may build the next level: physics is locked during this call.
		reached.emit.call_deferred(body)
