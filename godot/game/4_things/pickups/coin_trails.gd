class_name CoinTrails
extends RefCounted
## Lays a floor's coins in rows and arcs that a rolling ball can sweep up in one go.

const SHORTEST := 3
const LONGEST := 7
const TRIES_PER_TRAIL := 12
## Coins keep this far, in pixels, from the start, the exit and keys.
const CLEARANCE := 24.0
const MARGINS: Array[Vector2] = [Vector2(-7, -7), Vector2(7, -7), Vector2(-7, 7), Vector2(7, 7)]

var _ground: Ground
var _random: RandomNumberGenerator
var _landmarks: Array[Vector2] = []
var _coins: Array[Vector2] = []
var _used: Dictionary[Vector2i, bool] = {}


func _init(ground: Ground, random: RandomNumberGenerator) -> void:
	_ground = ground
	_random = random
	_landmarks = [ground.place_for(ground.level.start), ground.place_for(ground.level.exit)]
	for key in ground.level.keys:
		_landmarks.append(ground.place_for(key.at))


func lay(plan: FloorPlan) -> Array[Vector2]:
	if plan.lesson == "roll" and plan.kind.coin_trails > 0.0:
		_mark_the_way()
		return _coins
	var wanted := ceili(plan.kind.coin_trails * _ground.bounds.get_area() / 1000.0)
	for attempt in wanted * TRIES_PER_TRAIL:
		if wanted > 0 and _try_trail(deg_to_rad(plan.kind.coin_curve)):
			wanted -= 1
	return _coins


## On the very first floor the coins lead to the exit.
func _mark_the_way() -> void:
	for tile in _ground.level.get_solution():
		var at := _ground.place_for(tile)
		var is_cell := Vector2i(at / Ground.TILE) % Ground.CELL == Vector2i(2, 2)
		if is_cell and _fits(at):
			_add(at)


func _try_trail(curve: float) -> bool:
	var size := _ground.bounds.size
	var tile := Vector2i(_random.randi_range(0, size.x - 1), _random.randi_range(0, size.y - 1))
	if not _ground.is_open(tile):
		return false
	var at := _ground.place_for(tile)
	var heading := _random.randf() * TAU if curve > 0.0 else _random.randi_range(0, 3) * TAU / 4.0
	var turn := curve if _random.randf() < 0.5 else -curve
	var trail: Array[Vector2] = []
	while trail.size() < LONGEST and _fits(at.round()):
		trail.append(at.round())
		at += Vector2.from_angle(heading) * Ground.TILE
		heading += turn
	if trail.size() < (SHORTEST + 2 if curve > 0.0 else SHORTEST):
		return false
	trail.map(_add)
	return true


func _add(at: Vector2) -> void:
	_coins.append(at)
	for margin in MARGINS:
		_used[Ground.tile_at(at + margin)] = true


func _fits(at: Vector2) -> bool:
	for margin in MARGINS:
		var tile := Ground.tile_at(at + margin)
		if _used.has(tile) or not _ground.is_open(tile):
			return false
	for landmark in _landmarks:
		if at.distance_to(landmark) < CLEARANCE:
			return false
	return true
