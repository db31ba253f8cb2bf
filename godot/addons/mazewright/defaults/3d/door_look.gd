@tool
extends Node3D
## Shows its parent, a default door, as that door's kind of gate. It opens by sinking.
## The builder adds a secret door's wall as a child, and a kit's own doors, which swing open.

## Rows of gates.png.
enum Row { EMBLEM = 1, PADLOCK = 7, BADGE = 8, GATES = 9 }

const CRACK := 10
const SINK_SECONDS := 0.2
const SWING_SECONDS := 0.5
## A switch's posts stay in sight, since they may rise again.
const POSTS_SINK := 0.68
## The share of their tile that the models fill.
const MODEL_DEPTH := 0.36

@export var portcullis: Mesh
@export var wooden_door: Mesh
@export var shortcut: Mesh
@export var one_way: Mesh
@export var posts: Mesh
@export var paint: StandardMaterial3D

var _models: Array[Node] = []
var _sinking: Tween
var _shut: Dictionary[Node3D, Basis] = {}

@onready var _door: Node = get_parent()
## One material that outlives the models, since the renderer logs an error if a new model and its
## material are freed together.
@onready var _tinted: StandardMaterial3D = paint.duplicate()


func refresh() -> void:
	for model in _models:
		model.free()
	_models.clear()
	if not _sinking:
		position.y = _get_height(_door.looks_open())
	for emblem: Node3D in [$Top, $Front, $Back]:
		emblem.hide()
	for leaf: Node3D in find_children("Leaf*", "", false, false):
		leaf.visible = _door.door_kind == "lock"
	match _door.door_kind:
		"lock" when _swings():
			var row := Row.PADLOCK if _door.key_used_up else Row.EMBLEM
			_put_emblems(row, _door.key_id, _door.key_color, 0.99)
		"lock" when _door.key_used_up:
			_add_models(wooden_door, _door.key_color)
			_put_emblems(Row.PADLOCK, _door.key_id, _door.key_color, 0.93)
		"lock":
			_add_models(portcullis, _door.key_color)
			_put_emblems(Row.EMBLEM, _door.key_id, _door.key_color, 0.99)
		"switch" when _door.looks_open():
			_add_models(posts, _door.switch_color.darkened(0.6))
		"switch":
			_add_models(posts, _door.switch_color)
			_put_emblems(Row.BADGE, _door.get_switch_shape(), _door.switch_color, 0.71)
		"secret":
			_put_emblems(Row.GATES, CRACK, Color(0.4, 0.4, 0.4), 1.005, 0.505)
		"one_way":
			_add_models(one_way, Color.WHITE)
		_:
			# A shortcut, or a kind that has no look of its own yet.
			_add_models(shortcut, Color.WHITE)


func show_open(is_open: bool, is_being_passed: bool) -> void:
	if _swings():
		return _swing(is_open)
	var is_down: bool = is_open or (is_being_passed and _door.door_kind == "one_way")
	var stays_in_sight: bool = _door.door_kind == "switch" or not is_open
	if _sinking:
		_sinking.kill()
	show()
	_sinking = create_tween()
	if _door.door_kind == "switch":
		refresh()
	_sinking.tween_property(self, ^"position:y", _get_height(is_down), SINK_SECONDS)
	_sinking.tween_callback(set_visible.bind(stays_in_sight))


func _swings() -> bool:
	return _door.door_kind == "lock" and has_node(^"Leaf0")


## Swings a kit's own doors, away from whoever comes to open them.
func _swing(is_open: bool) -> void:
	for emblem: Node3D in [$Top, $Front, $Back]:
		emblem.visible = not is_open
	for leaf: Node3D in find_children("Leaf*", "", false, false):
		var shut: Basis = _shut.get_or_add(leaf, leaf.basis)
		var angle := PI / 2.0 * signf(shut.z.dot(_get_ahead())) if is_open else 0.0
		var turned := Quaternion(shut.rotated(Vector3.UP, angle))
		create_tween().tween_property(leaf, ^"quaternion", turned, SWING_SECONDS)


## The width, height and depth of one tile's model.
func _get_size() -> Vector3:
	var side: float = _door.level_tile_size.x
	var opening: Vector3 = _door.door_opening
	if opening:
		return opening / Vector3(1.0, 1.0, 1.0 if _door.door_kind == "secret" else MODEL_DEPTH)
	return Vector3(side, _door.level_wall_height, side)


func _get_height(is_down: bool) -> float:
	var depth := POSTS_SINK if _door.door_kind == "switch" else 1.0
	return -depth * _get_size().y if is_down and not _swings() else 0.0


## The way through it, on the floor.
func _get_ahead() -> Vector3:
	var step: Vector2i = _door.door_direction if _door.door_direction else _door.level_facing
	return Vector3(step.x, 0.0, step.y) if step else Vector3.BACK


func _add_models(mesh: Mesh, tint: Color) -> void:
	_tinted.albedo_color = tint
	var span: Vector2i = _door.door_span
	var side: float = _door.level_tile_size.x
	var size := Basis.from_scale(_get_size())
	for index in span.x * span.y:
		var model := MeshInstance3D.new()
		model.mesh = mesh
		model.set_surface_override_material(0, paint)
		model.set_surface_override_material(1, _tinted)
		model.basis = Basis.looking_at(-_get_ahead()) * size
		var tile := Vector2(index % span.x, floorf(index / float(span.x)))
		tile -= Vector2(span - Vector2i.ONE) / 2.0
		model.position = Vector3(tile.x, 0.0, tile.y) * side
		# Internal, so that a bake does not save what is made anew each time.
		add_child(model, false, Node.INTERNAL_MODE_BACK)
		_models.append(model)


## One on top, for a view from above, and one on each face. [param top] is a share of the wall's
## height, and [param face] of a tile.
func _put_emblems(row: Row, shape: int, color: Color, top: float, face := 0.19) -> void:
	var size := _get_size()
	var height := size.y * top
	# In a kit's doorway it is seen from close by, and its top is hidden by the wall above.
	var side := size.x * (0.6 if _door.door_opening else 1.0)
	var is_framed: bool = size.y < _door.level_wall_height
	var peak: float = _door.level_wall_height * 1.01 if is_framed else height
	var normals := {$Top: Vector3.UP, $Front: _get_ahead(), $Back: -_get_ahead()}
	for emblem: Sprite3D in normals:
		var normal: Vector3 = normals[emblem]
		var is_top := normal == Vector3.UP
		emblem.frame_coords = Vector2i(posmod(shape, emblem.hframes), row)
		emblem.modulate = color
		emblem.show()
		emblem.position = Vector3.UP * (peak if is_top else height * 0.55)
		emblem.position += Vector3.ZERO if is_top else normal * size.z * face
		var turned := Basis.looking_at(-normal, Vector3.FORWARD if is_top else Vector3.UP)
		emblem.basis = turned.scaled(
			Vector3.ONE * (side * 0.6 if is_top else minf(side, height) * 0.7)
		)
