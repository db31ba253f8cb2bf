class_name FireField
extends RefCounted
## Every cell of a floor that warns or burns, whoever kindled it. It draws nothing.
##
## A cell is the four tiles around a spot (see [Ground]), and is named by that spot.

## A floor pays for this many dodges, each cell once, so that lingering earns nothing.
const PAID_DODGES := 12
const NOWHERE := Vector2i.ZERO
## Patterned fire is brief, so that nobody stands waiting.
const FLAME_TICKS := 108
## A cell and its four neighbours, as offsets in tiles.
const CROSS: Array[Vector2i] = [
	Vector2i.ZERO, Vector2i(2, 0), Vector2i(-2, 0), Vector2i(0, 2), Vector2i(0, -2)
]

var burns: Array[Burn] = []
## The warning cell that the ball is in.
var crossing := NOWHERE
var paid: Array[Vector2i] = []

var _by_tile: Dictionary[Vector2i, Burn] = {}
var _next_change := 0


## One cell's warning and flame, in the world's ticks.
class Burn:
	var cell := Vector2i.ZERO
	var warns_at := 0
	var erupts_at := 0
	var ends_at := 0
	## Whether the player caused it, and so is paid for what it kills.
	var is_earned := false

	static func shape() -> Dictionary:
		return {
			"cell": Fields.tile(),
			"warns_at": JsonShape.whole(-Fields.MAX_COUNT, Fields.MAX_COUNT),
			"erupts_at": JsonShape.whole(-Fields.MAX_COUNT, Fields.MAX_COUNT),
			"ends_at": Fields.count(),
			"is_earned": TYPE_BOOL,
		}

	func centre() -> Vector2:
		return Vector2(cell) * Ground.TILE


## The [JsonShape] of what [method save] gives.
static func shape() -> Dictionary:
	return {
		"burns": JsonShape.list(Burn.shape()),
		"crossing": Fields.tile(),
		"paid": JsonShape.list(Fields.tile(), 0, PAID_DODGES),
	}


## Starts a warning now. Returns null, and does nothing, if the cell has fire already.
func kindle(cell: Vector2i, now: int, warning: int, flame := FLAME_TICKS) -> Burn:
	for offset in Ground.SPOT_TILES:
		if _by_tile.has(cell + offset):
			return null
	var burn := Burn.new()
	burn.cell = cell
	burn.warns_at = now
	burn.erupts_at = now + warning
	burn.ends_at = now + warning + flame
	_add(burn)
	return burn


func put_out() -> void:
	burns = []
	_by_tile.clear()
	crossing = NOWHERE


## Drops what has burnt out, and returns what erupts on this tick.
func step(now: int) -> Array[Burn]:
	var erupting: Array[Burn] = []
	if now < _next_change:
		return erupting
	_next_change = Fields.MAX_COUNT
	var lasting: Array[Burn] = []
	for burn in burns:
		if now >= burn.ends_at:
			for offset in Ground.SPOT_TILES:
				_by_tile.erase(burn.cell + offset)
			continue
		lasting.append(burn)
		_next_change = mini(_next_change, burn.erupts_at if now < burn.erupts_at else burn.ends_at)
		if now == burn.erupts_at:
			erupting.append(burn)
	burns = lasting
	return erupting


## The warning or flame that covers the point, or null.
func burn_at(point: Vector2) -> Burn:
	return _by_tile.get(Vector2i(point / Ground.TILE))


func flame_at(point: Vector2, now: int) -> Burn:
	var burn: Burn = _by_tile.get(Vector2i(point / Ground.TILE))
	return burn if burn and now >= burn.erupts_at else null


func centres() -> Array[Vector2]:
	var places: Array[Vector2] = []
	for burn in burns:
		places.append(burn.centre())
	return places


## Follows the ball. Returns a cell whose warning it has just crossed, if that pays, or NOWHERE.
func follow(ball_at: Vector2, now: int) -> Vector2i:
	var burn := burn_at(ball_at)
	var left := crossing
	crossing = burn.cell if burn and now < burn.erupts_at else NOWHERE
	if left == NOWHERE or left == crossing or paid.size() >= PAID_DODGES or left in paid:
		return NOWHERE
	var behind: Burn = _by_tile.get(left)
	if behind == null or now >= behind.erupts_at:
		return NOWHERE
	paid.append(left)
	return left


func save() -> Dictionary:
	var saved := []
	var burn_shape := Burn.shape()
	for burn in burns:
		saved.append(Fields.save(burn, burn_shape))
	return {"burns": saved, "crossing": Fields.plain(crossing), "paid": Fields.plain(paid)}


func restore(data: Dictionary) -> void:
	put_out()
	Fields.restore(self, ["crossing", "paid"], data)
	var burn_shape := Burn.shape()
	for saved: Dictionary in data.burns:
		var burn := Burn.new()
		Fields.restore(burn, burn_shape, saved)
		_add(burn)


func _add(burn: Burn) -> void:
	burns.append(burn)
	_next_change = mini(_next_change, burn.erupts_at)
	for offset in Ground.SPOT_TILES:
		_by_tile[burn.cell + offset] = burn
