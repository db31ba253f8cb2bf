@tool
class_name ChasmStep
extends MazewrightStep
## Opens chasms across the route and through walls beside it, each with a risky way over.
##
## Every shore of a chasm stays joined to the others by a way three tiles wide that passes no door.
## Its tiles are solid markers, so the addon proves that the floor can be won without crossing any.

const TRIES_EACH := 45
## How many tiles from the route it looks.
const STRAY := 3
## The most steps of the route that a crossing aims to cut out.
const AHEAD := 24
## The floor kept at each end of a crossing, in tiles across and along it.
const PAD := Vector2i(4, 3)
## Floor that a chasm leaves too narrow to roll on falls in too, up to this many tiles.
const MOST_CRUMBLED := 16

## The way over each chasm in turn, as far as they fit: a ground that spans it, a thing that
## stands at both ends, or "".
@export var crossings := PackedStringArray()
## Which of those are grounds.
@export var spans := PackedStringArray()
## A level with room for fewer than this is redrawn.
@export_range(0, 20) var fewest := 2
## The fewest steps that the way round must take.
@export_range(4, 100) var least_detour := 14
## The fewest and the most tiles from shore to shore, and to each side of the crossing.
@export var across := Vector2i(3, 4)
@export var aside := Vector2i(2, 5)
## Whether its ends wander, as a cave's should.
@export var is_ragged := true

var _draft: MazewrightDraft
var _rows := PackedStringArray()
## For finding ways round. A point is "roomy", and open, if it has a tile of floor all round it.
var _roomy := AStarGrid2D.new()
## The areas that no chasm may come near.
var _kept: Array[Rect2i] = []
var _around := Ground.tiles_in(Rect2i(-1, -1, 3, 3))


func _apply(draft: MazewrightDraft) -> void:
	_survey(draft)
	var route := draft.get_solution()
	var random := draft.rng
	var opened := 0
	for attempt in crossings.size() * TRIES_EACH if route else 0:
		# From one place on the route toward a later one, so that the crossing saves time.
		var step := random.randi_range(0, route.size() - 1)
		var onward := (
			route[mini(step + random.randi_range(6, AHEAD), route.size() - 1)] - route[step]
		)
		var axis := onward.abs().max_axis_index()
		var along := Ground.CLOCKWISE[axis]
		var length := random.randi_range(across.x, across.y)
		var from := route[step] + Ground.CLOCKWISE[1 - axis] * random.randi_range(-STRAY, STRAY)
		var gap := random.randi_range(1, STRAY)
		from += along * (gap if onward[axis] > 0 else 1 - gap - length)
		if _try(from, along, length, crossings[opened]):
			opened += 1
			if opened == crossings.size():
				break
	if opened < fewest:
		draft.reject("only %d chasms fit" % opened)
	_draft = null


func _survey(draft: MazewrightDraft) -> void:
	_draft = draft
	_rows = draft.get_rows()
	_roomy.clear()
	_roomy.region = Rect2i(Vector2i.ZERO, draft.size)
	_roomy.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_NEVER
	_roomy.update()
	var rock := RegEx.create_from_string("[^.]+")
	for y in _rows.size():
		for found in rock.search_all(_rows[y]):
			var run := Rect2i(found.get_start(), y, found.get_end() - found.get_start(), 1)
			_roomy.fill_solid_region(run.grow(1))
	_kept = [_square(draft.start, 5), _square(draft.exit, 3)]
	for key in draft.keys:
		_kept.append(_square(key.at, 3))
	for marker in draft.markers:
		_kept.append(_square(marker.at, 3))
		if marker.solid:
			_roomy.fill_solid_region(_square(marker.at, 1))
	for door in draft.doors:
		for tile in door.tiles:
			_kept.append(_square(tile, 3))
			_roomy.fill_solid_region(_square(tile, 1))


## The crossing is two tiles wide, and [param from] is its top left tile.
func _try(from: Vector2i, along: Vector2i, length: int, crossing: String) -> bool:
	var side := Vector2i(along.y, along.x)
	var near := Rect2i(from - side - along * PAD.y, side * PAD.x + along * PAD.y)
	var far := Rect2i(from - side + along * length, near.size)
	var whole := near.merge(far)
	if _is_kept(whole) or not _is_floor(near) or not _is_floor(far):
		return false
	var tiles := _tiles_of_chasm(from, along, length)
	var closed := _close_round(tiles)
	var detour := _way(from - along * 2, from + along * (length + 1))
	if detour >= (least_detour if crossing else 1) and _crumble(tiles):
		if not tiles.any(near.has_point) and not tiles.any(far.has_point) and _joins_shores(tiles):
			_open(tiles, Rect2i(from, side * 2 + along * length), along, crossing)
			_kept.append(whole.grow(1))
			return true
	for point in closed:
		_roomy.set_point_solid(point, false)
	return false


func _tiles_of_chasm(from: Vector2i, along: Vector2i, length: int) -> Array[Vector2i]:
	var side := Vector2i(along.y, along.x)
	var random := _draft.rng
	var tiles := Ground.tiles_in(Rect2i(from - side, side * PAD.x + along * length))
	for way: int in [-1, 1]:
		var row := Rect2i(from + side * (2 if way > 0 else -1), side + along * length)
		for step in random.randi_range(aside.x, aside.y) - 1:
			row.position += side * way
			if is_ragged and row.size[along.max_axis_index()] > 2 and step % 2 == 0:
				row.position += along * random.randi_range(0, 1)
				row.size -= along
			elif is_ragged and step % 2 == 0:
				row.position += along * random.randi_range(-1, 1)
			if _is_kept(row):
				break
			tiles.append_array(Ground.tiles_in(row))
	return tiles


## Closes the roomy points beside these tiles, and returns them.
func _close_round(tiles: Array[Vector2i]) -> Array[Vector2i]:
	var closed: Array[Vector2i] = []
	for tile in tiles:
		for offset in _around:
			if not _roomy.is_point_solid(tile + offset):
				_roomy.set_point_solid(tile + offset)
				closed.append(tile + offset)
	return closed


## Adds the ledges that are left too narrow. False if they are too many, or something is on one.
func _crumble(tiles: Array[Vector2i]) -> bool:
	var most := tiles.size() + MOST_CRUMBLED
	var seen: Dictionary[Vector2i, bool] = {}
	for tile in tiles:
		seen[tile] = true
	# The list grows as it is walked.
	for tile in tiles:
		for side in Ground.CLOCKWISE:
			var next := tile + side
			if seen.has(next) or _rows[next.y][next.x] != ".":
				continue
			seen[next] = true
			if not _has_room_beside(next):
				if tiles.size() >= most or _is_kept(_square(next, 0)):
					return false
				tiles.append(next)
	return true


func _joins_shores(tiles: Array[Vector2i]) -> bool:
	var area := _square(tiles[0], 2)
	for tile in tiles:
		area = area.merge(_square(tile, 2))
	var first := Vector2i.ZERO
	for point in Ground.tiles_in(area.intersection(_roomy.region)):
		if _roomy.is_point_solid(point):
			continue
		# One point will do for each stretch of shore.
		var follows_another := (
			(point.x > area.position.x and _is_roomy(point + Vector2i.LEFT))
			or (point.y > area.position.y and _is_roomy(point + Vector2i.UP))
		)
		if not follows_another:
			first = first if first else point
			if _way(first, point) == 0:
				return false
	return true


func _open(tiles: Array[Vector2i], lane: Rect2i, along: Vector2i, crossing: String) -> void:
	var is_spanned := crossing in spans
	var drop := []
	for tile in tiles:
		_draft.set_tile(tile, GeneratedLevel.TILE_FLOOR)
		if not (is_spanned and lane.has_point(tile)):
			drop.append([tile.x, tile.y])
	var area := _square(tiles[0], 3)
	for tile in tiles:
		area = area.merge(_square(tile, 3))
		if is_spanned and tile == lane.position:
			_draft.add_marker(crossing, tile, {"size": [lane.size.x, lane.size.y]}, true)
		elif tile == tiles[0]:
			_draft.add_marker("pit", tile, {"tiles": drop}, true)
		else:
			_draft.add_marker("drop", tile, {}, true)
	_kept.append(area)
	if crossing and not is_spanned:
		var ends := {along: lane.position - along * 2, -along: lane.position + lane.size * along}
		for facing: Vector2i in ends:
			_draft.add_marker(
				crossing, ends[facing], {"size": [2, 2], "facing": [facing.x, facing.y]}
			)
	_rows = _draft.get_rows()


## How many points the roomy way has, or 0 if there is none.
func _way(from: Vector2i, to: Vector2i) -> int:
	return _roomy.get_id_path(from, to).size() if _is_roomy(from) and _is_roomy(to) else 0


func _has_room_beside(tile: Vector2i) -> bool:
	for offset in _around:
		if _is_roomy(tile + offset):
			return true
	return false


func _is_roomy(point: Vector2i) -> bool:
	return _roomy.is_in_boundsv(point) and not _roomy.is_point_solid(point)


func _is_kept(area: Rect2i) -> bool:
	return not _roomy.region.grow(-1).encloses(area) or _kept.any(area.intersects)


func _is_floor(area: Rect2i) -> bool:
	for y in range(area.position.y, area.end.y):
		if _rows[y].substr(area.position.x, area.size.x).count(".") < area.size.x:
			return false
	return true


func _square(middle: Vector2i, radius: int) -> Rect2i:
	return Rect2i(middle, Vector2i.ONE).grow(radius)
