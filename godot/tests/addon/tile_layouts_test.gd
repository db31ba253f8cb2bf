extends "addon_case.gd"
## From a bare picture to a tile set.

const Layouts = preload("res://addons/mazewright/editor/tiles/layouts.gd")
const SampleArt = preload("sample_art.gd")


## Speckled pieces with a dark rim where they join nothing.
func picture_of(layout, side, margin, gap, is_see_through):
	var slicing = SampleArt.Slicing.new(
		Vector2i(side, side), Vector2i(margin, margin), Vector2i(gap, gap)
	)
	var size = slicing.get_region(Vector2i.ZERO, Layouts.get_size(layout)).end + slicing.margins
	var image = Image.create_empty(size.x, size.y, false, Image.FORMAT_RGBA8)
	var dice = RandomNumberGenerator.new()
	dice.seed = 1
	var pieces = Layouts.get_pieces(layout)
	var mode = Layouts.get_mode(layout)
	var rim = side >> 1 if mode == Layouts.CORNERS else side >> 3
	for cell in pieces:
		var region = slicing.get_region(cell)
		image.fill_rect(region, Color.TAN)
		for speck in side * 2:
			image.set_pixelv(
				region.position + Vector2i(dice.randi() % side, dice.randi() % side), Color.PERU
			)
		for bit in Layouts.get_bits(mode).filter(func(it): return not pieces[cell] >> it & 1):
			var beyond = Rect2i(region.position + Layouts.STEPS[bit] * (side - rim), region.size)
			image.fill_rect(
				region.intersection(beyond), Color.TRANSPARENT if is_see_through else Color.SIENNA
			)
	return SampleArt.Picture.new(ImageTexture.create_from_image(image))


func test_each_layout_has_every_piece_of_its_kind():
	for layout in Layouts.ALL:
		var kinds = {}
		for piece in Layouts.get_pieces(layout).values():
			kinds[piece] = true
			var seen = Layouts.get_bits(Layouts.get_mode(layout)).reduce(
				func(sum, bit): return sum | 1 << bit, 0
			)
			var corners_with_sides = (piece << 1 & (piece >> 1 | piece << 7)) | 0x55
			check_eq(piece & seen & (corners_with_sides if seen == 255 else 255), piece, layout)
		check_eq(kinds.size(), layout.get_slice(" ", 0).to_int(), layout)


func test_each_layout_is_recognised_with_its_tile_size_margin_and_gap():
	var grids = [[16, 0, 0], [24, 1, 2], [32, 0, 1], [20, 0, 0]]
	var index = 0
	for layout in Layouts.ALL:
		for is_see_through in [false, true]:
			var grid = grids[(index >> 1) % 2 * 2 + index % 2]
			var guess = picture_of(layout, grid[0], grid[1], grid[2], is_see_through).recognise()
			if check(guess, layout):
				var found = guess.slicing
				check_eq(
					[guess.layout, found.size.y, found.margins.x, found.separation.x],
					[layout] + grid
				)
			index += 1


func test_a_picture_of_loose_tiles_is_no_layout():
	for file in ["dungeon", "blocks"]:
		check_eq(SampleArt.picture(file).recognise(), null)


func test_each_whole_layout_builds_a_maze_with_no_warning():
	var level = maze(6, 6)
	for layout in Layouts.ALL.keys().filter(func(it): return not it.begins_with("9")):
		var builder = add("LevelBuilder2D")
		var picture = picture_of(layout, 24, 0, 0, false)
		var slicing = SampleArt.Slicing.new(Vector2i(24, 24))
		SampleArt.Picks.new(builder).stamp("wall", picture, slicing, Vector2i.ZERO, layout)
		builder.build(level)
		check_eq(builder.get_tile_size(), Vector2(24, 24))
		check_eq(builder.get_tile_layer().get_used_cells().size(), 13 * 13, layout)
		if Layouts.get_mode(layout) != Layouts.CORNERS:
			var corner = builder.get_tile_layer().get_cell_atlas_coords(Vector2i.ZERO)
			check_eq(Layouts.get_pieces(layout)[corner], 4 + 16, "joined right and down")
		builder.free()


func test_a_tall_tile_gets_an_origin_on_an_alternative_and_the_designers_own_stays():
	var tile_set = make(
		"TileSet", {"tile_shape": TileSet.TILE_SHAPE_ISOMETRIC, "tile_size": Vector2i(32, 16)}
	)
	var picture = SampleArt.picture("blocks")
	var atlas = make(
		"TileSetAtlasSource", {"texture": picture.texture, "texture_region_size": Vector2i(32, 32)}
	)
	tile_set.add_source(atlas)
	atlas.create_tile(Vector2i(2, 0))
	var picks = SampleArt.Picks.new(add("LevelBuilder2D", {"tile_set": tile_set}))
	var tile = picks.pick("wall", picture, SampleArt.Slicing.new(Vector2i(32, 32)), Vector2i(2, 0))
	check_eq(atlas.get_tile_data(Vector2i(2, 0), tile.w).texture_origin, Vector2i(0, 8))
	check_eq(atlas.get_tile_data(Vector2i(2, 0), 0).texture_origin, Vector2i.ZERO)
	check_eq(tile_set.tile_size, Vector2i(32, 16))
