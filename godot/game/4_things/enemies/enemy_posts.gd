class_name EnemyPosts
extends RefCounted
## Chooses among a level's enemy markers, so that every enemy can be avoided or rammed.

## Tiles of straight way left at both ends of a patrol that blocks a corridor.
const RUN_UP := 4
const LONGEST_PATROL := 6
const LOOK_ALONG := 9
## Pixels kept between a post and any checkpoint, and between two posts.
const SPACING := 60.0

var _ground: Ground
var _random: RandomNumberGenerator
var _keep_off: Array[Vector2]


func _init(ground: Ground, random: RandomNumberGenerator) -> void:
	_ground = ground
	_random = random
	_keep_off = ground.checkpoints()


## Returns each enemy as [method Enemy.save] would.
func assign(plan: FloorPlan) -> Array:
	var bats := roundi(plan.enemies * plan.bat_share)
	var posts := []
	var spare: Array[Vector2i] = []
	var places := _shuffled_places()
	for tile in places:
		var patrol := _patrol(tile) if posts.size() < plan.enemies - bats else PackedVector2Array()
		if not patrol.is_empty() and _claim(patrol[0], patrol[1]):
			posts.append(Enemy.first_state("slime", patrol[0], patrol[1]))
		else:
			spare.append(tile)
	for tile in spare:
		var perch := Ground.centre_of(tile)
		if bats > 0 and _claim(perch, perch):
			posts.append(Enemy.first_state("bat", perch, perch))
			bats -= 1
	return posts


func _shuffled_places() -> Array[Vector2i]:
	var places: Array[Vector2i] = []
	for marker in _ground.level.markers:
		if marker.kind == &"enemy":
			places.insert(_random.randi_range(0, places.size()), marker.at)
	return places


func _claim(from: Vector2, to: Vector2) -> bool:
	for place in _keep_off:
		if Geometry2D.get_closest_point_to_segment(place, from, to).distance_to(place) < SPACING:
			return false
	_keep_off.append(from.lerp(to, 0.5))
	return true


## The two ends of a patrol along the longer straight through this tile, or nothing.
func _patrol(tile: Vector2i) -> PackedVector2Array:
	var spot := Vector2i(_ground.place_for(tile) / Ground.TILE)
	if not _ground.is_spot(spot):
		return PackedVector2Array()
	var across := _straight(spot, Vector2i.RIGHT)
	var down := _straight(spot, Vector2i.DOWN)
	var is_across := across.y - across.x >= down.y - down.x
	var axis := Vector2i.RIGHT if is_across else Vector2i.DOWN
	var straight := across if is_across else down
	var margin := 1 if _is_roomy(spot, axis, straight) else RUN_UP
	var first := maxi(straight.x + margin, mini(-3, straight.y - margin - LONGEST_PATROL))
	var last := mini(straight.y - margin, first + LONGEST_PATROL)
	if last <= first:
		return PackedVector2Array()
	return [Vector2(spot + axis * first) * Ground.TILE, Vector2(spot + axis * last) * Ground.TILE]


## How many spots in a row lie before (negative) and after this one.
func _straight(spot: Vector2i, axis: Vector2i) -> Vector2i:
	var ends := Vector2i.ZERO
	while ends.x > -LOOK_ALONG and _ground.is_spot(spot + axis * (ends.x - 1)):
		ends.x -= 1
	while ends.y < LOOK_ALONG and _ground.is_spot(spot + axis * (ends.y + 1)):
		ends.y += 1
	return ends


## True if the ball can roll past a slime anywhere on this straight.
func _is_roomy(spot: Vector2i, axis: Vector2i, straight: Vector2i) -> bool:
	var side := Vector2i(axis.y, axis.x)
	for along in range(straight.x + 1, straight.y):
		var here := spot + axis * along
		if not _ground.is_spot(here + side) and not _ground.is_spot(here - side):
			return false
	return true
