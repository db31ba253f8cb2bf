class_name Floor
extends Node2D
## One floor and all that is on it but the ball: its walls, its look and its [World] of things.

## The thing for each of the addon's kinds of gate.
const GATES: Dictionary[StringName, String] = {
	&"lock": "door",
	&"one_way": "ledge",
	&"shortcut": "shortcut",
	&"secret": "secret",
	&"switch": "posts",
}
## These kinds of floor have no pictures of their own, and use those of another kind.
const LOOKS: Dictionary[String, String] = {"boss": "vault", "keep": "dungeon"}

var level: GeneratedLevel
var kind := "maze"
var lessons: Array[String] = []
## The look that it is painted in.
var stratum: Stratum

var _level_json := ""

@onready var world: World = $World
@onready var flames: Flames = $Flames
@onready var masonry: Masonry = $Masonry
@onready var _backdrop: Backdrop = $Backdrop
@onready var _start: Node2D = $Start


## The [JsonShape] of what [method save] gives.
static func shape() -> Dictionary:
	var own := {
		"level": TYPE_STRING,
		"kind": JsonShape.one_of(FloorKind.NAMES),
		"lessons": JsonShape.list(TYPE_STRING),
	}
	var minions := {"minions": JsonShape.list(JsonShape.one_of(ThingKinds.names()))}
	return own.merged(minions).merged(World.shape())


func _ready() -> void:
	world.create = ThingKinds.create
	world.happened.connect(_on_happened)
	# Loaded now, so that no change of floor waits for it.
	for thing_kind in ThingKinds.names():
		ThingKinds.scene_of(thing_kind)


## [param data] comes from [method save] or from [Furnishing].
func populate(of_level: GeneratedLevel, data: Dictionary, in_stratum: Stratum) -> void:
	world.wall_color = in_stratum.wall_color
	furnish(of_level, data)
	paint(in_stratum)


## Puts in the things, but builds no walls.
func furnish(of_level: GeneratedLevel, data: Dictionary) -> void:
	clear()
	level = of_level
	kind = data.kind
	lessons.assign(data.lessons)
	world.populate(Ground.new(level), data)
	_add_what_the_level_has()
	_start.position = world.ground.place_for(level.start)
	flames.world = world


func paint(in_stratum: Stratum) -> void:
	stratum = in_stratum
	world.set_wall_color(stratum.wall_color)
	_backdrop.set_stratum(stratum)
	masonry.build(level, stratum, LOOKS.get(kind, kind), world.ball)
	for gate in world.gates:
		if gate.is_hidden and gate.is_shut:
			masonry.disguise(gate.tiles)


func clear() -> void:
	level = null
	_level_json = ""
	masonry.clear()
	world.clear()
	flames.clear()


func area() -> Rect2:
	return Rect2(Vector2.ZERO, Vector2(level.size) * Ground.TILE)


## What a map should show. A mimic passes for a chest, and a key in a chest stays secret.
func map_marks() -> Array[Dictionary]:
	var marks: Array[Dictionary] = [_mark("checkpoint", level.start, Color.WHITE)]
	for thing in world.landmarks:
		if thing.map_mark():
			var tiles := thing.barred_tiles()
			for tile: Vector2i in tiles if tiles else [Ground.tile_at(thing.position)]:
				marks.append(_mark(thing.map_mark(), tile, thing.color))
	return marks


## The names of the kinds of thing that are on it now, in alphabetical order.
func kinds_of_thing() -> Array[String]:
	var kinds := world.kinds()
	kinds.sort()
	return kinds


func save() -> Dictionary:
	if _level_json.is_empty():
		_level_json = level.to_json()
	return {"level": _level_json, "kind": kind, "lessons": Fields.plain(lessons)}.merged(
		world.save()
	)


## Keys, switches, gates and the exit come from the level, so no save can lack one.
func _add_what_the_level_has() -> void:
	var accounted_for := world.things.map(func(thing: Thing) -> int: return thing.held_key())
	for key in level.keys:
		if key.id not in accounted_for and world.passage.get_key_count(key.id) == 0:
			var loose: LooseKey = ThingKinds.create("key")
			loose.key = key
			world.add(loose)
	var switches := world.things_of("switch")
	for index in level.switches.size():
		if not switches.any(func(switch: Switch) -> bool: return switch.index == index):
			var switch: Switch = ThingKinds.create("switch")
			switch.index = index
			world.add(switch)
	var doors := level.doors
	var saved_gates := world.gates.map(func(gate: Gate) -> int: return gate.index)
	for index in doors.size():
		if index not in saved_gates:
			var gate: Gate = ThingKinds.create(GATES[doors[index].kind])
			gate.index = index
			world.add(gate)
	world.add(ThingKinds.create("exit"))


func _on_happened(event: PlayEvent) -> void:
	if event.name == &"secret":
		masonry.undisguise(Ground.tile_at(event.at))


func _mark(mark_kind: String, tile: Vector2i, color: Color) -> Dictionary:
	return {"kind": mark_kind, "tile": tile, "color": color}
