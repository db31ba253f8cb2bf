@tool
extends Area2D
## A key that the first moving body to touch it keeps. Doors and the exit ask it who holds it.

signal collected(body: Node2D)

@export var key_id := 0:
	set(value):
		key_id = value
		_show_key()
@export var key_color := Color.WHITE:
	set(value):
		key_color = value
		_show_key()
@export var level_tile_size := Vector2(16, 16)

var holder: Node2D

@onready var _sprite: Sprite2D = $Sprite


func _ready() -> void:
	_show_key()
	_sprite.scale = level_tile_size / 16.0
	var circle := CircleShape2D.new()
	circle.radius = level_tile_size.x * 0.4
	($Shape as CollisionShape2D).shape = circle
	if not Engine.is_editor_hint():
		add_to_group(&"mazewright_keys")
		body_entered.connect(_on_body_entered)


## Whether [param body] can use this key on [param lock], a door or an exit of the same level.
func opens(lock: Node, body: Node) -> bool:
	return holder == body and lock.get(&"key_id") == key_id and _level_of(lock) == _level_of(self)


static func _level_of(node: Node) -> Node:
	while node and not node.has_meta(&"_mazewright_level"):
		node = node.get_parent()
	return node


func _show_key() -> void:
	if _sprite:
		_sprite.frame = posmod(key_id, _sprite.hframes)
		_sprite.modulate = key_color


func _on_body_entered(body: Node2D) -> void:
	if visible and (body is CharacterBody2D or body is RigidBody2D):
		holder = body
		hide()
		collected.emit(body)
