class_name FireCells
extends RefCounted
## The places where a floor may burn, and the fair choice of a wave among them.
##
## A cell is the four tiles around a spot (see [Ground]), and is named by that spot. The level is
## cut into squares the size of a maze cell, each of which holds one cell at most.

## Tried in each square, the middle of a maze cell first.
const OFFSETS: Array[Vector2i] = [Vector2i(2, 2), Vector2i(1, 2), Vector2i(2, 1), Vector2i(1, 1)]
## No cell lights whose centre is this close to the ball on both axes: its own and the 8 around.
const BALL_CLEARANCE := 76.0
## Only squares this near the ball burn. That is more than it can see or reach during a wave, and
## keeps a wave's cost the same in a maze of any size.
const RANGE := 30
## The spots, from a cell's own, at which another would touch it or leave too little floor between
## them to wait on.
const CONNECTED: Array[Rect2i] = [Rect2i(-3, -2, 7, 5), Rect2i(-2, -3, 5, 7)]

var _ground: Ground
## The cell of each square that has been asked about, or zero if it has none.
var _cells: Dictionary[Vector2i, Vector2i] = {}
## Cells by the start, the exit, keys and doors. They count, but never burn.
var _reserved: Array[Vector2i] = []
var _squares: Rect2i


func _init(ground: Ground) -> void:
	_squares = Rect2i(Vector2i.ZERO, _square_of(ground.bounds.size))
	_ground = ground
	var level := ground.level
	_reserve_point(ground.place_for(level.start))
	_reserve_point(ground.place_for(level.exit))
	for key in level.keys:
		_reserve_point(ground.place_for(key.at))
	for door in level.doors:
		_reserve(Ground.area_of(door).grow(1.0))


func count() -> int:
	return _cells_in(_squares).size()


## Walks a shuffled list of the cells once, so it ends even if none may burn.
func choose(
	share: float, ball_at: Vector2, last_wave: Array[Vector2i], random: RandomNumberGenerator
) -> Array[Vector2i]:
	var deck := _cells_around(Ground.tile_at(ball_at))
	var wanted := maxi(1, roundi(share * deck.size()))
	var barred := BitMap.new()
	barred.create(_ground.bounds.size)
	for cell in _reserved + last_wave:
		barred.set_bit_rect(Rect2i(cell, Vector2i.ONE), true)
	var wave: Array[Vector2i] = []
	var undrawn := deck.size()
	while undrawn > 0 and wave.size() < wanted:
		var index := random.randi_range(0, undrawn - 1)
		var cell := deck[index]
		undrawn -= 1
		deck[index] = deck[undrawn]
		var from_ball := (Vector2(cell) * Ground.TILE - ball_at).abs()
		if barred.get_bitv(cell) or maxf(from_ball.x, from_ball.y) < BALL_CLEARANCE:
			continue
		wave.append(cell)
		for near in CONNECTED:
			barred.set_bit_rect(Rect2i(cell + near.position, near.size), true)
	return wave


func _square_of(tile: Vector2i) -> Vector2i:
	return Vector2i(Vector2(tile) / Ground.CELL)


func _cells_around(tile: Vector2i) -> Array[Vector2i]:
	return _cells_in(Rect2i(_square_of(tile), Vector2i.ONE).grow(RANGE))


func _cells_in(squares: Rect2i) -> Array[Vector2i]:
	var found: Array[Vector2i] = []
	var area := squares.intersection(_squares)
	for y in range(area.position.y, area.end.y):
		for x in range(area.position.x, area.end.x):
			var square := Vector2i(x, y)
			var cell := _cells[square] if _cells.has(square) else _find_cell(square)
			if cell:
				found.append(cell)
	return found


func _find_cell(square: Vector2i) -> Vector2i:
	_cells[square] = Vector2i.ZERO
	for offset in OFFSETS:
		if _ground.is_spot(square * Ground.CELL + offset):
			_cells[square] = square * Ground.CELL + offset
			break
	return _cells[square]


func _reserve_point(point: Vector2) -> void:
	_reserve(Rect2(point, Vector2.ZERO).grow(Ground.TILE))


func _reserve(pixels: Rect2) -> void:
	var first := _square_of(Ground.tile_at(pixels.position))
	var last := _square_of(Ground.tile_at(pixels.end))
	for cell in _cells_in(Rect2i(first, last - first + Vector2i.ONE)):
		if Rect2(Vector2(cell) * Ground.TILE, Vector2.ZERO).grow(Ground.TILE).intersects(pixels):
			_reserved.append(cell)
