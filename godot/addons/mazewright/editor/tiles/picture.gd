@tool
extends RefCounted
## What can be told from a texture's pixels: its layout of pieces, and where a tile's base is.

const Layouts := preload("layouts.gd")
const Slicing := preload("slicing.gd")

const COMMON_SIDES: Array[int] = [8, 16, 24, 32, 48, 64, 128]
const WIDEST_GAP := 4
## A tile is compared with others at this many pixels each way.
const THUMBNAIL := 8
## How much of the differences between the tiles' edges a layout must explain.
const LEAST_SCORE := 0.5

var texture: Texture2D

var _image: Image
var _thumbnails: Dictionary[Rect2i, Image] = {}


## A layout and a grid that may be the picture's.
class Guess:
	var layout: String
	var slicing: Slicing
	var rank := 0.0


func _init(shown: Texture2D) -> void:
	texture = shown
	_image = shown.get_image()
	if not _image:
		_image = Image.create_empty(1, 1, false, Image.FORMAT_RGBA8)
	_image = _image.duplicate()
	_image.decompress()
	_image.clear_mipmaps()
	_image.convert(Image.FORMAT_RGBA8)


func get_size() -> Vector2i:
	return _image.get_size()


func holds(region: Rect2i) -> bool:
	return Rect2i(Vector2i.ZERO, get_size()).encloses(region)


func is_blank(region: Rect2i) -> bool:
	return not holds(region) or _image.get_region(region).is_invisible()


func is_see_through(region: Rect2i) -> bool:
	return _image.get_region(region).detect_alpha() != Image.ALPHA_NONE


## The best of [param layouts] for a block at the picture's top left, on any grid. With only one
## layout to try, any grid that fits will do. Null if there is none.
func recognise(layouts: Array = Layouts.ALL.keys()) -> Guess:
	var best: Guess = null
	for layout: String in layouts:
		for slicing in _list_slicings(Layouts.get_size(layout)):
			var least := LEAST_SCORE if layouts.size() > 1 else 0.0
			best = _choose(best, layout, slicing, Vector2i.ZERO, least)
	return best


## The best layout for the block whose top left is [param cell], or null.
func recognise_at(slicing: Slicing, cell: Vector2i) -> Guess:
	var best: Guess = null
	for layout in Layouts.ALL:
		best = _choose(best, layout, slicing, cell, LEAST_SCORE)
	return best


## The texture origin at which a tile of this region stands on its cell, or lies in it.
func find_origin(region: Rect2i, tile_set: TileSet, stands: bool) -> Vector2i:
	var cell := Vector2(tile_set.tile_size)
	if tile_set.tile_shape != TileSet.TILE_SHAPE_ISOMETRIC:
		return Vector2i(0, int(maxf(region.size.y - cell.y, 0.0) / 2.0) if stands else 0)
	var tile := _image.get_region(region)
	var used := tile.get_used_rect()
	var half_depth := minf(used.size.x, cell.x) * cell.y / cell.x / 2.0
	var y := used.end.y - half_depth if stands else used.position.y + half_depth
	var origin := Vector2(Rect2(used).get_center().x, y) - region.size / 2.0
	return Vector2i(origin.round()) if origin.length() > cell.y / 16.0 else Vector2i.ZERO


## The texture origin that moves a strip against the edges of its cell that [param toward] names.
func find_edge_origin(region: Rect2i, toward: Vector2i) -> Vector2i:
	var used := _image.get_region(region).get_used_rect()
	return (used.end - region.size) * toward.maxi(0) - used.position * toward.mini(0)


## From the middle of a region to the point of it that stands on the middle of a cell.
func find_foot(region: Rect2i, tile_set: TileSet) -> Vector2:
	if tile_set.tile_shape == TileSet.TILE_SHAPE_ISOMETRIC:
		return find_origin(region, tile_set, true)
	var used := _image.get_region(region).get_used_rect()
	return Vector2(0.0, used.end.y - (region.size.y + tile_set.tile_size.y) / 2.0)


func _list_slicings(cells: Vector2i) -> Array[Slicing]:
	var slicings: Array[Slicing] = []
	for gap in WIDEST_GAP + 1:
		for margin in WIDEST_GAP + 1:
			# The far edge has the margin again, or one more gap.
			for end: int in [margin] if margin == gap else [margin, gap]:
				var span := get_size() + Vector2i.ONE * (gap - margin - end)
				var sizes: Array[Vector2i] = []
				var exact := Vector2i(Vector2(span) / Vector2(cells)) - Vector2i(gap, gap)
				if span % cells == Vector2i.ZERO and (exact.x == exact.y or gap + margin == 0):
					sizes.append(exact)
				for side in COMMON_SIDES:
					if span % (side + gap) == Vector2i.ZERO and Vector2i(side, side) != exact:
						sizes.append(Vector2i(side, side))
				for size: Vector2i in sizes.filter(
					func(it: Vector2i) -> bool: return mini(it.x, it.y) >= 4
				):
					slicings.append(Slicing.new(size, Vector2i(margin, margin), Vector2i(gap, gap)))
	return slicings.filter(_has_true_gaps.bind(cells))


## Whether the lines between the tiles are of one colour, or repeat the edges of the tiles.
func _has_true_gaps(slicing: Slicing, cells: Vector2i) -> bool:
	var block := slicing.get_region(Vector2i.ZERO, cells)
	for axis in 2 if slicing.separation or slicing.margins else 0:
		for index in cells[axis]:
			var tile := slicing.get_region(Vector2i(index, index))
			var edges: Array[Vector2i] = []
			if (
				slicing.separation[axis] > 0 and index > 0
				or slicing.margins[axis] > 0 and index == 0
			):
				edges.append(Vector2i(tile.position[axis], tile.position[axis] - 1))
			if slicing.separation[axis] > 0 and index + 1 < cells[axis]:
				edges.append(Vector2i(tile.end[axis] - 1, tile.end[axis]))
			for edge in edges:
				var gap := _get_line(block, axis, edge.y)
				if gap != _get_line(block, axis, edge.x) and gap.slice(4) != gap.slice(0, -4):
					return false
	return true


## The bytes of one column of [param block], or one row.
func _get_line(block: Rect2i, axis: int, at: int) -> PackedByteArray:
	block.position[axis] = at
	block.size[axis] = 1
	var line := _image.get_region(block)
	line.premultiply_alpha()
	return line.get_data()


func _choose(best: Guess, layout: String, slicing: Slicing, cell: Vector2i, least: float) -> Guess:
	var block := slicing.get_region(cell, Layouts.get_size(layout))
	var share := float(block.get_area()) / (get_size().x * get_size().y)
	# A layout with few pieces often matches by chance, so it must cover most of the picture.
	var is_doubtful := Layouts.get_pieces(layout).size() < 15 and share < 0.6
	if not holds(block) or is_doubtful:
		return best
	var score := _score(layout, slicing, cell)
	var guess := Guess.new()
	guess.layout = layout
	guess.slicing = slicing
	# A part of a large layout may be a small one, and a gap may pass for a part of its tile.
	guess.rank = score + 0.2 * share + Layouts.get_pieces(layout).size() / 200.0
	guess.rank += (
		0.1 if slicing.size.x in COMMON_SIDES and slicing.size.x == slicing.size.y else 0.0
	)
	return guess if score >= least and (not best or guess.rank > best.rank) else best


## From 0 to 1: how well the layout's joins explain what the tiles look like at their edges.
func _score(layout: String, slicing: Slicing, corner: Vector2i) -> float:
	var mode := Layouts.get_mode(layout)
	var pieces := Layouts.get_pieces(layout)
	var sum := 0.0
	var weights := 0.0
	for bit: int in Layouts.get_bits(mode):
		# Among 47 pieces, a corner shows only between two joined sides.
		var is_inner := mode == Layouts.BLOB and bit % 2 == 1
		var sides := 1 << bit - 1 | 1 << (bit + 1) % 8 if is_inner else 0
		var groups: Array[Array] = [[], []]
		for cell in pieces:
			if pieces[cell] & sides == sides:
				groups[pieces[cell] >> bit & 1].append(
					_get_thumbnail(slicing.get_region(corner + cell))
				)
		var best := 0.0
		for depth in 3:
			var reach := THUMBNAIL / 2.0 - 0.5 - depth
			var pixel := Vector2.ONE * THUMBNAIL / 2.0 + Layouts.STEPS[bit] * reach
			best = maxf(best, _explain(groups, Vector2i(pixel)))
		sum += best * (0.5 if is_inner else 1.0)
		weights += 0.5 if is_inner else 1.0
	return sum / weights


## The share of the variance of one pixel that lies between the two groups of tiles.
static func _explain(groups: Array[Array], pixel: Vector2i) -> float:
	var sums: Array[Vector4] = [Vector4.ZERO, Vector4.ZERO]
	var squares := 0.0
	var apart := 0.0
	for index in 2:
		for tile: Image in groups[index]:
			var color := tile.get_pixelv(pixel)
			var value := Vector4(color.r, color.g, color.b, color.a)
			sums[index] += value
			squares += value.length_squared()
		apart += sums[index].length_squared() / groups[index].size()
	var together := (sums[0] + sums[1]).length_squared() / (groups[0].size() + groups[1].size())
	return (apart - together) / (squares - together) if squares - together > 0.001 else 0.0


func _get_thumbnail(region: Rect2i) -> Image:
	if region not in _thumbnails:
		var tile := _image.get_region(region)
		tile.premultiply_alpha()
		tile.resize(THUMBNAIL, THUMBNAIL, Image.INTERPOLATE_TRILINEAR)
		_thumbnails[region] = tile
	return _thumbnails[region]
