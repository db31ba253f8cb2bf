@tool
class_name FloorKind
extends Resource
## One kind of floor: its generator, and how that grows each time the kind comes round.

const NAMES: Array[String] = ["maze", "dungeon", "vault", "cave"]

## Picks the generator and the tile set.
@export_enum("maze", "dungeon", "vault", "cave") var name := "maze"

@export_group("Generator")
## The generator's properties on the first floor of this kind. Whole ones are rounded down, and a
## value below 0 counts as 0, which puts a feature off until a later floor.
@export var first: Dictionary[StringName, float] = {}
## What each later floor of this kind adds to them.
@export var step: Dictionary[StringName, float] = {}
## Where each stops growing.
@export var cap: Dictionary[StringName, float] = {}
## For properties that don't grow evenly: their values on the first floor of this kind, the second
## and so on. The last value is the cap.
@export var series: Dictionary[StringName, PackedInt32Array] = {}

@export_group("Contents")
@export_range(0, 50) var enemies := 0.0
@export_range(0, 10, 0.1) var enemies_step := 0.0
@export_range(0, 100) var enemies_cap := 0.0
## The share of enemies that are bats, once the course has any. A bat closes the gap that a run-up
## needs, so keep them to floors with rooms.
@export_range(0, 1, 0.05) var bat_share := 0.3
## Trails of coins for each 1,000 tiles of the level.
@export_range(0, 20, 0.1) var coin_trails := 0.0
## How far a trail turns from one coin to the next. At 0 trails follow the corridors.
@export_range(0, 45, 1, "degrees") var coin_curve := 0.0


## A generator for the floor that comes after [param visit] others of this kind. Free it after use.
func create_generator(visit: int) -> Node:
	var generator := _bare_generator()
	for setting in first:
		var grown: float = first[setting] + step.get(setting, 0.0) * visit
		var value := clampf(grown, 0.0, cap.get(setting, INF))
		generator.set(setting, type_convert(value, typeof(generator.get(setting))))
	for setting in series:
		generator.set(setting, series[setting][mini(visit, series[setting].size() - 1)])
	return generator


func enemy_count(visit: int) -> float:
	return minf(enemies + enemies_step * visit, enemies_cap)


func _bare_generator() -> Node:
	match name:
		"dungeon":
			return RoomDungeonGenerator.new()
		"vault":
			return LockKeyGenerator.new()
		"cave":
			return CaveGenerator.new()
	return EllerMazeGenerator.new()
