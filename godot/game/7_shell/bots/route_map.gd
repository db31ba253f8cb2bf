class_name RouteMap
extends RefCounted
## What a bot knows of a floor: the spots (see [Ground]) along which the ball can roll.

## How many tiles around a point are searched for the spot to start from or end at.
const SEARCH := 2
## Steps along a line when checking that it is clear, in pixels.
const STRIDE := 6.0
## Spots next to a wall cost this much more, which keeps a way in the middle of open ground.
const WALL_COST := 1.3
## How near a wall the ball's centre comes in a forecast, in pixels.
const WALL_GAP := 5.0
## The cost of spots next to a pit.
const BRINK_COST := 4.0

var ground: Ground
## Set when a pit opens or closes. [Route] then plans again, and resets it.
var is_changed := false

var _grid := AStarGrid2D.new()
## For each tile, 1 if the ball cannot be there now.
var _blocked := PackedByteArray()
var _seen := PackedByteArray()
var _barred: Dictionary[Vector2i, bool] = {}
var _pits: Dictionary[Vector2i, bool] = {}
## The spots next to a pit, or to anything else that it shuns.
var _brinks: Dictionary[Vector2i, bool] = {}
var _width := 0


## What is not known counts as open, until [method look] has seen it.
func _init(of_ground: Ground) -> void:
	ground = of_ground
	var size := ground.bounds.size
	_width = size.x
	_grid.region = Rect2i(Vector2i.ONE, size - Vector2i.ONE)
	_grid.cell_size = Vector2.ONE * Ground.TILE
	_grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
	_grid.update()
	_blocked.resize(size.x * size.y)
	_seen.resize(size.x * size.y)
	ground.surface_changed.connect(_on_surface_changed)


## Takes in what now stands in the way. True if that has changed.
func set_barred(tiles: Array[Vector2i]) -> bool:
	var before := _barred
	_barred = {}
	for tile in tiles:
		_barred[tile] = true
	if _barred == before:
		return false
	for tile: Vector2i in before.merged(_barred):
		_blocked[tile.y * _width + tile.x] = int(_barred.has(tile))
		_rate_spots_of(tile)
	return true


## Ways go round these spots if they easily can.
func shun(spots: Rect2i) -> void:
	for spot in Ground.tiles_in(spots.intersection(_grid.region)):
		_brinks[spot] = true
		_grid.set_point_weight_scale(spot, BRINK_COST)


## Learns these tiles. True if one that it had not seen is a wall or a pit.
func look(tiles: Rect2i) -> bool:
	var found := false
	var area := tiles.intersection(ground.bounds)
	for y in range(area.position.y, area.end.y):
		for x in range(area.position.x, area.end.x):
			if _seen[y * _width + x]:
				continue
			_seen[y * _width + x] = 1
			var tile := Vector2i(x, y)
			if not ground.is_floor(tile):
				_blocked[y * _width + x] = 1
				_grid.fill_solid_region(Rect2i(tile, Vector2i(2, 2)))
				_raise_costs(Rect2i(tile, Vector2i(2, 2)).grow(1), WALL_COST)
				found = true
			elif ground.surfaces.has(tile):
				found = _learn_surface(tile) or found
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


## The velocity without its part into a wall. It ignores bounces.
func slide(at: Vector2, velocity: Vector2, seconds: float) -> Vector2:
	var move := velocity * seconds
	if has_room(at + move, WALL_GAP):
		return velocity
	if has_room(at + Vector2(move.x, 0.0), WALL_GAP):
		return Vector2(velocity.x, 0.0)
	if has_room(at + Vector2(0.0, move.y), WALL_GAP):
		return Vector2(0.0, velocity.y)
	var is_at_a_bevel := not has_room(at, WALL_GAP)
	return velocity if is_at_a_bevel and has_room(at + move, 0.0) else Vector2.ZERO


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


## Whether a pit lies within this many pixels of the point, roughly.
func has_pit_near(point: Vector2, distance: float) -> bool:
	for pit in _pits:
		if Ground.centre_of(pit).distance_squared_to(point) < distance * distance:
			return true
	return false


func _on_surface_changed(tile: Vector2i) -> void:
	if _seen[tile.y * _width + tile.x] and _learn_surface(tile):
		is_changed = true


## True if a pit has opened or closed there.
func _learn_surface(tile: Vector2i) -> bool:
	var is_pit := ground.surface_of(tile).is_pit
	if is_pit == _pits.has(tile):
		return false
	if is_pit:
		_pits[tile] = true
		shun(Rect2i(tile, Vector2i(2, 2)).grow(1))
	else:
		_pits.erase(tile)
	_rate_spots_of(tile)
	return true


func _raise_costs(spots: Rect2i, cost: float) -> void:
	_grid.fill_weight_scale_region(spots, cost)
	if _brinks:
		for spot in Ground.tiles_in(spots):
			if _brinks.has(spot):
				_grid.set_point_weight_scale(spot, BRINK_COST)


func _rate_spots_of(tile: Vector2i) -> void:
	for offset in Ground.SPOT_TILES:
		var spot := tile - offset
		if _grid.is_in_boundsv(spot):
			var has_pit := Ground.SPOT_TILES.any(
				func(corner: Vector2i) -> bool: return _pits.has(spot + corner)
			)
			_grid.set_point_solid(spot, has_pit or not has_room(Vector2(spot) * Ground.TILE, 1.0))


func _is_free(spot: Vector2i) -> bool:
	return _grid.is_in_boundsv(spot) and not _grid.is_point_solid(spot)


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
