@tool
class_name Stratum
extends Resource
## One layer of the mountain: its floors, the things that they all have, and their look.

const TILE_SET := preload("res://game/5_floors/scenery/tiles/tile_set.tres")

@export var name := ""
## From the lowest up.
@export var floors: Array[FloorKind] = []
## How many of each kind of thing each of its floors gets, unless the floor says otherwise.
@export var things: Dictionary[StringName, float] = {}

@export_group("Look")
## A picture for each kind of floor, all laid out as [constant TILE_SET] expects.
@export var tile_pictures: Dictionary[StringName, Texture2D]
## Repeats without end behind the level.
@export var bedrock: Texture2D
## Ornaments in the order of [enum Dressing.Ornament], or nothing for a bare floor.
@export var dressing: Texture2D
## What only this stratum has, in the rows of [enum Scenery.Row]. It replaces the common litter.
@export var scenery: Texture2D
@export var lamp_color := Color.TRANSPARENT
@export var wall_color := Color.WHITE
@export var floor_color := Color.BLACK
@export var accent_color := Color.WHITE
## How the motes in the air move, in pixels a second. There are none if this is zero.
@export var drift := Vector2.ZERO
@export var has_vignette := true


## What is wrong with its list of things, or "".
func problem() -> String:
	var kinds := ThingKinds.names()
	for kind: String in things:
		if kind not in kinds:
			var found := FloorKind.unknown_name(kind, "a kind of thing", kinds)
			return "%s: %s" % [resource_path.get_file(), found]
	return ""


## [param kind] is one of maze, dungeon, vault and cave.
## All floors share one tile set and swap its picture: a copy would take longer than the floor.
func get_tile_set(kind: StringName) -> TileSet:
	var atlas: TileSetAtlasSource = TILE_SET.get_source(0)
	# Even the same picture would make the engine pad it and draw every layer again.
	if atlas.texture != tile_pictures[kind]:
		atlas.texture = tile_pictures[kind]
	return TILE_SET
