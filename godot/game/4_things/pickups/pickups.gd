class_name Pickups
extends Node2D
## A floor's coins and chests. It says what the ball got; it keeps no score.

signal coin_taken(at: Vector2)
signal chest_opened(holds: String, at: Vector2)
signal stirred(event: StringName, at: Vector2)

## A bumped mimic throws the ball back at this speed, in px/s, which starts the run-up.
const SPIT_SPEED := 110.0

@export var coin_scene: PackedScene
@export var chest_scene: PackedScene

var coins: Array[Coin] = []
var chests: Array[Chest] = []
var _near_coins := Nearby.new()
var _shut_chests := Nearby.new()


static func shape() -> Dictionary:
	return {
		"coins": JsonShape.list(Fields.point(), 0, 5000),
		"chests": JsonShape.list(Chest.shape(), 0, 500),
	}


func populate(data: Dictionary) -> void:
	for pair: Array in data.coins:
		var coin: Coin = coin_scene.instantiate()
		coin.position = Fields.to_point(pair)
		coins.append(coin)
		_near_coins.add(coin)
		add_child(coin)
	for saved: Dictionary in data.chests:
		var chest: Chest = chest_scene.instantiate()
		chest.restore(saved)
		chest.breathed.connect(func(at: Vector2) -> void: stirred.emit(&"mimic_breath", at))
		chests.append(chest)
		if not chest.is_open:
			_shut_chests.add(chest)
		add_child(chest)


func clear() -> void:
	coins.clear()
	chests.clear()
	_near_coins.clear()
	_shut_chests.clear()
	for child in get_children():
		child.free()


func step(ball: Ball, interacts: bool) -> void:
	var ball_at := ball.position
	for coin: Coin in _near_coins.around(ball_at):
		if ball_at.distance_to(coin.position) < coin.reach:
			coins.erase(coin)
			_near_coins.remove(coin)
			coin_taken.emit(coin.position)
			coin.free()
	var chest := chest_in_reach(ball_at)
	if chest == null:
		return
	var bumped := ball_at.distance_to(chest.position) < chest.bump_reach
	if bumped and chest.holds == "mimic":
		ball.knock(chest.position.direction_to(ball_at) * SPIT_SPEED)
	if bumped or interacts:
		_open(chest)


## The nearest shut chest that the interact action would open, or null.
func chest_in_reach(ball_at: Vector2) -> Chest:
	var nearest: Chest = null
	var shortest := INF
	for chest: Chest in _shut_chests.around(ball_at):
		var distance := ball_at.distance_to(chest.position)
		if distance <= chest.reach and distance < shortest:
			nearest = chest
			shortest = distance
	return nearest


func save() -> Dictionary:
	var places := []
	for coin in coins:
		places.append(Fields.plain(coin.position))
	return {"coins": places, "chests": Fields.plain(chests)}


func _open(chest: Chest) -> void:
	_shut_chests.remove(chest)
	chest.open()
	chest_opened.emit(chest.holds, chest.position)
	if chest.holds == "mimic":
		chests.erase(chest)
		chest.free()
