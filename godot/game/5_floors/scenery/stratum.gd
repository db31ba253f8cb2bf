class_name Stratum
extends Resource
## One layer of the mountain: the pictures and colours of the floors that lie in it.

const FLOORS_EACH := 3
## From the roots of the mountain to its summit.
const NAMES: Array[String] = ["cinder", "moss", "amethyst", "sandstone", "frost"]
const TILE_SET := preload("res://game/5_floors/scenery/tiles/tile_set.tres")

## A picture for each kind of floor, all laid out as [constant TILE_SET] expects.
@export var tile_pictures: Dictionary[StringName, Texture2D]
## Repeats without end behind the level.
@export var bedrock: Texture2D
## Ornaments in the order of [enum Dressing.Ornament], or nothing for a bare floor.
@export var dressing: Texture2D
@export var lamp_color := Color.TRANSPARENT
@export var wall_color := Color.WHITE
@export var floor_color := Color.BLACK
@export var accent_color := Color.WHITE
## How the motes in the air move, in pixels a second. There are none if this is zero.
@export var drift := Vector2.ZERO
@export var has_vignette := true


## The strata come round again above the last.
static func for_floor(number: int, high_contrast := false) -> Stratum:
	var index := posmod(floori((number - 1.0) / FLOORS_EACH), NAMES.size())
	return load(
		(
			"res://game/5_floors/scenery/strata/%s.tres"
			% ("contrast" if high_contrast else NAMES[index])
		)
	)


## [param kind] is one of maze, dungeon, vault and cave.
## All floors share one tile set and swap its picture: a copy would take longer than the floor.
func get_tile_set(kind: StringName) -> TileSet:
	var atlas: TileSetAtlasSource = TILE_SET.get_source(0)
	atlas.texture = tile_pictures[kind]
	return TILE_SET
