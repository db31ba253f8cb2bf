class_name Plot
extends RefCounted
## A new floor while its things choose their places: where the route runs, and what is taken.

## Tiles of straight way left at both ends of a patrol that blocks a corridor.
const RUN_UP := 4
const LONGEST_PATROL := 5
const LOOK_ALONG := 9
## Tiles kept bare around the start.
const START_ROOM := 3
const FAR_FROM_START := 11.0 * Ground.TILE
## The golden ratio: steps of this share of the route spread evenly, however many there are.
const GOLDEN_STEP := 0.618034
## A tile's flags: no thing may stand on it, no ground may go under what does, and it has a ground.
const TAKEN := 1
const RESERVED := 2
const COVERED := 4

var ground: Ground
var random := RandomNumberGenerator.new()
## From 0 on floor 1 to 1 where the course is at its hardest.
var height := 0.0
## Adaptation's factor on danger.
var hazards := 1.0
## The share of picks that fall on the route.
var route_share := 0.7
## The kind that is choosing now. Each is spread along the route by itself.
var placing_kind := ""
## The things placed so far, as [method Thing.save] gives them.
var placed: Array[Dictionary] = []

var _route: Array[Vector2i] = []
## For each kind, the share of the route at which it last looked.
var _along: Dictionary[String, float] = {}
## The flags of each tile, in reading order.
var _flags := PackedByteArray()
var _width := 0


## The four tiles of a spot.
static func around(spot: Vector2i) -> Rect2i:
	return Rect2i(spot - Vector2i.ONE, Vector2i(2, 2))


func _init(on_ground: Ground, random_seed: int) -> void:
	ground = on_ground
	random.seed = random_seed
	_width = ground.bounds.size.x
	_flags.resize(ground.bounds.get_area())
	var level := ground.level
	_reserve(around(spot_for(level.start)).grow(START_ROOM))
	_reserve(around(spot_for(level.exit)).grow(1))
	for key in level.keys:
		_reserve(around(spot_for(key.at)))
	for switch in level.switches:
		_reserve(around(spot_for(switch.at)))
	for door in level.doors:
		ground.set_barred(door.tiles, true)
		for tile in door.tiles:
			_reserve(Rect2i(tile, Vector2i.ONE).grow(1))


## The tiles from the start, through the keys, to the exit.
func route() -> Array[Vector2i]:
	if _route.is_empty():
		_route = ground.level.get_solution()
	return _route


func spot_for(tile: Vector2i) -> Vector2i:
	return Vector2i(ground.place_for(tile) / Ground.TILE)


## The spot that a marker means: the middle of its [code]size[/code], or else one beside it.
func marked_spot(marker: LevelMarker) -> Vector2i:
	if marker.data.has("size"):
		return marker.at + Vector2i(Fields.to_point(marker.data.size) / 2.0)
	return spot_for(marker.at)


## A random spot to try, which may be in a wall or taken.
func pick_spot() -> Vector2i:
	var size := ground.bounds.size
	if random.randf() >= route_share:
		return spot_for(
			Vector2i(random.randi_range(1, size.x - 2), random.randi_range(1, size.y - 2))
		)
	var spot := spot_for(route()[pick_step()])
	# The shortest way hugs the walls of a room.
	var inward := spot + Vector2i(random.randi_range(-2, 2), random.randi_range(-2, 2))
	return (
		inward
		if is_open(around(inward).merge(around(spot))) and is_open(around(inward).grow(1))
		else spot
	)


## An index into [method route]. Each next one lands far from those that this kind had before.
func pick_step() -> int:
	_along[placing_kind] = fposmod(_along.get(placing_kind, random.randf()) + GOLDEN_STEP, 1.0)
	return int(_along[placing_kind] * route().size())


func is_open(area: Rect2i) -> bool:
	return ground.is_all_open(area)


func is_free(area: Rect2i) -> bool:
	return ground.is_all_open(area) and not _has_flag(area, TAKEN)


func is_covered(tile: Vector2i) -> bool:
	return ground.surfaces.has(tile)


## Whether a ground may go here. One that bears things may go under those placed already.
func can_cover(area: Rect2i, bears_things: bool) -> bool:
	var bars := COVERED | (RESERVED if bears_things else TAKEN)
	return ground.is_all_open(area) and not _has_flag(area, bars)


func cover(tile: Vector2i, surface: Surface, bears_things: bool) -> void:
	ground.set_surface(tile, surface)
	if ground.bounds.has_point(tile):
		_flags[tile.y * _width + tile.x] |= COVERED if bears_things else COVERED | TAKEN


func is_far_from_start(point: Vector2) -> bool:
	return point.distance_to(Ground.centre_of(ground.level.start)) > FAR_FROM_START


## Takes these tiles, if they are free, and keeps others off the floor within [param margin].
func claim(area: Rect2i, margin := 0) -> bool:
	if not is_free(area):
		return false
	keep_clear(area, margin)
	return true


## Keeps others off these tiles, and off the floor within [param margin] steps of them.
func keep_clear(area: Rect2i, margin := 0) -> void:
	keep_clear_of(Ground.tiles_in(area), margin)


## As [method keep_clear], for tiles in any shape.
func keep_clear_of(tiles: Array[Vector2i], margin: int) -> void:
	var seen: Dictionary[Vector2i, bool] = {}
	var edge := tiles
	for ring in margin + 1:
		var next: Array[Vector2i] = []
		for tile in edge:
			if seen.has(tile) or not ground.is_floor(tile):
				continue
			seen[tile] = true
			_flags[tile.y * _width + tile.x] |= TAKEN
			if ring < margin:
				for side in Ground.SIDES:
					next.append(tile + side)
		edge = next


## Keeps all that is still to be placed out of the set pieces, and grounds off all that is taken.
func close_set_pieces() -> void:
	for index in _flags.size() if ground.set_pieces else 0:
		if _flags[index] == TAKEN:
			_flags[index] |= RESERVED
	for area in ground.set_pieces:
		_reserve(area)


## Records the thing as it is now. It returns true, so that [method Thing.place] can return it.
func add(thing: Thing) -> bool:
	placed.append(thing.save())
	ground.set_barred(thing.barred_tiles(), true)
	return true


## How many spots in a row lie before (negative) and after this one.
func straight(spot: Vector2i, axis: Vector2i) -> Vector2i:
	var ends := Vector2i.ZERO
	while ends.x > -LOOK_ALONG and ground.is_spot(spot + axis * (ends.x - 1)):
		ends.x -= 1
	while ends.y < LOOK_ALONG and ground.is_spot(spot + axis * (ends.y + 1)):
		ends.y += 1
	return ends


## Right or down: whichever gives the longer straight through this spot.
func long_axis(spot: Vector2i) -> Vector2i:
	var across := straight(spot, Vector2i.RIGHT)
	var down := straight(spot, Vector2i.DOWN)
	return Vector2i.RIGHT if across.y - across.x >= down.y - down.x else Vector2i.DOWN


## Takes a patrol along the longer straight through this spot, and returns its two ends, or nothing.
## One that blocks a corridor leaves a run-up at both ends.
func claim_patrol(spot: Vector2i, shortest := 1) -> PackedVector2Array:
	if not is_free(around(spot)):
		return PackedVector2Array()
	var axis := long_axis(spot)
	var ends := straight(spot, axis)
	var margin := 1 if _is_roomy(spot, axis, ends) else RUN_UP
	var first := maxi(ends.x + margin, mini(-2, ends.y - margin - LONGEST_PATROL))
	var last := mini(ends.y - margin, first + LONGEST_PATROL)
	var from := spot + axis * first
	var to := spot + axis * last
	if last - first < shortest or not claim(around(from).merge(around(to)), 1):
		return PackedVector2Array()
	return [Vector2(from) * Ground.TILE, Vector2(to) * Ground.TILE]


func _reserve(area: Rect2i) -> void:
	var inside := area.intersection(ground.bounds)
	for y in range(inside.position.y, inside.end.y):
		for index in range(y * _width + inside.position.x, y * _width + inside.end.x):
			_flags[index] |= TAKEN | RESERVED


## The area must be within the level.
func _has_flag(area: Rect2i, flags: int) -> bool:
	for y in range(area.position.y, area.end.y):
		for index in range(y * _width + area.position.x, y * _width + area.end.x):
			if _flags[index] & flags:
				return true
	return false


## True if the ball can roll past an enemy anywhere on this straight.
func _is_roomy(spot: Vector2i, axis: Vector2i, ends: Vector2i) -> bool:
	var side := Vector2i(axis.y, axis.x)
	for along in range(ends.x + 1, ends.y):
		var here := spot + axis * along
		if not ground.is_spot(here + side) and not ground.is_spot(here - side):
			return false
	return true
