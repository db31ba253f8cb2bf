class_name ShortcutDoor
extends Gate
## A barred door that flies open from the side of its bar, and then stays open.

const PICTURE := preload("shortcut.png")
const LEAF := Rect2(0, 0, 16, 16)
const HINGE := Rect2(16, 0, 16, 16)
const SWING_SECONDS := 0.45
## What shows of an open leaf's length, as it lies along the way.
const FOLDED := 0.4

var _swing := 0.0:
	set(value):
		_swing = value
		queue_redraw()
var _rattle := 0.0:
	set(value):
		_rattle = value
		queue_redraw()


func _draw() -> void:
	var half := tiles.size() * Ground.TILE / 2.0
	var shake := Vector2.DOWN * roundf(2.0 * sin(_rattle * TAU * 3.0) * _rattle)
	var facing := Transform2D(Vector2.DOWN.angle_to(ahead), Vector2.ZERO)
	for side: float in [-1.0, 1.0]:
		var hinge := facing * Transform2D(Vector2(-side, 0), Vector2.DOWN, Vector2(side * half, 0))
		var length := lerpf(half, half * FOLDED, _swing)
		draw_set_transform_matrix(hinge * Transform2D(_swing * PI / 2.0, shake))
		for done in range(0, int(length), int(Ground.TILE)):
			var size := Vector2(minf(Ground.TILE, length - done), Ground.TILE)
			var at := Rect2(Vector2(done, -Ground.TILE / 2.0), size)
			draw_texture_rect_region(PICTURE, at, Rect2(LEAF.position, size))
		draw_set_transform_matrix(hinge)
		draw_texture_rect_region(PICTURE, Rect2(-HINGE.size / 2.0, HINGE.size), HINGE)


func begin() -> void:
	super()
	_swing = 0.0 if is_shut else 1.0


func on_opened() -> void:
	var tween := create_tween().set_trans(Tween.TRANS_ELASTIC).set_ease(Tween.EASE_OUT)
	tween.tween_property(self, ^"_swing", 1.0, SWING_SECONDS)
	tell(&"unbar")


func on_refused() -> void:
	_rattle = 1.0
	create_tween().tween_property(self, ^"_rattle", 0.0, 0.35)
	super()
