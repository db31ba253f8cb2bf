class_name Flames
extends Node2D
## Draws the cells of [FireWaves] that are on screen. It decides nothing.

@export var cell_scene: PackedScene

var waves: FireWaves
var _shown: Dictionary[Vector2i, FireLook] = {}
var _spare: Array[FireLook] = []


func _process(_delta: float) -> void:
	refresh()


func refresh() -> void:
	if waves == null:
		return
	if waves.phase == FireWaves.Phase.CLEAR:
		for look: FireLook in _shown.values():
			look.show_clear()
		_shown.clear()
		return
	var view := get_global_transform_with_canvas().affine_inverse() * get_viewport_rect()
	view = view.grow(2.0 * Ground.TILE)
	var progress := waves.progress()
	for cell in waves.wave:
		var at := Vector2(cell) * Ground.TILE
		if not view.has_point(at):
			continue
		if not _shown.has(cell):
			_shown[cell] = _take_look(at)
		if waves.phase == FireWaves.Phase.WARNING:
			_shown[cell].show_warning(progress)
		else:
			_shown[cell].show_flame(progress)


func clear() -> void:
	waves = null
	_shown.clear()
	_spare.clear()
	for look in get_children():
		look.free()


func _take_look(at: Vector2) -> FireLook:
	var look: FireLook = _spare.pop_back()
	if look == null:
		look = cell_scene.instantiate()
		look.faded.connect(_shelve.bind(look))
		add_child(look)
	look.position = at
	return look


func _shelve(look: FireLook) -> void:
	_spare.append(look)
