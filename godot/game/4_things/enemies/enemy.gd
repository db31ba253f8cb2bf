@abstract class_name Enemy
extends AnimatedSprite2D
## What all enemies share. [Enemies] moves them in turn and settles what a touch means.
##
## An enemy is no physics body, so it can never push the ball, through a wall or anywhere else.

## It did something that the player should hear.
@warning_ignore("unused_signal")
signal stirred(event: StringName, at: Vector2)

const KINDS: Array[String] = ["slime", "bat", "mimic"]
const STATES: Array[String] = ["resting", "waking", "chasing", "returning"]

@export_enum("slime", "bat", "mimic") var kind := "slime"
@export var tuning: EnemyTuning

var state := &"resting"
var home := Vector2.ZERO
## The point that it is moving to.
var target := Vector2.ZERO
## The tick of [Enemies] at which it next acts.
var due := 0
## The tick at which it stops waking.
var awake_at := 0


static func shape() -> Dictionary:
	return {
		"kind": JsonShape.one_of(KINDS),
		"state": JsonShape.one_of(STATES),
		"position": Fields.point(),
		"home": Fields.point(),
		"target": Fields.point(),
		"due": Fields.count(),
		"awake_at": Fields.count(),
	}


static func first_state(of_kind: String, at: Vector2, toward: Vector2) -> Dictionary:
	return {
		"kind": of_kind,
		"state": "resting",
		"position": Fields.plain(at),
		"home": Fields.plain(at),
		"target": Fields.plain(toward),
		"due": 0,
		"awake_at": 0,
	}


## Acts for the next [param ticks] ticks.
@abstract func act(enemies: Enemies, ball_at: Vector2, ticks: int) -> void

@abstract func is_dangerous() -> bool


## Whether it moves so fast that it must act on every tick.
func is_hurrying() -> bool:
	return false


## Called when the ball comes back after a death.
func stand_down() -> void:
	pass


func save() -> Dictionary:
	return Fields.save(self, shape())


func restore(data: Dictionary) -> void:
	Fields.restore(self, shape(), data)


## True on arrival.
func _advance(pace: float, ticks: int) -> bool:
	if absf(target.x - position.x) > 1.0:
		flip_h = target.x < position.x
	position = position.move_toward(target, tuning.speed * pace * ticks * Ticks.STEP)
	return position == target
