class_name AimLine
extends Node2D
## A lane of chevrons on the floor, which shows where its parent is about to rush.

const CHEVRON := preload("chevron.png")
const GAP := 14.0
const FLOW := 50.0

## It starts this far from its parent's middle.
@export_range(0, 64, 1, "suffix:px") var start := 16.0
@export_range(0, 64, 1, "suffix:px") var half_width := 8.0

var _length := 0.0
var _shift := 0.0


func _process(delta: float) -> void:
	if visible:
		_shift = fmod(_shift + FLOW * delta, GAP)
		queue_redraw()


func _draw() -> void:
	var lane := Rect2(start, -half_width, maxf(0.0, _length - start), 2.0 * half_width)
	draw_rect(lane, Color(Palette.WHITE, 0.28))
	for along in range(int(start + _shift), int(_length), int(GAP)):
		draw_texture(CHEVRON, Vector2(along, 0.0) - CHEVRON.get_size() / 2.0)


## Reaches to the first wall, or to [param limit]. It is red once the aim is fixed.
func point(ground: Ground, from: Vector2, heading: Vector2, limit: float, is_fixed: bool) -> void:
	_length = 0.0
	while _length < limit and ground.is_open(Ground.tile_at(from + heading * _length)):
		_length += GAP
	rotation = heading.angle()
	modulate = Palette.RED if is_fixed else Palette.BLUSH
	if not visible:
		show()
		reset_physics_interpolation()
