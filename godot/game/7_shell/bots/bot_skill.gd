class_name BotSkill
extends Resource
## How well a [RouteBot] plays. The defaults know the floor and make no mistakes.

const NAMES: Array[String] = ["expert", "regular", "newcomer"]

@export_range(0, 1, 0.05, "suffix:s") var delay := 0.0
## Tiles seen on each side of the ball. At zero it knows the floor, and where each key is.
@export var sight := Vector2i.ZERO
## The share of top speed that it tries for, when it is not ramming something.
@export_range(0.3, 1, 0.05) var pace := 1.0
## Whether it steers in the eight directions of a keyboard.
@export var uses_keys := false
@export var seeks_fire := true
@export var dashes := true

@export_group("Mistakes")
@export_range(0, 45, 1, "degrees") var aim_error := 0.0
## By how much it misjudges when a fire will erupt. It misses the beat of a dash by half as much.
@export_range(0, 1, 0.01, "suffix:s") var timing_error := 0.0
## The share of the time for which it has not noticed a given enemy.
@export_range(0, 1, 0.01) var oversight := 0.0
## How often it stops for a moment, and how often it makes for a place that leads nowhere.
@export_range(0, 1, 0.01, "suffix:/s") var hesitations := 0.0
@export_range(0, 1, 0.01, "suffix:/s") var wrong_turns := 0.0


static func named(skill: String) -> BotSkill:
	return load("res://game/7_shell/bots/%s.tres" % skill)
