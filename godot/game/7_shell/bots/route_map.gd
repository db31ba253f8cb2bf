class_name RouteMap
extends RefCounted
## What a bot knows of a floor: the spots (see [Ground]) along which the ball can roll.

## How many tiles around a point are searched for the spot to start from or end at.
const SEARCH := 2
## Steps along a line when checking that it is clear, in pixels.
const STRIDE := 6.0
## Spots next to a wall cost this much more, which keeps a way in the middle of open ground.
const WALL_COST := 1.3

var ground: Ground

var _grid := AStarGrid2D.new()
## For each tile, 1 if the ball cannot be there now.
var _blocked := PackedByteArray()
var _seen := PackedByteArray()
var _fixtures: Dictionary[Vector2i, bool] = {}
var _width := 0


## What is not known counts as open, until [method look] has seen it.
func _init(stage: Floor, is_known: bool) -> void:
	ground = stage.ground
	var size := ground.bounds.size
	_width = size.x
	_grid.region = Rect2i(Vector2i.ONE, size - Vector2i.ONE)
	_grid.cell_size = Vector2.ONE * Ground.TILE
	_grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
	_grid.update()
	_blocked.resize(size.x * size.y)
	_seen.resize(size.x * size.y)
	update(stage)
	if is_known:
		look(ground.bounds)


## Takes in keys found and chests gone.
func update(stage: Floor) -> void:
	var before := _fixtures
	_fixtures = {}
	for chest in stage.pickups.chests:
		_fixtures[chest.tile] = true
	for door in ground.level.doors:
		if door.key not in stage.doors.held:
			for tile in door.tiles:
				_fixtures[tile] = true
	for tile in before:
		if not _fixtures.has(tile):
			_unblock(tile)


## Learns these tiles. True if any new one is in the way of something.
func look(tiles: Rect2i) -> bool:
	var found := false
	var area := tiles.intersection(ground.bounds)
	for y in range(area.position.y, area.end.y):
		for x in range(area.position.x, area.end.x):
			if _seen[y * _width + x]:
				continue
			_seen[y * _width + x] = 1
			var tile := Vector2i(x, y)
			if _fixtures.has(tile) or not ground.is_floor(tile):
				_blocked[y * _width + x] = 1
				_grid.fill_solid_region(Rect2i(tile, Vector2i(2, 2)))
				_grid.fill_weight_scale_region(Rect2i(tile, Vector2i(2, 2)).grow(1), WALL_COST)
				found = true
	return found


## The points of the shortest known way, ending on [param to] itself. Empty if there is none.
func way(from: Vector2, to: Vector2) -> PackedVector2Array:
	var first := _spot_near(from)
	var last := _spot_near(to)
	if not _is_free(first) or not _is_free(last):
		return PackedVector2Array()
	var points := _grid.get_point_path(first, last)
	if not points.is_empty() and points[-1] != to:
		points.append(to)
	return points


## False if what has been seen since cuts this way, from the point at [param first] on.
func still_open(points: PackedVector2Array, first: int) -> bool:
	for index in range(first, points.size() - 1):
		if not _is_free(Vector2i(points[index] / Ground.TILE)):
			return false
	return true


## Whether a ball of this radius fits at the point.
func has_room(at: Vector2, radius: float) -> bool:
	var low := Vector2i((at - Vector2(radius, radius)) / Ground.TILE)
	var high := Vector2i((at + Vector2(radius, radius)) / Ground.TILE)
	if not ground.bounds.has_point(low) or not ground.bounds.has_point(high):
		return false
	return not (
		_blocked[low.y * _width + low.x]
		or _blocked[low.y * _width + high.x]
		or _blocked[high.y * _width + low.x]
		or _blocked[high.y * _width + high.x]
	)


## How far a ball of this radius can roll in a straight line, up to [param limit].
func clearance(from: Vector2, heading: Vector2, limit: float, radius: float) -> float:
	var distance := STRIDE
	while distance < limit:
		if not has_room(from + heading * distance, radius):
			return distance - STRIDE
		distance += STRIDE
	return limit


func is_clear(from: Vector2, to: Vector2, radius: float) -> bool:
	var distance := from.distance_to(to)
	return clearance(from, from.direction_to(to), distance, radius) >= distance


func _is_free(spot: Vector2i) -> bool:
	return _grid.is_in_boundsv(spot) and not _grid.is_point_solid(spot)


func _unblock(tile: Vector2i) -> void:
	_blocked[tile.y * _width + tile.x] = 0
	for offset in Ground.SPOT_TILES:
		var spot := tile - offset
		if _grid.is_in_boundsv(spot):
			_grid.set_point_solid(spot, not has_room(Vector2(spot) * Ground.TILE, 1.0))


## The nearest free spot with nothing between it and the point, which may itself be a chest.
func _spot_near(point: Vector2) -> Vector2i:
	var centre := Vector2i((point / Ground.TILE).round())
	var best := Vector2i.ZERO
	var shortest := INF
	for y in range(-SEARCH, SEARCH + 1):
		for x in range(-SEARCH, SEARCH + 1):
			var spot := centre + Vector2i(x, y)
			var at := Vector2(spot) * Ground.TILE
			var distance := at.distance_to(point)
			if distance < shortest and _is_free(spot):
				var edge := point.move_toward(
					at, 0.0 if has_room(point, 0.0) else Ground.TILE * 0.8
				)
				if is_clear(at, edge, 0.0):
					best = spot
					shortest = distance
	return best
