@tool
extends RefCounted
## The common ways to lay out the pieces of an autotile in a picture.
##
## A piece's number is the sum of the neighbours that it joins: 1 for the top, 2 for the top right,
## and so on clockwise to 128 for the top left. -1 is a cell with no piece.

const BLOB := TileSet.TERRAIN_MODE_MATCH_CORNERS_AND_SIDES
const CORNERS := TileSet.TERRAIN_MODE_MATCH_CORNERS
const SIDES := TileSet.TERRAIN_MODE_MATCH_SIDES

## The step to the neighbour of each bit.
const STEPS: Array[Vector2i] = [
	Vector2i(0, -1),
	Vector2i(1, -1),
	Vector2i(1, 0),
	Vector2i(1, 1),
	Vector2i(0, 1),
	Vector2i(-1, 1),
	Vector2i(-1, 0),
	Vector2i(-1, -1),
]
## Each has a terrain mode, and rows of pieces.
const ALL: Dictionary[String, Array] = {
	"47: Godot 3 minimal, 12×4":
	[
		BLOB,
		[
			[16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112],
			[17, 21, 85, 81, 29, 127, 253, 113, 31, 119, -1, 245],
			[1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241],
			[0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193],
		]
	],
	"47: Tilesetter, 11×5":
	[
		BLOB,
		[
			[28, 124, 112, 16, 20, 116, 92, 80, 84, 221, -1],
			[31, 255, 241, 17, 23, 247, 223, 209, 215, 119, -1],
			[7, 199, 193, 1, 29, 253, 127, 113, 125, 93, 117],
			[4, 68, 64, 0, 5, 197, 71, 65, 69, 87, 213],
			[-1, -1, -1, -1, 21, 245, 95, 81, 85, -1, -1],
		]
	],
	"47: blob, 7×7":
	[
		BLOB,
		[
			[0, 4, 92, 124, 116, 80, -1],
			[16, 20, 87, 223, 241, 21, 64],
			[29, 117, 85, 71, 221, 125, 112],
			[31, 253, 113, 28, 127, 247, 209],
			[23, 199, 213, 95, 255, 245, 81],
			[5, 84, 93, 119, 215, 193, 17],
			[-1, 1, 7, 197, 69, 68, 65],
		]
	],
	"47: blob, 8×6":
	[
		BLOB,
		[
			[20, 68, 92, 112, 28, 124, 116, 80],
			[21, 84, 87, 221, 127, 255, 241, 17],
			[29, 117, 85, 95, 247, 215, 209, 1],
			[23, 213, 81, 31, 253, 125, 113, 16],
			[5, 69, 93, 119, 223, 255, 245, 65],
			[0, 4, 71, 193, 7, 199, 197, 64],
		]
	],
	"47: GameMaker, 8×6":
	[
		BLOB,
		[
			[-1, 255, 127, 253, 125, 247, 119, 245],
			[117, 223, 95, 221, 93, 215, 87, 213],
			[85, 31, 29, 23, 21, 124, 116, 92],
			[84, 241, 209, 113, 81, 199, 71, 197],
			[69, 17, 68, 28, 20, 112, 80, 193],
			[65, 7, 5, 16, 4, 1, 64, 0],
		]
	],
	"47: GameMaker with no blank, 8×6":
	[
		BLOB,
		[
			[255, 127, 253, 125, 247, 119, 245, 117],
			[223, 95, 221, 93, 215, 87, 213, 85],
			[31, 29, 23, 21, 124, 116, 92, 84],
			[241, 209, 113, 81, 199, 71, 197, 69],
			[17, 68, 28, 20, 112, 80, 193, 65],
			[7, 5, 16, 4, 1, 64, 0, -1],
		]
	],
	"16 sides: Godot 3, 4×4":
	[SIDES, [[16, 20, 84, 80], [17, 21, 85, 81], [1, 5, 69, 65], [0, 4, 68, 64]]],
	"16 sides: box first, 4×4":
	[SIDES, [[20, 84, 80, 16], [21, 85, 81, 17], [5, 69, 65, 1], [4, 68, 64, 0]]],
	"16 sides: counted N E S W, 4×4":
	[SIDES, [[0, 1, 4, 5], [16, 17, 20, 21], [64, 65, 68, 69], [80, 81, 84, 85]]],
	"16 sides: counted N W E S, 4×4":
	[SIDES, [[0, 1, 64, 65], [4, 5, 68, 69], [16, 17, 80, 81], [20, 21, 84, 85]]],
	"16 corners: dual grid, 4×4":
	[CORNERS, [[32, 10, 168, 40], [136, 42, 170, 162], [2, 130, 138, 160], [0, 8, 34, 128]]],
	"16 corners: counted NW NE SW SE, 4×4":
	[CORNERS, [[0, 128, 2, 130], [32, 160, 34, 162], [8, 136, 10, 138], [40, 168, 42, 170]]],
	"15 corners: Tilesetter, 5×3":
	[CORNERS, [[8, 40, 32, 162, 138], [10, 170, 160, 168, 42], [2, 130, 128, 136, 34]]],
	"9 sides: a box, 3×3": [SIDES, [[20, 84, 80], [21, 85, 81], [5, 69, 65]]],
}


static func get_mode(layout: String) -> TileSet.TerrainMode:
	return ALL[layout][0]


## In tiles.
static func get_size(layout: String) -> Vector2i:
	var rows: Array = ALL[layout][1]
	return Vector2i(rows[0].size(), rows.size())


## The number of the piece in each cell that has one.
static func get_pieces(layout: String) -> Dictionary[Vector2i, int]:
	var pieces: Dictionary[Vector2i, int] = {}
	var rows: Array = ALL[layout][1]
	for y in rows.size():
		for x: int in rows[y].size():
			if rows[y][x] >= 0:
				pieces[Vector2i(x, y)] = rows[y][x]
	return pieces


## The bits that pieces of this mode tell apart.
static func get_bits(mode: TileSet.TerrainMode) -> Array:
	return range(int(mode == CORNERS), 8, 1 if mode == BLOB else 2)
