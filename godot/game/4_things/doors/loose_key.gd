class_name LooseKey
extends Node2D
## A key that lies on the floor. [Doors] picks it up.

## A ball whose centre comes this close takes it.
@export_range(4, 24, 0.5, "suffix:px") var reach := 16.0

var key: LevelKey


func _ready() -> void:
	if key:
		($Look as KeyLook).show_key(key.id, key.color)
