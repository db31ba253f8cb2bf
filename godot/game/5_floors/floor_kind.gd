@tool
class_name FloorKind
extends Resource
## The recipe of a floor: its generator, steps and things, and how they grow as it comes round.

const NAMES: Array[String] = ["maze", "dungeon", "vault", "cave", "keep", "boss"]
const GATES: Array[String] = ["lock", "shortcut", "one_way", "switch", "secret"]

## Picks the generator and the tile set.
@export_enum("maze", "dungeon", "vault", "cave", "keep", "boss") var name := "maze"
## If set, the second exit of the floor below leads to this kind of floor instead.
@export var alternative: FloorKind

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
## Scenes whose root is a step of the addon. A marker named after a thing becomes that thing.
@export var steps: Array[PackedScene] = []
## A level in the addon's text format, which takes the generator's place.
@export_multiline var map := ""

@export_group("Vaults and Keeps")
## The scene that lists the hand-made rooms.
@export var workshop: PackedScene
## It has the hand-made rooms with one of these tags, and most of all those with the first.
@export var room_strata := PackedStringArray()
## A vault takes one of these at random. [VaultLayout] says how to draw one.
@export_multiline var plans := PackedStringArray()
## A keep has each of these kinds of gate, and no other.
@export var gates := PackedStringArray()

@export_group("Things")
## How many of each kind of thing, as far as there is room. A pack or a trail counts as one.
@export var things: Dictionary[StringName, float] = {}
## The share by which those numbers grow on each later floor of this kind, and its limit.
@export_range(0, 1, 0.05) var growth := 0.0
@export_range(1, 10, 0.1) var most_growth := 2.0
## The share of things that are put on the way to the exit.
@export_range(0, 1, 0.05) var route_share := 0.7
## The kinds of thing that its boss may summon.
@export var minions := PackedStringArray()

@export_group("Play")
## The wordless hints that it may show, in order.
@export var lessons := PackedStringArray()
## A fixed clock, to which no spare time carries over. At 0 the clock is worked out.
@export_range(0, 90, 1, "suffix:s") var seconds := 0.0
## The factor on a clock that is worked out.
@export_range(0.2, 5, 0.05) var clock_factor := 1.0
## The length of the music's phrase. Fewer beats are more urgent.
@export_range(8, 12, 1, "suffix:beats") var music_beats := 12


static func unknown_name(given: String, what: String, known: Array) -> String:
	var nearest := ""
	for other: String in known:
		if given.similarity(other) > maxf(0.4, given.similarity(nearest)):
			nearest = other
	var guess := '. Did you mean "%s"?' % nearest if nearest else "."
	return '"%s" is not %s%s' % [given, what, guess]


## What is wrong with the recipe, or "".
func problem() -> String:
	var found := _setting_problem()
	var kinds := ThingKinds.names()
	for kind: String in things.keys() + Array(minions):
		if kind not in kinds:
			found = unknown_name(kind, "a kind of thing", kinds)
	for gate in gates:
		if gate not in GATES:
			found = unknown_name(gate, "a kind of gate", GATES)
	if plans and VaultLayout.problem(plans):
		found = VaultLayout.problem(plans)
	if workshop == null and (plans or name == "keep"):
		found = "it needs a workshop."
	if null in steps:
		found = "one of its steps is empty."
	return "%s: %s" % [resource_path.get_file(), found] if found else ""


## The kind of thing that holds the key of its map's exit, or "".
func boss() -> String:
	var level := GeneratedLevel.from_text(map) if map else null
	for marker: LevelMarker in level.markers if level and level.exit_key >= 0 else []:
		if marker.at == level.get_key(level.exit_key).at:
			return marker.kind
	return ""


## A generator for the floor that comes after [param visit] others of this kind. Free it after use.
func create_generator(visit: int) -> Node:
	var generator := _bare_generator()
	for setting in first:
		var grown: float = first[setting] + step.get(setting, 0.0) * visit
		var value := clampf(grown, 0.0, cap.get(setting, INF))
		generator.set(setting, type_convert(value, typeof(generator.get(setting))))
	for setting in series:
		generator.set(setting, series[setting][mini(visit, series[setting].size() - 1)])
	for scene in steps:
		generator.add_child(scene.instantiate())
	return generator


func _setting_problem() -> String:
	var generator := _bare_generator()
	var known := []
	for property in ClassDB.class_get_property_list(generator.get_class(), true):
		if property.type in [TYPE_INT, TYPE_FLOAT, TYPE_BOOL]:
			known.append(property.name)
	var what := "a number or switch of " + generator.get_class()
	generator.free()
	for setting: String in first.keys() + step.keys() + cap.keys() + series.keys():
		if setting not in known:
			return unknown_name(setting, what, known)
		if not first.has(setting) and (step.has(setting) or cap.has(setting)):
			return '"%s" has a step or a cap, but no first value.' % setting
		if series.has(setting) and (series[setting].is_empty() or first.has(setting)):
			return 'the series of "%s" is empty, or it has a first value too.' % setting
	return ""


func _bare_generator() -> Node:
	match name:
		"dungeon":
			return RoomDungeonGenerator.new()
		"vault" when plans:
			return VaultLayout.of(self)
		"vault":
			return LockKeyGenerator.new()
		"keep":
			return MissionDungeonGenerator.new()
		"cave":
			return CaveGenerator.new()
	return EllerMazeGenerator.new()
