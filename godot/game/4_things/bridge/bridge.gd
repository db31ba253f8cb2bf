class_name Bridge
extends Chasm
## Slabs over a chasm. Each cracks under the ball, falls soon after, and in time floats back.

enum { WHOLE, CRACKED, FALLEN }

const SLABS := preload("slabs.png")
## Slabs whose middle is this near to the ball crack, in pixels across or down.
const TREAD := 15.0
## For how long a slab is seen to fall, and to rise.
const SINKING_TICKS := 40

@export_range(0.2, 3, 0.05, "suffix:s") var holds_for := 0.8
@export_range(1, 30, 0.1, "suffix:s") var gone_for := 4.0

## For each tile in turn, the tick at which it leaves its state, or 0 while it is whole.
var changes_at: Array[int] = []

var _area := Rect2()

@onready var _slabs: Node2D = $Slabs


func begin() -> void:
	super()
	changes_at.resize(tiles.size())
	_area = Rect2(position, Vector2.ZERO)
	for tile in tiles:
		_area = _area.expand(Ground.centre_of(tile))
	_area = _area.grow(Ground.TILE / 2.0)
	_slabs.draw.connect(_draw_slabs)


func gap_to(point: Vector2) -> float:
	return point.distance_to(point.clamp(_area.position, _area.end))


func act(_ticks: int) -> void:
	var is_trodden := not world.ball.is_airborne() and _area.has_point(world.ball.position)
	if not is_trodden and changes_at.count(0) == changes_at.size():
		return
	var index := 0
	for tile in tiles:
		var offset := (Ground.centre_of(tile) - world.ball.position).abs()
		if tiles[tile] == WHOLE:
			if is_trodden and maxf(offset.x, offset.y) < TREAD:
				_change(tile, index, CRACKED, holds_for)
		elif world.tick >= changes_at[index]:
			_change(tile, index, FALLEN if tiles[tile] == CRACKED else WHOLE, gone_for)
		index += 1
	_slabs.queue_redraw()


## A ball that was sent back finds it whole.
func stand_down() -> void:
	changes_at.fill(0)
	for tile in tiles:
		set_state(tile, WHOLE)
	_slabs.queue_redraw()


func fields() -> Dictionary:
	return super().merged({"changes_at": JsonShape.list(Fields.count())})


func _change(tile: Vector2i, index: int, state: int, seconds: float) -> void:
	if state != WHOLE and state not in tiles.values():
		tell(&"crack" if state == CRACKED else &"collapse")
	set_state(tile, state)
	changes_at[index] = 0 if state == WHOLE else world.tick + Ticks.of(seconds)


func _draw_slabs() -> void:
	var index := 0
	for tile in tiles:
		var left := changes_at[index] - world.tick
		var is_broken := tiles[tile] != WHOLE
		var at := Ground.centre_of(tile) - position
		var height := 1.0
		if tiles[tile] == CRACKED:
			at.x += roundf(sin(left * 0.6 + index))
		elif tiles[tile] == FALLEN:
			height = 1.0 - float(mini(left, Ticks.of(gone_for) - left)) / SINKING_TICKS
			is_broken = left > SINKING_TICKS
		if height > 0.0:
			var size := Vector2.ONE * Ground.TILE
			var shown := (size * lerpf(0.4, 1.0, height)).round()
			var piece := Rect2(Vector2(size.x * int(is_broken), 0.0), size)
			at += Vector2.DOWN * 6.0 * (1.0 - height) - shown / 2.0
			_slabs.draw_texture_rect_region(
				SLABS, Rect2(at, shown), piece, Color(height, height, height)
			)
		index += 1
