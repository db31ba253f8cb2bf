class_name SecondExit
extends RefCounted
## Finds the place for a floor's second exit.
##
## It is joined to the first by ground that nothing can shut or take away, so whoever can reach one
## can reach the other. Both are seen at once, and neither lies on the way to the other.

## In tiles: the longest way that is searched, and the least and best distance between the two.
const LONGEST_WAY := 16
const NEAREST := 3.0
const BEST := 5.5
## Tiles kept between it and the floor's solution, so that nobody leaves by accident.
const OFF_ROUTE := 2.0
## The two ways part this many tiles before the first exit.
const FORK := 3.0
## Pixels that it would like between itself and any thing, and the least that it takes.
const ELBOW_ROOM := 56.0
const LEAST_ROOM := 22.0

var _ground: Ground
var _first: Vector2i
var _gates: Dictionary[Vector2i, bool] = {}
## The solution's tiles and the things that are near enough to matter.
var _route := PackedVector2Array()
var _things: Array[Thing] = []


## Zero if there is no room for one.
static func place(world: World) -> Vector2:
	return SecondExit.new(world)._best()


func _init(world: World) -> void:
	_ground = world.ground
	_first = Vector2i(world.exit() / Ground.TILE)
	for door in _ground.level.doors:
		for tile in door.tiles:
			_gates[tile] = true
	for tile in _ground.level.get_solution():
		if tile.distance_to(_first) < LONGEST_WAY + FORK + OFF_ROUTE:
			_route.append(Ground.centre_of(tile))
	for thing in world.things:
		var is_near := thing.gap_to(world.exit()) < LONGEST_WAY * Ground.TILE
		if is_near and thing is not Patch and thing is not Exit:
			_things.append(thing)


func _best() -> Vector2:
	var ways := _flood(_fork(), 1)
	var worths: Dictionary[Vector2i, float] = {}
	for spot in ways:
		if spot.distance_to(_first) >= NEAREST:
			worths[spot] = -absf(spot.distance_to(_first) - BEST) - 0.25 * ways[spot]
	var spots := worths.keys()
	spots.sort_custom(func(a: Vector2i, b: Vector2i) -> bool: return worths[a] > worths[b])
	var best := Vector2.ZERO
	var most := -INF
	for spot: Vector2i in spots:
		if worths[spot] <= most:
			break
		var worth := worths[spot] - _drawbacks(spot)
		if worth > most:
			most = worth
			best = Vector2(spot) * Ground.TILE
	return best


## The spot of the solution from which a player sees both ways.
func _fork() -> Vector2i:
	var around := _flood(_first, -1, 2 * int(FORK))
	var fork := _first
	for index in range(_route.size() - 1, -1, -1):
		var spot := Vector2i(_ground.place_for(Ground.tile_at(_route[index])) / Ground.TILE)
		fork = spot if around.has(spot) else fork
		if fork.distance_to(_first) >= FORK:
			break
	return fork


## The steps to each spot, by ways that stay more than [param berth] spots from the first exit.
## With -1 they may pass it.
func _flood(from: Vector2i, berth: int, longest := LONGEST_WAY) -> Dictionary[Vector2i, int]:
	var steps: Dictionary[Vector2i, int] = {from: 0}
	var edge: Array[Vector2i] = [from]
	var shunned := Rect2i(_first, Vector2i.ONE).grow(berth)
	# The list grows as it is walked.
	for spot in edge:
		for side in Ground.SIDES:
			var next := spot + side
			if steps.has(next) or steps[spot] == longest:
				continue
			if _is_lasting(next) and (berth < 0 or not shunned.has_point(next)):
				steps[next] = steps[spot] + 1
				edge.append(next)
	return steps


## Whether the ball will always be able to roll here, whatever shuts, falls or burns.
func _is_lasting(spot: Vector2i) -> bool:
	if not _ground.is_spot(spot):
		return false
	for offset in Ground.SPOT_TILES:
		var surface := _ground.surface_of(spot + offset)
		if _gates.has(spot + offset) or surface.is_pit or not (surface.is_firm or surface.burns):
			return false
	return true


## Infinite for a spot that won't do.
func _drawbacks(spot: Vector2i) -> float:
	var at := Vector2(spot) * Ground.TILE
	if at.distance_to(Ground.centre_of(_ground.level.start)) < NEAREST * Ground.TILE:
		return INF
	for point in _route:
		if at.distance_to(point) < OFF_ROUTE * Ground.TILE:
			return INF
	var room := ELBOW_ROOM
	for thing in _things:
		room = minf(room, thing.gap_to(at) + (LEAST_ROOM if thing.is_loose else 0.0))
	if room < LEAST_ROOM:
		return INF
	# A stair looks right with a wall at its back, and blocks no corridor there.
	var walls := Ground.SIDES.filter(
		func(side: Vector2i) -> bool: return not _ground.is_spot(spot + side)
	)
	var is_in_corridor := walls.size() == 2 and Vector2i(walls[0] + walls[1]) == Vector2i.ZERO
	var cost := (ELBOW_ROOM - room) / Ground.TILE + (3.0 if is_in_corridor else 0.0)
	return cost + float(walls.is_empty()) + float(not _ground.is_firm(at)) * 2.0
