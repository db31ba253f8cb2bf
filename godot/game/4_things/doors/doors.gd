class_name Doors
extends Node2D
## A floor's keys, doors, checkpoint and exit: all that decides where the ball may go.

signal key_taken(key: LevelKey, at: Vector2)
signal door_opened(key: LevelKey, at: Vector2)
signal exit_unlocked(at: Vector2)
## The ball met a door or the exit without its key.
signal refused(at: Vector2)

## The ball leaves when its centre is this close to the exit's. It spans a corridor.
const EXIT_REACH := 14.0

@export var door_scene: PackedScene
@export var key_scene: PackedScene

## The ids of the keys found, and of those whose doors are open.
var held: Array[int] = []
var opened: Array[int] = []
## Where the ball comes back: the start, or the last door opened.
var checkpoint := Vector2.ZERO
var exit := Vector2.ZERO
var shut_doors: Array[Door] = []
var loose_keys: Array[LooseKey] = []

var _level: GeneratedLevel
var _near := Nearby.new()
## What has refused the ball and is still touching it.
var _refusing: Node2D

@onready var _placed: Node2D = $Placed
@onready var _exit_look: ExitLook = $Exit
@onready var _checkpoint_look: AnimatedSprite2D = $Checkpoint


static func shape() -> Dictionary:
	var ids := JsonShape.list(JsonShape.whole(0, 1 << 16), 0, 1000)
	return {"held": ids, "opened": ids, "checkpoint": Fields.point()}


## No key is laid out on [param hidden_tiles], where chests hold them.
func populate(ground: Ground, data: Dictionary, hidden_tiles: Array[Vector2i]) -> void:
	_level = ground.level
	Fields.restore(self, shape(), data)
	for door in _level.doors:
		_add_door(door)
	for key in _level.keys:
		if key.id not in held and key.at not in hidden_tiles:
			_add_key(key, ground.place_for(key.at))
	exit = ground.place_for(_level.exit)
	_exit_look.position = exit
	if _level.exit_key >= 0:
		_exit_look.show_key(_level.exit_key, _level.get_key(_level.exit_key).color)
	_exit_look.set_locked(is_exit_locked(), false)
	_move_checkpoint(checkpoint)


func clear() -> void:
	shut_doors.clear()
	loose_keys.clear()
	_near.clear()
	_refusing = null
	for child in _placed.get_children():
		child.free()


## True when the ball leaves by the exit.
func step(ball_at: Vector2) -> bool:
	var refusing: Node2D = null
	for thing in _near.around(ball_at):
		if thing is LooseKey:
			_touch_key(thing, ball_at)
		elif _is_refused_by(thing, ball_at):
			refusing = (thing as Door).look
	if ball_at.distance_to(exit) < EXIT_REACH:
		if not is_exit_locked():
			return true
		refusing = _exit_look
	if refusing != _refusing:
		_refusing = refusing
		if refusing:
			refusing.call(&"refuse")
			refused.emit(ball_at)
	return false


func is_exit_locked() -> bool:
	return _level.exit_key >= 0 and _level.exit_key not in held


## Gives the ball the key that the level has at this place, if it hasn't got it.
func take_key_at(at: Vector2) -> void:
	for key in _level.keys:
		if key.at == Ground.tile_at(at) and key.id not in held:
			_take(key, at)


func held_keys() -> Array[LevelKey]:
	var keys: Array[LevelKey] = []
	for id in held:
		keys.append(_level.get_key(id))
	return keys


func save() -> Dictionary:
	return Fields.save(self, shape())


func _add_door(level_door: LevelDoor) -> void:
	var door: Door = door_scene.instantiate()
	door.fit(level_door, _level.get_key(level_door.key))
	_placed.add_child(door)
	if level_door.key in opened:
		door.open(false)
	else:
		shut_doors.append(door)
		_near.add(door)


func _add_key(key: LevelKey, at: Vector2) -> void:
	var loose: LooseKey = key_scene.instantiate()
	loose.key = key
	loose.position = at
	loose_keys.append(loose)
	_near.add(loose)
	_placed.add_child(loose)


func _touch_key(loose: LooseKey, ball_at: Vector2) -> void:
	if ball_at.distance_to(loose.position) < loose.reach:
		loose_keys.erase(loose)
		_near.remove(loose)
		_take(loose.key, loose.position)
		loose.free()


func _take(key: LevelKey, at: Vector2) -> void:
	held.append(key.id)
	key_taken.emit(key, at)
	if key.id == _level.exit_key:
		_exit_look.set_locked(false)
		exit_unlocked.emit(exit)


func _is_refused_by(door: Door, ball_at: Vector2) -> bool:
	var distance := door.distance_to(ball_at)
	if door.key.id not in held:
		return distance < Door.TOUCHED_FROM
	if distance < Door.OPENS_FROM and door.key.id not in opened:
		_open_all_like(door)
	return false


## A room with several entrances opens them all at once.
func _open_all_like(touched: Door) -> void:
	opened.append(touched.key.id)
	for door: Door in shut_doors.duplicate():
		if door.key.id == touched.key.id:
			door.open(true)
			shut_doors.erase(door)
			_near.remove(door)
	_move_checkpoint(touched.position)
	door_opened.emit(touched.key, touched.position)


func _move_checkpoint(to: Vector2) -> void:
	checkpoint = to
	_checkpoint_look.position = to
