@tool
extends Node2D
## Draws its parent, a default door, as that door's kind of gate.

## Frames in the last row of gates.png. The first four have a twin for a way that runs sideways.
enum Frame { BARS = 0, WOOD = 2, POSTS = 4, LOWERED = 6, LEDGE = 8, BOLTED = 9, CRACK = 10 }
## Rows with a frame for each shape.
enum Row { EMBLEM = 1, PADLOCK = 7, BADGE = 8, GATES = 9 }

const FLAT_FRAMES: Array[int] = [Frame.LOWERED, Frame.LEDGE, Frame.BOLTED]
const SIDE := 16.0
const SHAPES := 12
const FADE_SECONDS := 0.15

@export var sheet: Texture2D

var _fade: Tween

@onready var _door: Node = get_parent()


func _draw() -> void:
	match _door.door_kind:
		"lock" when _door.key_used_up:
			_draw_gate(Frame.WOOD, Color.WHITE)
			_draw_sign(Row.PADLOCK, _door.key_id, _door.key_color)
		"lock":
			_draw_gate(Frame.BARS, _door.key_color)
			_draw_sign(Row.EMBLEM, _door.key_id, _door.key_color)
		"switch":
			_draw_gate(Frame.LOWERED if _door.looks_open() else Frame.POSTS, _door.switch_color)
			if not _door.looks_open():
				_draw_sign(Row.BADGE, _door.get_switch_shape(), _door.switch_color)
		"one_way":
			_draw_gate(Frame.LEDGE, Color.WHITE)
		"secret":
			# The builder has added the wall itself, as children.
			_draw_frame(Vector2(Frame.CRACK, Row.GATES), Vector2.ZERO, 0.0, Color.WHITE)
		_:
			# A shortcut, or a kind that has no look of its own yet.
			_draw_gate(Frame.BOLTED, Color.WHITE)


func refresh() -> void:
	queue_redraw()


func show_open(is_open: bool, _is_being_passed: bool) -> void:
	queue_redraw()
	if _door.door_kind == "switch":
		return
	if _fade:
		_fade.kill()
	show()
	_fade = create_tween()
	_fade.tween_property(self, ^"modulate:a", 0.0 if is_open else 1.0, FADE_SECONDS)
	# Hidden too, or a secret's wall would go on casting shadows.
	_fade.tween_callback(set_visible.bind(not is_open))


func _draw_gate(frame: Frame, color: Color) -> void:
	var span: Vector2i = _door.door_span
	var is_turned := frame >= Frame.LEDGE
	var has_twin: bool = _door.level_facing.x != 0 and not is_turned and not _door.level_isometric
	var column: int = frame + int(has_twin)
	var angle := Vector2.DOWN.angle_to(_door.door_direction) if is_turned else 0.0
	for y in span.y:
		for x in span.x:
			var tile := Vector2(x, y) - Vector2(span - Vector2i.ONE) / 2.0
			_draw_frame(Vector2(column, Row.GATES), tile, angle, color)


func _draw_sign(row: Row, shape: int, color: Color) -> void:
	_draw_frame(Vector2(posmod(shape, SHAPES), row), Vector2.ZERO, 0.0, color)


func _draw_frame(frame: Vector2, tile: Vector2, angle: float, color: Color) -> void:
	var size := Vector2(SIDE, SIDE)
	var place := Transform2D(angle, _door.level_tile_size / SIDE, 0.0, tile * _door.level_tile_size)
	if _door.level_isometric:
		var lies_flat := frame.y == Row.GATES and int(frame.x) in FLAT_FRAMES
		place = _get_isometric_place(tile, angle, lies_flat)
	draw_set_transform_matrix(place)
	draw_texture_rect_region(sheet, Rect2(-size / 2.0, size), Rect2(frame * SIDE, size), color)


## A gate stands across the way, as tall as a tile is deep.
func _get_isometric_place(tile: Vector2, angle: float, lies_flat: bool) -> Transform2D:
	var plane: Transform2D = _door.get_slant().scaled_local(_door.level_tile_size)
	var place := plane.translated_local(tile).rotated_local(angle)
	if not lies_flat:
		var up: Vector2 = Vector2.UP * _door.level_tile_size.y
		var along := -plane.y if _door.level_facing.x != 0 else plane.x
		place = Transform2D(along, -up, place.origin + up / 2.0)
	return place.scaled_local(Vector2.ONE / SIDE)
