class_name Patch
extends Thing
## A stretch of ground, such as grass or ice. Each of its tiles is in one of its states.
##
## It places, draws and saves itself. Patches never overlap.

const NONE := -1
## It is drawn in squares of this many tiles.
const SQUARE := 8

## What the ground is in each of up to 15 states. A new tile is in the first.
@export var states: Array[Surface] = []
## A row of 16 or more corner pieces for each state, laid out as [PatchLook] says.
@export var picture: Texture2D
## The fewest and the most tiles that it tries to cover.
@export var tile_range := Vector2i(24, 60)
## Whether other things may stand on it.
@export var bears_things := true

## The state of each of its tiles.
var tiles: Dictionary[Vector2i, int] = {}
## The same, as it is saved: the x, y and state of each in turn.
var packed_tiles: Array[int] = []

var _looks: Dictionary[Rect2i, PatchLook] = {}
## The tile that a hint points at, and the ball's tile when that was worked out.
var _hinted := Vector2i.ZERO
var _hinted_from := -Vector2i.ONE


## Grows a blob of whole spots from a place near the route.
func place(plot: Plot) -> bool:
	var wanted := plot.random.randi_range(tile_range.x, tile_range.y)
	var edge: Array[Vector2i] = [plot.pick_spot()]
	var tried: Dictionary[Vector2i, bool] = {}
	tiles = {}
	while not edge.is_empty() and tiles.size() < wanted:
		# Mostly the oldest, which keeps it round.
		var spot: Vector2i = edge.pop_at(int(plot.random.randf() ** 2 * edge.size()))
		if plot.can_cover(Plot.around(spot), bears_things):
			for offset in Ground.SPOT_TILES:
				tiles[spot + offset] = 0
			for side in Ground.SIDES:
				if not tried.has(spot + side):
					tried[spot + side] = true
					edge.append(spot + side)
	return tiles.size() >= tile_range.x and settle(plot)


## Covers the marker's [code]size[/code] in tiles, from its tile to the right and down, and any
## [code]parts[/code], each an x, a y, a width and a height.
func take_marker(plot: Plot, marker: LevelMarker) -> void:
	var size := Fields.to_tile(marker.data.get("size", [2, 2]))
	tiles = {}
	var covered := Ground.tiles_in(Rect2i(marker.at, size))
	for part: Array in marker.data.get("parts", []):
		covered += Ground.tiles_in(Rect2i(part[0], part[1], part[2], part[3]))
	for tile in covered:
		if plot.ground.is_floor(tile) and not plot.is_covered(tile):
			tiles[tile] = 0
	if tiles:
		settle(plot)


## Takes [member tiles] on the plot, and adds itself to it.
func settle(plot: Plot) -> bool:
	position = Ground.centre_of(tiles.keys()[0])
	for tile in tiles:
		plot.cover(tile, states[tiles[tile]], bears_things)
	return plot.add(self)


func begin() -> void:
	var ground := world.ground
	for tile in tiles:
		_toggle_pieces(tile, 1 << tiles[tile] * PatchLook.BITS)
		ground.set_surface(tile, states[tiles[tile]])


func state_at(tile: Vector2i) -> int:
	return tiles.get(tile, NONE)


func set_state(tile: Vector2i, state: int) -> void:
	_toggle_pieces(tile, (1 << tiles[tile] * PatchLook.BITS) ^ (1 << state * PatchLook.BITS))
	tiles[tile] = state
	world.ground.set_surface(tile, states[state])


## Fire has touched one of its tiles that burns. By default that moves on to the next state.
func on_fire(tile: Vector2i, _is_earned: bool) -> void:
	set_state(tile, mini(tiles[tile] + 1, states.size() - 1))


func hint_places() -> Array[Vector2]:
	var from := Ground.tile_at(world.ball.position)
	if tiles.has(from):
		return [Ground.centre_of(from)]
	if from != _hinted_from:
		_hinted_from = from
		var least := Fields.MAX_COUNT
		for tile in tiles:
			if tile.distance_squared_to(from) < least:
				least = tile.distance_squared_to(from)
				_hinted = tile
	return [Ground.centre_of(_hinted)]


func fields() -> Dictionary:
	return {"packed_tiles": JsonShape.list(JsonShape.whole(0, Fields.MAX_PIXELS))}


func fault(ground: Ground) -> String:
	for tile in tiles:
		if not ground.is_floor(tile) or tiles[tile] >= states.size():
			return "has a tile that is off the floor, or in a state that it doesn't have"
	return super(ground)


func save() -> Dictionary:
	packed_tiles.clear()
	for tile in tiles:
		packed_tiles.append(tile.x)
		packed_tiles.append(tile.y)
		packed_tiles.append(tiles[tile])
	return super()


func restore(data: Dictionary) -> void:
	super(data)
	tiles = {}
	for index in range(0, packed_tiles.size() - 2, 3):
		tiles[Vector2i(packed_tiles[index], packed_tiles[index + 1])] = packed_tiles[index + 2]


## Adds the tile to the pieces of some states, or takes it out of them. Each state is named by the
## lowest bit that it has in [member PatchLook.columns].
func _toggle_pieces(tile: Vector2i, bits: int) -> void:
	var square := Rect2i()
	var columns: Dictionary
	for offset in Ground.SPOT_TILES:
		var corner := tile - offset
		if not square.has_point(corner):
			square = Rect2i(corner - corner % SQUARE, Vector2i(SQUARE, SQUARE))
			var look := _looks[square] if _looks.has(square) else _add_look(square)
			look.queue_redraw()
			columns = look.columns
		columns[corner] = columns.get(corner, 0) ^ bits
		bits <<= 1


func _add_look(square: Rect2i) -> PatchLook:
	var look := PatchLook.new()
	look.picture = picture
	look.position = -position - PatchLook.PIECE / 2.0
	look.use_parent_material = true
	add_child(look)
	_looks[square] = look
	return look
