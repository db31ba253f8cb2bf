class_name Scenery
extends RefCounted
## Chooses where a stratum's own plants, stones and relics go. [Dressing] draws them.

## The rows of a stratum's scenery picture. A cell's middle lies on that of a wall's tile, or
## between four tiles of rock or of floor.
enum Row { ON_FACES, ON_ROCK, ON_WALLS, ON_FLOORS }

const CELL := Vector2(48, 48)
const VARIANTS := 8
## The variants from this one on give light, except on floors.
const FIRST_GLOWING := 6
## The share of walls' tiles that it tries, and of those that face down the share that is hung with
## something.
const WALL_CHANCE := 0.3
const FACE_CHANCE := 0.65
## It tries one place on rock or floor in each block of this many tiles, by this chance.
const BLOCK := Vector2i(4, 3)
const BLOCK_CHANCE := 0.45

## The cell of each piece by where its middle is, in the order of drawing.
var pieces: Dictionary[Vector2, Vector2i] = {}

## With a border of void, so that every tile has neighbours.
var _rows := PackedStringArray()
## The same, with void as wall.
var _walls := PackedStringArray()
var _chance := RandomNumberGenerator.new()
var _last_variants: Array[int] = [0, 0, 0, 0]


## [param rows] are the level's, and [param taken] has the places that already have an ornament.
func _init(rows: PackedStringArray, size: Vector2i, random_seed: int, taken: Dictionary) -> void:
	_chance.seed = random_seed
	for y in range(-1, size.y + 2):
		var row := rows[y] if y >= 0 and y < mini(size.y, rows.size()) else ""
		_rows.append(" " + row.rpad(size.x + BLOCK.x))
		_walls.append(_rows[-1].replace(" ", "#"))
	for y in size.y:
		var row := _rows[y + 1]
		var x := row.find("#")
		while x >= 0:
			if _chance.randf() < WALL_CHANCE:
				_try_wall(Vector2i(x - 1, y), taken)
				x += 1
			x = row.find("#", x + 1)
		for left: int in range(0, size.x, BLOCK.x) if y % BLOCK.y == 0 else []:
			if _chance.randf() < BLOCK_CHANCE:
				_try_block(Vector2i(left + _chance.randi() % 2, y))


func glows(at: Vector2) -> bool:
	return pieces[at].x >= FIRST_GLOWING and pieces[at].y != Row.ON_FLOORS


func _try_wall(tile: Vector2i, taken: Dictionary) -> void:
	var below := _walls[tile.y + 2].substr(tile.x, 3)
	var is_inside := below == "###" and _walls[tile.y + 1].substr(tile.x, 3) == below
	if is_inside and _walls[tile.y].substr(tile.x, 3) == below:
		return
	var middle := Ground.centre_of(tile)
	if taken.has(middle) or pieces.has(middle + Vector2.UP * Ground.TILE):
		return
	var is_wide := _rows[tile.y + 1].substr(tile.x, 3) == "###"
	var is_hung := below[1] != "#" and is_wide and _chance.randf() < FACE_CHANCE
	_put(middle, Row.ON_FACES if is_hung else Row.ON_WALLS)


func _try_block(tile: Vector2i) -> void:
	var area := Rect2i(tile, Vector2i(2, 2))
	var middle := Vector2(area.get_center()) * Ground.TILE
	if _reads(_rows, area, ".."):
		_put(middle, Row.ON_FLOORS)
	elif _reads(_walls, area.grow(1), "####"):
		_put(middle + Vector2(0, _chance.randi_range(-6, 6)), Row.ON_ROCK)


## Never the same as the last of its row, which is likely to be its neighbour.
func _put(at: Vector2, row: Row) -> void:
	_last_variants[row] = (_last_variants[row] + _chance.randi_range(1, VARIANTS - 1)) % VARIANTS
	pieces[at] = Vector2i(_last_variants[row], row)


## Whether each of the area's rows is this text.
func _reads(rows: PackedStringArray, area: Rect2i, text: String) -> bool:
	for y in range(area.position.y, area.end.y):
		if rows[y + 1].substr(area.position.x + 1, area.size.x) != text:
			return false
	return true
