@tool
extends StaticBody2D
## A gate that blocks bodies and navigation until the holder of its key comes near.

signal opened

const FRAME := Vector2(16, 16)
const SHAPES := 12

@export var sheet: Texture2D
@export var key_id := 0:
	set(value):
		key_id = value
		queue_redraw()
@export var key_color := Color.WHITE:
	set(value):
		key_color = value
		queue_redraw()
## Its size in tiles.
@export var door_span := Vector2i.ONE
@export var door_navigation: NodePath
@export_flags_2d_physics var door_collision_layer := 1
@export var level_facing := Vector2i.DOWN
@export var level_tile_size := Vector2(16, 16)

var is_open := false

@onready var _sensor: Area2D = $Sensor


func _ready() -> void:
	collision_layer = door_collision_layer
	var size := Vector2(door_span) * level_tile_size
	_give_box($Shape as CollisionShape2D, size)
	_give_box($Sensor/Shape as CollisionShape2D, size + level_tile_size * 0.5)
	if not Engine.is_editor_hint():
		_sensor.body_entered.connect(func(_body: Node2D) -> void: set_physics_process(true))
	set_physics_process(false)


# Runs while a body is near, since that body may pick up the key without leaving the sensor.
func _physics_process(_delta: float) -> void:
	var bodies := _sensor.get_overlapping_bodies().filter(_can_hold_keys)
	if is_open or bodies.is_empty():
		set_physics_process(false)
	elif bodies.any(_holds_key):
		set_open(true)


func _draw() -> void:
	draw_set_transform(Vector2.ZERO, 0.0, level_tile_size / FRAME)
	var gate := Vector2(1 if level_facing.x != 0 else 0, 2)
	for y in door_span.y:
		for x in door_span.x:
			_draw_frame(gate, Vector2(x, y) - Vector2(door_span) / 2.0)
	_draw_frame(Vector2(posmod(key_id, SHAPES), 1), Vector2(-0.5, -0.5))


func set_open(open: bool) -> void:
	if open == is_open:
		return
	is_open = open
	visible = not open
	$Shape.set_deferred(&"disabled", open)
	if has_node(door_navigation):
		get_node(door_navigation).set(&"enabled", open)
	if open:
		opened.emit()


func _can_hold_keys(body: Node2D) -> bool:
	return body is CharacterBody2D or body is RigidBody2D


func _holds_key(body: Node2D) -> bool:
	var keys := get_tree().get_nodes_in_group(&"mazewright_keys")
	return keys.any(func(key: Node) -> bool: return key.call(&"opens", self, body))


func _draw_frame(frame: Vector2, at: Vector2) -> void:
	var region := Rect2(frame * FRAME, FRAME)
	draw_texture_rect_region(sheet, Rect2(at * FRAME, FRAME), region, key_color)


func _give_box(node: CollisionShape2D, size: Vector2) -> void:
	var box := RectangleShape2D.new()
	box.size = size
	node.shape = box
