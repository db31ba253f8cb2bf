@tool
extends Area3D
## A key that the first moving body to touch it keeps. Doors and the exit ask who holds it.

signal collected(body: Node3D)

@export var key_id := 0:
	set(value):
		key_id = value
		_show_key()
@export var key_color := Color.WHITE:
	set(value):
		key_color = value
		_show_key()
@export var level_tile_size := Vector2(2, 2)

var holder: Node3D

@onready var _sprite: Sprite3D = $Sprite


func _ready() -> void:
	_show_key()
	_sprite.scale = Vector3.ONE * level_tile_size.x
	_sprite.position.y = level_tile_size.x * 0.5
	var reach := CylinderShape3D.new()
	reach.radius = level_tile_size.x * 0.35
	reach.height = level_tile_size.x * 2.0
	($Shape as CollisionShape3D).shape = reach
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
		_sprite.modulate = key_color
		_sprite.frame = posmod(key_id, _sprite.hframes)


func _on_body_entered(body: Node3D) -> void:
	if not holder and (body is CharacterBody3D or body is RigidBody3D):
		holder = body
		hide()
		collected.emit(body)
