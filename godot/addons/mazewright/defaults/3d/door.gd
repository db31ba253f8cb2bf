@tool
extends StaticBody3D
## A slab that blocks bodies and navigation until the holder of its key comes near.

signal opened

## Its share of a tile's depth.
const THICKNESS := 0.5

@export var key_id := 0:
	set(value):
		key_id = value
		_fit()
@export var key_color := Color.WHITE:
	set(value):
		key_color = value
		_fit()
## Its size in tiles.
@export var door_span := Vector2i.ONE
@export var door_navigation: NodePath
@export_flags_3d_physics var door_collision_layer := 1
@export var level_facing := Vector2i.DOWN:
	set(value):
		level_facing = value
		_fit()
@export var level_tile_size := Vector2(2, 2)
@export var level_wall_height := 2.0

var is_open := false

@onready var _sensor: Area3D = $Sensor


func _ready() -> void:
	collision_layer = door_collision_layer
	_fit()
	set_physics_process(false)
	if not Engine.is_editor_hint():
		_sensor.body_entered.connect(set_physics_process.bind(true).unbind(1))


# Runs while a body is near, since that body may pick up the key without leaving the sensor.
func _physics_process(_delta: float) -> void:
	var is_needed := false
	for body in _sensor.get_overlapping_bodies():
		is_needed = is_needed or body is CharacterBody3D or body is RigidBody3D
		for key in get_tree().get_nodes_in_group(&"mazewright_keys"):
			if key is Node3D and key.call(&"opens", self, body):
				set_open(true)
	set_physics_process(is_needed and not is_open)


func set_open(open: bool) -> void:
	var has_opened := open and not is_open
	is_open = open
	visible = not open
	$Shape.set_deferred(&"disabled", open)
	if has_node(door_navigation):
		get_node(door_navigation).set(&"enabled", open)
	if has_opened:
		opened.emit()


func _fit() -> void:
	if not _sensor:
		return
	var area := Vector2(door_span) * level_tile_size
	var slab := area * (Vector2.ONE - Vector2(level_facing).abs() * (1.0 - THICKNESS))
	var size := Vector3(slab.x, level_wall_height, slab.y)
	var reach := area + level_tile_size * 0.5
	_give_box($Shape as CollisionShape3D, size)
	_give_box($Sensor/Shape as CollisionShape3D, Vector3(reach.x, size.y, reach.y))
	var paint := StandardMaterial3D.new()
	paint.albedo_color = key_color.darkened(0.15)
	$Slab.material_override = paint
	$Slab.transform = Transform3D(Basis.from_scale(size), Vector3.UP * size.y / 2.0)
	# One emblem on top, for a view from above, and one on each face.
	var side := minf(level_tile_size.x, size.y)
	var ahead := Vector3(level_facing.x, 0.0, level_facing.y) if level_facing else Vector3.BACK
	_put_emblem($Top as Sprite3D, Vector3.UP, size, minf(slab.x, slab.y) * 1.5)
	_put_emblem($Front as Sprite3D, ahead, size, side)
	_put_emblem($Back as Sprite3D, -ahead, size, side)


func _put_emblem(emblem: Sprite3D, normal: Vector3, size: Vector3, side: float) -> void:
	emblem.frame_coords = Vector2i(posmod(key_id, emblem.hframes), 1)
	emblem.modulate = key_color
	emblem.position = Vector3.UP * size.y / 2.0 + normal * size * 0.51
	var up := Vector3.FORWARD if normal == Vector3.UP else Vector3.UP
	emblem.basis = Basis.looking_at(-normal, up).scaled(Vector3.ONE * side)


func _give_box(node: CollisionShape3D, size: Vector3) -> void:
	var box := BoxShape3D.new()
	box.size = size
	node.shape = box
	node.position.y = size.y / 2.0
