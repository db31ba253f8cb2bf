class_name Floor
extends Node2D
## One floor and all that is on it but the ball. It says what the ball met, and keeps no score.

const EXIT := "exit"
const FIRE := "fire"

var ground: Ground
var level: GeneratedLevel
var kind := "maze"
var lesson := ""
var fire := FireWaves.new()
## Held, so that the next floor in it need not load its pictures again.
var stratum: Stratum
## False while a large level is still being built, and its walls may not stop the ball.
var is_built := false

var _level_json := ""

@onready var doors: Doors = $Doors
@onready var pickups: Pickups = $Pickups
@onready var enemies: Enemies = $Enemies
@onready var flames: Flames = $Flames
@onready var _builder: LevelBuilder2D = $Builder
@onready var _backdrop: Backdrop = $Backdrop


static func shape() -> Dictionary:
	return {
		"level": TYPE_STRING,
		"kind": JsonShape.one_of(FloorKind.NAMES),
		"lesson": JsonShape.one_of(Course.LESSONS),
		"doors": Doors.shape(),
		"pickups": Pickups.shape(),
		"enemies": Enemies.shape(),
		"fire": FireWaves.shape(),
	}


## [param data] comes from [method save] or from [Furnishing].
func populate(on_ground: Ground, data: Dictionary, in_stratum: Stratum) -> void:
	clear()
	ground = on_ground
	level = ground.level
	kind = data.kind
	lesson = data.lesson
	paint(in_stratum)
	pickups.populate(data.pickups)
	var hidden_tiles: Array[Vector2i] = []
	for chest in pickups.chests:
		if chest.holds == "key" and not chest.is_open:
			hidden_tiles.append(chest.tile)
	doors.populate(ground, data.doors, hidden_tiles)
	fire.populate(ground, data.fire)
	enemies.populate(ground, doors, fire, data.enemies)
	flames.waves = fire


func paint(in_stratum: Stratum) -> void:
	stratum = in_stratum
	_backdrop.set_stratum(stratum)
	_backdrop.dress(level, kind)
	is_built = false
	_builder.tile_set = stratum.get_tile_set(kind)
	_builder.build(level)


func clear() -> void:
	level = null
	_level_json = ""
	_builder.clear()
	doors.clear()
	pickups.clear()
	enemies.clear()
	flames.clear()


## Runs one tick. Returns [constant EXIT], what hurts the ball, or "".
func step(ball: Ball, interacts: bool) -> String:
	var ball_at := ball.position
	if doors.step(ball_at):
		return EXIT
	pickups.step(ball, interacts)
	var burns := fire.step(ball_at)
	var attacker := enemies.step(ball)
	return FIRE if burns else attacker


func area() -> Rect2:
	return Rect2(Vector2.ZERO, Vector2(level.size) * Ground.TILE)


## What a map should show. A mimic passes for a chest, and a key in a chest stays secret.
func map_marks() -> Array[Dictionary]:
	var marks: Array[Dictionary] = [
		_mark("checkpoint", Ground.tile_at(doors.checkpoint)), _mark("exit", level.exit)
	]
	for door in doors.shut_doors:
		var first := Ground.tile_at(door.area.position)
		var span := Vector2i(door.area.size / Ground.TILE)
		for y in span.y:
			for x in span.x:
				marks.append(_mark("door", first + Vector2i(x, y), door.key.color))
	for loose in doors.loose_keys:
		marks.append(_mark("key", loose.key.at, loose.key.color))
	for chest in pickups.chests:
		if not chest.is_open:
			marks.append(_mark("chest", chest.tile))
	return marks


func save() -> Dictionary:
	if _level_json.is_empty():
		_level_json = level.to_json()
	return {
		"level": _level_json,
		"kind": kind,
		"lesson": lesson,
		"doors": doors.save(),
		"pickups": pickups.save(),
		"enemies": enemies.save(),
		"fire": fire.save(),
	}


func _mark(mark_kind: String, tile: Vector2i, color := Color.WHITE) -> Dictionary:
	return {"kind": mark_kind, "tile": tile, "color": color}


func _on_built(_level: GeneratedLevel) -> void:
	is_built = true


func _on_chest_opened(holds: String, at: Vector2) -> void:
	if holds == "key":
		doors.take_key_at(at)
	elif holds == "mimic":
		enemies.release_mimic(at)
