@tool
class_name CrackStep
extends MazewrightStep
## Digs shortcuts from the route through thin walls, and fills them with cracked wall.
##
## The markers are solid, so the addon proves that the floor can be won without breaking any.

const WIDTH := 2
const TRIES_EACH := 150
## How many tiles from the route it looks.
const STRAY := 3
## The fewest tiles between two.
const SPACING := 5.0

## As many as fit, up to this.
@export_range(0, 20) var count := 4
## A level with room for fewer than this is redrawn.
@export_range(0, 20) var fewest := 0
@export_range(1, 6, 1, "suffix:tiles") var thickest := 4
## The fewest steps that the way round must take.
@export_range(4, 100) var least_detour := 12

## The draft as text, since one call into the addon costs less than one for each tile.
var _rows := PackedStringArray()


func _apply(draft: MazewrightDraft) -> void:
	var route := draft.get_solution()
	_rows = draft.get_rows()
	var random := draft.rng
	var dug: Array[Vector2i] = []
	for attempt in count * TRIES_EACH if route else 0:
		var from := route[random.randi_range(0, route.size() - 1)]
		from += Vector2i(random.randi_range(-STRAY, STRAY), random.randi_range(-STRAY, STRAY))
		var heading := Ground.CLOCKWISE[random.randi_range(0, 3)]
		if _sign_at(from) != "." or _sign_at(from + heading) != "#":
			continue
		if dug.any(func(other: Vector2i) -> bool: return other.distance_to(from) < SPACING):
			continue
		var wall := _wall_beside(draft, from, heading)
		if wall.has_area():
			dug.append(wall.position)
			_dig(draft, wall)
			if dug.size() == count:
				return
	if dug.size() < fewest:
		draft.reject("only %d cracked walls fit" % dug.size())


## The wall that a shortcut from this tile would go through, or an empty rectangle.
func _wall_beside(draft: MazewrightDraft, from: Vector2i, heading: Vector2i) -> Rect2i:
	var aside := Vector2i(heading.y, heading.x).abs()
	if _sign_at(from + aside) != ".":
		from -= aside
	var mouth := Rect2i(from, Vector2i.ONE + aside * (WIDTH - 1))
	var thickness := 0
	while thickness <= thickest and _is_wall(_moved(mouth, heading * (thickness + 1)), aside):
		thickness += 1
	var beyond := _moved(mouth, heading * (thickness + 1))
	if thickness == 0 or thickness > thickest:
		return Rect2i()
	for side: Rect2i in [
		mouth.merge(_moved(mouth, -heading)), beyond.merge(_moved(beyond, heading))
	]:
		for tile in Ground.tiles_in(side):
			if _sign_at(tile) != ".":
				return Rect2i()
	# With no key there is no way round at all if a door lies between, so none is got past.
	if draft.get_distance(from, beyond.position) < least_detour:
		return Rect2i()
	for tile in Ground.tiles_in(mouth) + Ground.tiles_in(beyond):
		if not draft.is_free(tile):
			return Rect2i()
	return _moved(mouth, heading).merge(_moved(beyond, -heading))


## Whether these tiles, and one more on each side, are wall.
func _is_wall(slice: Rect2i, aside: Vector2i) -> bool:
	for tile in Ground.tiles_in(_moved(slice, -aside).merge(_moved(slice, aside))):
		if _sign_at(tile) != "#":
			return false
	return true


func _sign_at(tile: Vector2i) -> String:
	var is_inside := Rect2i(0, 0, _rows[0].length(), _rows.size()).has_point(tile)
	return _rows[tile.y][tile.x] if is_inside else " "


func _moved(area: Rect2i, by: Vector2i) -> Rect2i:
	return Rect2i(area.position + by, area.size)


func _dig(draft: MazewrightDraft, wall: Rect2i) -> void:
	draft.fill_rect(wall, GeneratedLevel.TILE_FLOOR)
	_rows = draft.get_rows()
	for tile in Ground.tiles_in(wall):
		var size := {"size": [wall.size.x, wall.size.y]}
		draft.add_marker("cracked_wall", tile, size if tile == wall.position else {}, true)
