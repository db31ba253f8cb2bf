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
const CHANCES: Array[float] = [0.5, 0.45, 0.42, 0.36]
## It tries one place in each square of this many tiles.
const SPACING := 2

## The cell of each piece by where its middle is, in the order of drawing.
var pieces: Dictionary[Vector2, Vector2i] = {}

var _rows: PackedStringArray
var _chance := RandomNumberGenerator.new()


## [param rows] are the level's, and [param taken] has the places that already have an ornament.
func _init(rows: PackedStringArray, size: Vector2i, random_seed: int, taken: Dictionary) -> void:
	_rows = rows.slice(0, size.y)
	_chance.seed = random_seed
	for y in size.y:
		for left in range(0, size.x, SPACING):
			var tile := Vector2i(mini(left + _chance.randi() % SPACING, size.x - 1), y)
			var middle := Ground.centre_of(tile)
			var is_crowded := taken.has(middle) or pieces.has(middle + Vector2.LEFT * Ground.TILE)
			if not is_crowded and not pieces.has(middle + Vector2.UP * Ground.TILE):
				_try(tile)


func glows(at: Vector2) -> bool:
	return pieces[at].x >= FIRST_GLOWING and pieces[at].y != Row.ON_FLOORS


func _try(tile: Vector2i) -> void:
	var is_corner := tile.y % 3 == 0 and tile.x % 4 < SPACING
	if _is_open(tile):
		if is_corner and _all_are(Rect2i(tile, Vector2i(2, 2)), "."):
			_put(Vector2(tile + Vector2i.ONE) * Ground.TILE, Row.ON_FLOORS)
	elif _is_open(tile + Vector2i.DOWN):
		var is_wide := not _is_open(tile + Vector2i.LEFT) and not _is_open(tile + Vector2i.RIGHT)
		if not is_wide or not _put(Ground.centre_of(tile), Row.ON_FACES):
			_put(Ground.centre_of(tile), Row.ON_WALLS)
	elif [Vector2i.UP, Vector2i.LEFT, Vector2i.RIGHT].any(
		func(side: Vector2i) -> bool: return _is_open(tile + side)
	):
		_put(Ground.centre_of(tile), Row.ON_WALLS)
	elif is_corner and _all_are(Rect2i(tile, Vector2i(2, 2)).grow(1), "# "):
		var jitter := Vector2(0, _chance.randi_range(-6, 6))
		_put(Vector2(tile + Vector2i.ONE) * Ground.TILE + jitter, Row.ON_ROCK)


func _put(at: Vector2, row: Row) -> bool:
	if _chance.randf() >= CHANCES[row]:
		return false
	pieces[at] = Vector2i(_chance.randi() % VARIANTS, row)
	return true


func _glyph(tile: Vector2i) -> String:
	var is_inside := tile.y >= 0 and tile.y < _rows.size() and tile.x >= 0
	return _rows[tile.y][tile.x] if is_inside and tile.x < _rows[tile.y].length() else " "


func _is_open(tile: Vector2i) -> bool:
	return _glyph(tile) not in "# "


func _all_are(area: Rect2i, glyphs: String) -> bool:
	return Ground.tiles_in(area).all(func(tile: Vector2i) -> bool: return _glyph(tile) in glyphs)
