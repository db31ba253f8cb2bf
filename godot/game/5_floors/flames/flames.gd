class_name Flames
extends Node2D
## Draws the cells of a world's [FireField] that are on screen. It decides nothing.

## Patterned fire burns many cells side by side, whose light would add up to a glare.
const PATTERN_BRIGHTNESS := 0.45

@export var cell_scene: PackedScene

var world: World
var _shown: Dictionary[FireField.Burn, FireLook] = {}
var _spare: Array[FireLook] = []


func _process(_delta: float) -> void:
	refresh()


func refresh() -> void:
	if world == null:
		return
	for burn: FireField.Burn in _shown.keys():
		if world.fire.burn_at(burn.centre()) != burn:
			_shown[burn].show_clear()
			_shown.erase(burn)
	var view := get_global_transform_with_canvas().affine_inverse() * get_viewport_rect()
	view = view.grow(2.0 * Ground.TILE)
	var catch_ticks := world.flame.catch_ticks()
	for burn in world.fire.burns:
		if not view.has_point(burn.centre()):
			continue
		if not _shown.has(burn):
			_shown[burn] = _take_look(burn.centre())
		var age := world.tick - burn.erupts_at
		if age < 0:
			_shown[burn].show_warning(
				maxf(0.0, 1.0 + age / maxf(1.0, burn.erupts_at - burn.warns_at))
			)
		else:
			_shown[burn].show_flame(
				age / maxf(1.0, burn.ends_at - burn.erupts_at), age < catch_ticks
			)


func clear() -> void:
	world = null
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
	look.brightness = PATTERN_BRIGHTNESS if world.steals_fire else 1.0
	return look


func _shelve(look: FireLook) -> void:
	_spare.append(look)
