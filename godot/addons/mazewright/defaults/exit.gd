@tool
extends Area2D
## The way out. It tells when a moving body arrives, with the exit's key if it needs one.

signal reached(body: Node2D)

const OPEN_FRAME := Vector2i(2, 2)
const SHUT_FRAME := Vector2i(3, 2)

## The key that it needs, or -1 for none.
@export var key_id := -1:
	set(value):
		key_id = value
		_show_lock(key_id >= 0)
@export var key_color := Color.WHITE:
	set(value):
		key_color = value
		_show_lock(key_id >= 0)
@export var level_tile_size := Vector2(16, 16)

@onready var _sprite: Sprite2D = $Sprite
@onready var _emblem: Sprite2D = $Sprite/Emblem


func _ready() -> void:
	_show_lock(key_id >= 0)
	_sprite.scale = level_tile_size / 16.0
	var circle := CircleShape2D.new()
	circle.radius = level_tile_size.x * 0.3
	($Shape as CollisionShape2D).shape = circle
	if not Engine.is_editor_hint():
		body_entered.connect(_on_body_entered)


func _show_lock(locked: bool) -> void:
	if _emblem:
		_sprite.frame_coords = SHUT_FRAME if locked else OPEN_FRAME
		_emblem.visible = locked
		_emblem.frame_coords = Vector2i(posmod(key_id, _emblem.hframes), 1)
		_emblem.modulate = key_color


func _on_body_entered(body: Node2D) -> void:
	if not (body is CharacterBody2D or body is RigidBody2D):
		return
	var keys := get_tree().get_nodes_in_group(&"mazewright_keys")
	if key_id < 0 or keys.any(func(key: Node) -> bool: return key.call(&"opens", self, body)):
		_show_lock(false)
		# Deferred, so that a handler may build the next level: physics is locked during this call.
		reached.emit.call_deferred(body)
