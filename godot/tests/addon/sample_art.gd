extends RefCounted
## Dresses a builder in one of the sample sets, by the calls that the Tiles dock makes for clicks.

const Picks = preload("res://addons/mazewright/editor/tiles/picks.gd")
const Picture = preload("res://addons/mazewright/editor/tiles/picture.gd")
const Slicing = preload("res://addons/mazewright/editor/tiles/slicing.gd")

const FLOORS = [[0, 0], [1, 0], [2, 0]]
## For each style: a picture of pieces for the walls, if any, and the cells picked for each terrain.
const STYLES = {
	"plain": ["", {"wall": [[0, 1]], "floor": FLOORS}],
	"hedges": ["hedges", {"floor": [[4, 0]]}],
	"rocks": ["rocks", {}],
	"tall":
	["ramparts", {"floor": FLOORS, "wall:face": [[2, 1]], "wall:upper face": [[2, 1], [3, 1]]}],
	"thin":
	[
		"",
		{
			"floor": FLOORS,
			"wall:face": [[0, 1], [1, 1]],
			"wall:cap": [[0, 2]],
			"wall:left": [[1, 2]],
			"wall:top left": [[3, 2]],
			"wall:bottom left": [[4, 2]]
		}
	],
	"isometric": ["", {"floor": [[0, 0], [1, 0]], "wall": [[2, 0]], "water": [[3, 0]]}],
}


static func dress(builder: LevelBuilder2D, style: String) -> LevelBuilder2D:
	var picks = Picks.new(builder)
	if STYLES[style][0]:
		var pieces = picture(STYLES[style][0])
		var guess = pieces.recognise()
		picks.stamp("wall", pieces, guess.slicing, Vector2i.ZERO, guess.layout)
	if style == "isometric":
		picks.set_isometric(true, Slicing.new(Vector2i(32, 32)))
	if style == "tall":
		builder.face_height = 2
	pick(builder, STYLES[style][1])
	return builder


static func pick(builder: LevelBuilder2D, cells_by_terrain: Dictionary):
	var is_isometric = builder.tile_set.tile_shape == TileSet.TILE_SHAPE_ISOMETRIC
	var sheet = picture("blocks" if is_isometric else "dungeon")
	var slicing = Slicing.new(Vector2i.ONE * (32 if is_isometric else 16))
	for terrain in cells_by_terrain:
		for cell in cells_by_terrain[terrain]:
			Picks.new(builder).pick(terrain, sheet, slicing, Vector2i(cell[0], cell[1]))


static func picture(file: String):
	var folder = new().get_script().resource_path.get_base_dir()
	return Picture.new(load(folder.path_join("art/%s.png" % file)))
