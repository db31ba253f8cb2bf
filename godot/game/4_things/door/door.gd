class_name Door
extends Gate
## A lock, which opens as its key comes near. The exit's key opens its doors from afar.

@onready var _look: DoorLook = $Look


func begin() -> void:
	super()
	color = world.ground.level.get_key(door.key).color
	_look.show_door(door.key, color, tiles.size(), door.facing.y != 0)
	if not is_shut:
		_look.open(false)
	if door.key == world.ground.level.exit_key:
		world.happened.connect(_on_happened)


func on_opened() -> void:
	_look.open()
	tell(&"door_open")


func on_refused() -> void:
	_look.refuse()
	super()


func _on_happened(event: PlayEvent) -> void:
	if event.name == &"key" and world.passage.can_leave():
		touch(world.ball_blow())
