@tool
class_name Ground
extends RefCounted
## A level's floor as the game measures it: in pixels, and in spots where the ball has room.
##
## A [i]spot[/i] is a corner at which four open tiles meet, named by the tile to its lower right.
## In a corridor two tiles wide, the spots are the centre line.

signal surface_changed(tile: Vector2i)

const TILE := 16.0
## Tiles from one maze cell to the next: two of corridor and one of wall.
const CELL := 3
## The four neighbours of a tile, in two orders. Changing either changes the floors of every seed.
const SIDES: Array[Vector2i] = [Vector2i.LEFT, Vector2i.RIGHT, Vector2i.UP, Vector2i.DOWN]
const CLOCKWISE: Array[Vector2i] = [Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT, Vector2i.UP]
## The four tiles around a spot, as offsets from it.
const SPOT_TILES: Array[Vector2i] = [
	Vector2i(-1, -1), Vector2i(0, -1), Vector2i(-1, 0), Vector2i.ZERO
]
const FLOOR := ord(".")
const SOLID := ord("#")
## The tag of a level's room whose things were placed by its designer.
const SET_PIECE := "set_piece"

## A new floor is read twice, to furnish it and to play it, and a large one is slow to read.
static var _last_level_id := 0
static var _last_floor: PackedByteArray

var level: GeneratedLevel
var bounds: Rect2i
## The surface of each tile that is not bare. Change it with [method set_surface].
var surfaces: Dictionary[Vector2i, Surface] = {}
var bare := Surface.new()
var set_pieces: Array[Rect2i] = []
## The level as text, since one call into the addon costs less than one for each tile.
var _floor: PackedByteArray
## The same, with the tiles that things bar made solid.
var _open: PackedByteArray
var _width := 0


static func centre_of(tile: Vector2i) -> Vector2:
	return (Vector2(tile) + Vector2(0.5, 0.5)) * TILE


static func tile_at(point: Vector2) -> Vector2i:
	return Vector2i((point / TILE).floor())


## The pixels that a door covers.
static func area_of(door: LevelDoor) -> Rect2:
	var tiles := door.tiles
	var area := Rect2(Vector2(tiles[0]) * TILE, Vector2.ONE * TILE)
	for tile in tiles:
		area = area.merge(Rect2(Vector2(tile) * TILE, Vector2.ONE * TILE))
	return area


static func tiles_in(area: Rect2i) -> Array[Vector2i]:
	var tiles: Array[Vector2i] = []
	for y in range(area.position.y, area.end.y):
		for x in range(area.position.x, area.end.x):
			tiles.append(Vector2i(x, y))
	return tiles


func _init(of_level: GeneratedLevel) -> void:
	level = of_level
	bounds = Rect2i(Vector2i.ZERO, level.size)
	_width = bounds.size.x
	if level.get_instance_id() != _last_level_id:
		_last_level_id = level.get_instance_id()
		_last_floor = "".join(level.get_rows()).to_ascii_buffer()
	_floor = _last_floor
	_open = _floor.duplicate()
	for room in level.rooms:
		if SET_PIECE in room.tags:
			set_pieces.append(room.rect)


## Something now stands on these tiles, or no longer does.
func set_barred(tiles: Array[Vector2i], is_barred: bool) -> void:
	for tile in tiles:
		if bounds.has_point(tile):
			var index := tile.y * _width + tile.x
			_open[index] = SOLID if is_barred else _floor[index]


## With null, the tile is bare again.
func set_surface(tile: Vector2i, surface: Surface) -> void:
	if surface:
		surfaces[tile] = surface
	else:
		surfaces.erase(tile)
	surface_changed.emit(tile)


func surface_of(tile: Vector2i) -> Surface:
	return surfaces.get(tile, bare)


func surface_at(point: Vector2) -> Surface:
	return surfaces.get(Vector2i(point / TILE), bare)


## Whether the point is in a pit, and at least this many pixels from its edge.
func is_in_pit(point: Vector2, depth: float) -> bool:
	if not surface_at(point).is_pit:
		return false
	for side: Vector2 in [Vector2.LEFT, Vector2.RIGHT, Vector2.UP, Vector2.DOWN]:
		var edge := point + side * depth
		if not surface_at(edge).is_pit and is_floor(tile_at(edge)):
			return false
	return true


## Whether a ball could be put at this point: the ground is firm, with no pit within a tile.
func is_firm(point: Vector2) -> bool:
	if surfaces.is_empty():
		return true
	for tile in tiles_in(Rect2i(tile_at(point), Vector2i.ONE).grow(1)):
		if surface_of(tile).is_pit:
			return false
	return surface_at(point).is_firm


## A copy of the level's tiles in reading order, in which floor is [constant FLOOR].
func floor_map() -> PackedByteArray:
	return _floor.duplicate()


func is_floor(tile: Vector2i) -> bool:
	return bounds.has_point(tile) and _floor[tile.y * _width + tile.x] == FLOOR


func is_open(tile: Vector2i) -> bool:
	return bounds.has_point(tile) and _open[tile.y * _width + tile.x] == FLOOR


func is_all_open(area: Rect2i) -> bool:
	if not bounds.encloses(area):
		return not area.has_area()
	for y in range(area.position.y, area.end.y):
		var row := y * _width
		for index in range(row + area.position.x, row + area.end.x):
			if _open[index] != FLOOR:
				return false
	return true


func is_spot(spot: Vector2i) -> bool:
	if spot.x < 1 or spot.y < 1 or not bounds.has_point(spot):
		return false
	var index := spot.y * _width + spot.x
	if _open[index] != FLOOR or _open[index - 1] != FLOOR:
		return false
	return _open[index - _width] == FLOOR and _open[index - _width - 1] == FLOOR


## Where a thing on this tile looks centred: the middle of its maze cell, or else a spot beside it.
## On a floor of set pieces, a tile names the spot at its own corner.
func place_for(tile: Vector2i) -> Vector2:
	if set_pieces and is_spot(tile):
		return Vector2(tile) * TILE
	var best := centre_of(tile)
	var best_rank := -1
	for offset in SPOT_TILES:
		var spot := tile - offset
		var rank := int(spot.x % CELL == CELL - 1) + int(spot.y % CELL == CELL - 1)
		if rank > best_rank and is_spot(spot):
			best = Vector2(spot) * TILE
			best_rank = rank
	return best


## Whether no wall or barred tile lies on the straight line between two points.
func is_clear(from: Vector2, to: Vector2) -> bool:
	var steps := ceili(from.distance_to(to) / (TILE / 2.0))
	for step in range(1, steps):
		var tile := Vector2i((from.lerp(to, float(step) / steps) / TILE).floor())
		if not bounds.has_point(tile) or _open[tile.y * _width + tile.x] != FLOOR:
			return false
	return true
