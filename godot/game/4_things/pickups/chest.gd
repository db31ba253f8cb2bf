class_name Chest
extends StaticBody2D
## A chest, or a mimic posing as one. [Pickups] opens it, and the owner hands out what it holds.

signal breathed(at: Vector2)

const CONTENTS: Array[String] = ["coins", "time", "shield", "key", "mimic"]

## The interact action works from here: a tile of floor between ball and chest, but never a wall.
@export_range(14, 30, 0.5, "suffix:px") var reach := 30.0
## A ball whose centre comes this close has bumped it.
@export_range(8, 24, 0.5, "suffix:px") var bump_reach := 14.5

var tile := Vector2i.ZERO
var holds := "coins"
var is_open := false

@onready var _sprite: AnimatedSprite2D = $Sprite
@onready var _breath: Timer = $Breath


static func shape() -> Dictionary:
	return {"tile": Fields.tile(), "holds": JsonShape.one_of(CONTENTS), "is_open": TYPE_BOOL}


func _ready() -> void:
	_sprite.play(&"open" if is_open else &"closed")
	if holds == "mimic":
		# Each has a rhythm of its own.
		_breath.start(_breath.wait_time + (tile.x + 3 * tile.y) % 7 * 0.2)


func open() -> void:
	is_open = true
	_sprite.play(&"opening")


func save() -> Dictionary:
	return Fields.save(self, shape())


func restore(data: Dictionary) -> void:
	Fields.restore(self, shape(), data)
	position = Ground.centre_of(tile)


func _on_breath_timeout() -> void:
	_sprite.stop()
	_sprite.play(&"breathe")
	breathed.emit(position)
