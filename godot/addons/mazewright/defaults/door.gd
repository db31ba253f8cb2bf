@tool
extends Node
## A gate of any kind, on a [StaticBody2D] or a [StaticBody3D]. It stops bodies and navigation, and
## looks up in [member door_rule] whom to let through. Its child Look shows it.

signal opened

## What comes of walking into a gate.
enum Crossing { BARRED, FREE, OPENS, SPENDS }
## The bits of an index into [member door_rule].
enum Case { BACKWARD = 1, HAS_KEY = 2, SWITCH_ON = 4, WAS_OPENED = 8 }

## The share of its tile's depth that stops bodies. The rest lets them step into the doorway.
const THICKNESS := 0.75

@export_enum("lock", "one_way", "shortcut", "secret", "switch") var door_kind := "lock":
	set(value):
		door_kind = value
		_show()
@export var key_id := 0:
	set(value):
		key_id = value
		_show()
@export var key_color := Color.WHITE:
	set(value):
		key_color = value
		_show()
@export var key_used_up := false
@export var key_is_lever := false
@export var switch_id := -1:
	set(value):
		switch_id = value
		_show()
@export var switch_color := Color.WHITE:
	set(value):
		switch_color = value
		_show()
## For a switch's gate: whether it is open while the switch is on, or while it is off.
@export var door_open_when := true:
	set(value):
		door_open_when = value
		_show()
## For a one-way gate or a shortcut: the step by which it can be crossed.
@export var door_direction := Vector2i.ZERO:
	set(value):
		door_direction = value
		_show()
## Its size in tiles.
@export var door_span := Vector2i.ONE
## In a 3D kit: the width, height and depth that it fills of each tile. Otherwise zero.
@export var door_opening := Vector3.ZERO
@export var door_navigation: NodePath
@export_flags_2d_physics var door_collision_layer := 1
@export var level_facing := Vector2i.DOWN:
	set(value):
		level_facing = value
		_show()
@export var level_tile_size := Vector2(16, 16)
## Whether the tiles are diamonds.
@export var level_isometric := false
@export var level_wall_height := 2.0
## The [enum Crossing] for each [enum Case], as the rule that proved the level gives it.
@export_storage var door_rule := PackedByteArray([0, 0, 2, 2, 0, 0, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1])
## The host, if any: a scene of the user's own, inside which this one is hidden and does the work.
@export_storage var host_path: NodePath
@export_storage var progress_script: GDScript

var is_open := false

var _progress: RefCounted
## A player or a script has opened it, so it needs no key again. A switch's gate forgets that when a
## key is taken or a switch is flipped.
var _was_opened := false
var _was_free := false
## The bodies that it lets through while it is shut to others.
var _passing: Array[Node] = []
## The bodies that stop others, each with its collision layer: this one, or else the host's.
var _barriers: Dictionary[Node, int] = {}

@onready var _host: Node = get_node_or_null(host_path)
@onready var _look: Node = $Look


func _ready() -> void:
	set(&"collision_layer", door_collision_layer)
	set_physics_process(false)
	if not Engine.is_editor_hint():
		_progress = progress_script.of(self)
		_find_barriers()
		$Sensor.body_entered.connect(set_physics_process.bind(true).unbind(1))
		$Sensor.body_exited.connect(_let_pass.bind(false))
		if switch_id >= 0 or key_is_lever:
			_progress.changed.connect(_follow_progress)
			# Deferred, so that a host is ready before it is told.
			_follow_progress.call_deferred()
	_show()


# Runs while a body is near, since that body may pick up the key without leaving the sensor.
func _physics_process(_delta: float) -> void:
	var bodies: Array = $Sensor.get_overlapping_bodies().filter(_progress.is_mover)
	set_physics_process(not bodies.is_empty())
	for body: Node in bodies:
		var crossing := _get_crossing(_is_behind(body))
		var is_inside: bool = $Doorway.overlaps_body(body)
		if not is_open and _is_opened_by(crossing, is_inside) and _progress.is_player(body):
			if crossing == Crossing.SPENDS:
				_progress.add_key(key_id, -1)
			set_open(true)
		var has_the_way := crossing == Crossing.FREE and not _is_free()
		_let_pass(body, has_the_way or (is_inside and body in _passing))


## Opens or shuts it, whatever its rule says and at no cost in keys.
func set_open(open: bool) -> void:
	_was_opened = open
	_apply_open(open)


## The number of the shape that its switch shows.
func get_switch_shape() -> int:
	return 8 - switch_id if switch_id <= 8 else switch_id


## In the editor, a switch's gate is shown as it will start.
func looks_open() -> bool:
	return is_open or (Engine.is_editor_hint() and door_kind == "switch" and not door_open_when)


## From upright tiles of [member level_tile_size] to the level's own.
func get_slant() -> Transform2D:
	if not level_isometric:
		return Transform2D.IDENTITY
	var slope := level_tile_size.y / level_tile_size.x
	return Transform2D(Vector2(0.5, 0.5 * slope), Vector2(-0.5 / slope, 0.5), Vector2.ZERO)


func _get_crossing(is_backward: bool) -> Crossing:
	var index: int = Case.BACKWARD if is_backward else 0
	index |= Case.HAS_KEY if _progress.get_key_count(key_id) > 0 else 0
	index |= Case.SWITCH_ON if _progress.is_on(switch_id) else 0
	index |= Case.WAS_OPENED if _was_opened else 0
	return door_rule[index] as Crossing


## Whether the rule lets anyone through both ways, with nothing to open.
func _is_free() -> bool:
	return _get_crossing(false) == Crossing.FREE and _get_crossing(true) == Crossing.FREE


## A door that spends a key, or a secret one, opens only to a body that has stepped into it. Walking
## past must neither spend a key nor give a secret away.
func _is_opened_by(crossing: Crossing, is_inside: bool) -> bool:
	if crossing == Crossing.SPENDS or (door_kind == "secret" and crossing != Crossing.BARRED):
		return is_inside
	return crossing == Crossing.OPENS


## Whether the body is on the side that [member door_direction] points to. It goes by the body's
## shape, which may be far from its origin.
func _is_behind(body: Node) -> bool:
	var owners: PackedInt32Array = body.get_shape_owners()
	var middle: Variant = body.global_position
	if owners:
		middle = body.to_global(body.shape_owner_get_transform(owners[0]).origin)
	var at: Variant = call(&"to_local", middle)
	var on_floor := get_slant().affine_inverse() * Vector2(at.x, at.z if at is Vector3 else at.y)
	return Vector2(door_direction).dot(on_floor) > 0.0


## Switches and levers work their gates from afar.
func _follow_progress() -> void:
	if key_is_lever and _get_crossing(false) == Crossing.OPENS:
		set_open(true)
	elif switch_id >= 0:
		_was_opened = false
		if _was_free != _is_free():
			_was_free = not _was_free
			_apply_open(_was_free)


## Brings collision, navigation, the look and the host into line with [param open].
func _apply_open(open: bool) -> void:
	if open == is_open:
		return
	is_open = open
	for barrier in _barriers:
		if is_instance_valid(barrier):
			barrier.set_deferred(&"collision_layer", 0 if open else _barriers[barrier])
	if not open and is_inside_tree():
		# Whoever it shuts on may still step out.
		for body: Node in $Doorway.get_overlapping_bodies().filter(_progress.is_mover):
			_let_pass(body, true)
	if has_node(door_navigation):
		get_node(door_navigation).set(&"enabled", open)
	_look.show_open(open, not _passing.is_empty())
	if _host:
		_tell_host()
	if open:
		opened.emit()


func _let_pass(body: Node, may_pass: bool) -> void:
	if may_pass == (body in _passing):
		return
	if may_pass:
		_passing.append(body)
	else:
		_passing.erase(body)
	var method := (
		&"add_collision_exception_with" if may_pass else &"remove_collision_exception_with"
	)
	for barrier in _barriers:
		if is_instance_valid(barrier):
			barrier.call(method, body)
	_look.show_open(is_open, not _passing.is_empty())


func _find_barriers() -> void:
	var bodies: Array[Node] = []
	if _host:
		var type := "PhysicsBody3D" if is_class("Node3D") else "PhysicsBody2D"
		bodies = _host.find_children("*", type, true, false)
		bodies.erase(self)
		if _host.is_class(type):
			bodies.append(_host)
	if bodies:
		set(&"collision_layer", 0)
	else:
		bodies.append(self)
	for body in bodies:
		_barriers[body] = body.collision_layer


func _tell_host() -> void:
	_host.set_meta(&"is_open", is_open)
	if _host.has_method(&"set_open"):
		_host.call(&"set_open", is_open)
	else:
		_host.visible = not is_open


func _show() -> void:
	if not _look:
		return
	var ground := Vector2(door_span) * level_tile_size
	var across := Vector2(level_facing).abs() * level_tile_size
	var deeper := door_opening.z / level_tile_size.x - THICKNESS if door_opening else 0.0
	var is_hosted := not _barriers.is_empty() and self not in _barriers
	$Shape.fit_box(ground - across * (1.0 - THICKNESS - deeper), level_wall_height, get_slant())
	ground += across * (maxf(deeper, 0.0) if is_hosted else deeper)
	$Sensor/Shape.fit_box(ground + level_tile_size * 0.5, level_wall_height, get_slant())
	# A host's own body may fill its tiles, and then nobody gets further in than touching it.
	var margin := 0.12 if is_hosted else -0.06
	$Doorway/Shape.fit_box(ground + across * margin, level_wall_height, get_slant())
	_look.refresh()
