class_name KeyRing
extends HFlowContainer
## The keys held, each in its colour and shape, and a lock while the exit's key is missing.

@export var key_scene: PackedScene

var _shown: Array[LevelKey] = []

@onready var _lock: Control = %Lock


func show_keys(keys: Array[LevelKey], exit_key: int) -> void:
	var has_exit_key := keys.any(func(key: LevelKey) -> bool: return key.id == exit_key)
	_lock.visible = exit_key >= 0 and not has_exit_key
	if keys.map(_id_of) == _shown.map(_id_of):
		return
	_shown = keys.duplicate()
	for plate in get_children():
		if plate != _lock:
			remove_child(plate)
			plate.queue_free()
	for key in keys:
		var plate := key_scene.instantiate()
		var icon: TextureRect = plate.get_node(^"Icon")
		icon.texture = KeyLook.get_icon(key.id)
		icon.modulate = key.color
		add_child(plate)


func _id_of(key: LevelKey) -> int:
	return key.id
