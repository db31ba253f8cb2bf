class_name Enemies
extends Node2D
## Moves a floor's enemies and settles their touches. The further one is, the less often it acts.

signal rammed(kind: String, at: Vector2)
signal burned(kind: String, at: Vector2)
signal stirred(event: StringName, at: Vector2)

## Within this many pixels of the ball an enemy acts on every tick.
const NEAR := 40.0
## Fire spares enemies further off than this, or it would empty a floor before the player came.
const BURN_WITHIN := 200.0
## Past this, which is off the widest screen, enemies stand still.
const FAR := 720.0
const MIDDLE_TICKS := 4
const FAR_TICKS := 60
## Nothing chases or hurts a ball this close to its checkpoint.
const SANCTUARY := 14.0

@export var scenes: Dictionary[String, PackedScene] = {}

var living: Array[Enemy] = []
var tick := 0
## Speed, in percent of each enemy's tuning.
var pace := 100
var ground: Ground
var _doors: Doors
var _fire: FireWaves


static func shape() -> Dictionary:
	return {
		"tick": Fields.count(),
		"pace": JsonShape.whole(1, 300),
		"living": JsonShape.list(Enemy.shape(), 0, 1000),
	}


func populate(on_ground: Ground, doors: Doors, fire: FireWaves, data: Dictionary) -> void:
	ground = on_ground
	_doors = doors
	_fire = fire
	tick = data.tick
	pace = data.pace
	for enemy: Dictionary in data.living:
		add(enemy)


func clear() -> void:
	for enemy in living:
		enemy.free()
	living.clear()


func add(data: Dictionary) -> Enemy:
	var enemy: Enemy = scenes[data.kind].instantiate()
	enemy.restore(data)
	enemy.due = mini(enemy.due, tick + FAR_TICKS)
	enemy.stirred.connect(stirred.emit)
	living.append(enemy)
	add_child(enemy)
	return enemy


func release_mimic(at: Vector2) -> void:
	(add(Enemy.first_state("mimic", at, at)) as Chaser).wake(tick)


## Returns the kind of an enemy that hurts the ball in this tick, or "".
func step(ball: Ball) -> String:
	tick += 1
	var attacker := ""
	for index in range(living.size() - 1, -1, -1):
		var enemy := living[index]
		if enemy.due <= tick and _take_turn(enemy, ball):
			attacker = enemy.kind
	return attacker


func stand_down() -> void:
	for enemy in living:
		enemy.stand_down()


func way_between(from: Vector2, to: Vector2) -> Array[Vector2i]:
	return ground.level.find_path(Ground.tile_at(from), Ground.tile_at(to), _doors.opened)


## Empty if the ball is out of reach.
func way_to_ball(from: Vector2, ball_at: Vector2) -> Array[Vector2i]:
	if is_sheltered(ball_at):
		return []
	return way_between(from, ball_at)


func is_sheltered(ball_at: Vector2) -> bool:
	return ball_at.distance_to(_doors.checkpoint) < SANCTUARY


func save() -> Dictionary:
	return Fields.save(self, shape())


## True if the enemy hurts the ball.
func _take_turn(enemy: Enemy, ball: Ball) -> bool:
	var ball_at := ball.position
	var distance := enemy.position.distance_to(ball_at)
	if distance > FAR:
		enemy.due = tick + FAR_TICKS
		return false
	if distance < BURN_WITHIN and _fire.burns(enemy.position):
		_remove(enemy, burned)
		return false
	if distance < Ball.RADIUS + enemy.tuning.radius:
		if ball.ramming:
			_remove(enemy, rammed)
			return false
		if enemy.is_dangerous() and not is_sheltered(ball_at):
			_act(enemy, ball_at, 1)
			return true
	_act(enemy, ball_at, 1 if distance < NEAR or enemy.is_hurrying() else MIDDLE_TICKS)
	return false


func _act(enemy: Enemy, ball_at: Vector2, ticks: int) -> void:
	enemy.due = tick + ticks
	enemy.act(self, ball_at, ticks)


func _remove(enemy: Enemy, news: Signal) -> void:
	living.erase(enemy)
	news.emit(enemy.kind, enemy.position)
	enemy.free()
