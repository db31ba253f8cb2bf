class_name Flames
extends Node2D
## Draws the cells of a world's [FireField] that are on screen. It decides nothing.

## Patterned fire burns many cells side by side, whose light would add up to a glare.
const PATTERN_BRIGHTNESS := 0.45

@export var cell_scene: PackedScene
@export var scorches: Scorches

var world: World
var shown: Dictionary[FireField.Burn, FireLook] = {}

var _spare: Array[FireLook] = []


func _process(_delta: float) -> void:
	refresh()


func refresh() -> void:
	if world == null or (shown.is_empty() and world.fire.burns.is_empty()):
		return
	var now := world.tick
	for burn: FireField.Burn in shown.keys():
		if now >= burn.ends_at:
			scorches.add(shown[burn].position, shown[burn].glow)
			_put_away(burn)
	var view := get_global_transform_with_canvas().affine_inverse() * get_viewport_rect()
	var cells := Rect2i(view.position / Ground.TILE, view.size / Ground.TILE).grow(3)
	var catch_ticks := world.flame.catch_ticks()
	for burn in world.fire.burns:
		if not cells.has_point(burn.cell):
			continue
		var look: FireLook = shown.get(burn)
		if look == null:
			look = _take_look(burn)
		var age := now - burn.erupts_at
		if age < 0:
			look.show_warning(maxf(0.0, 1.0 + age / maxf(1.0, burn.erupts_at - burn.warns_at)))
		else:
			look.show_flame(age / maxf(1.0, burn.ends_at - burn.erupts_at), age < catch_ticks)


func clear() -> void:
	world = null
	scorches.clear()
	for burn: FireField.Burn in shown.keys():
		_put_away(burn)


func _take_look(burn: FireField.Burn) -> FireLook:
	var look: FireLook = _spare.pop_back()
	if look == null:
		look = cell_scene.instantiate()
		add_child(look)
	look.position = burn.centre()
	look.brightness = PATTERN_BRIGHTNESS if world.steals_fire else 1.0
	look.show()
	shown[burn] = look
	return look


func _put_away(burn: FireField.Burn) -> void:
	shown[burn].put_out()
	_spare.append(shown[burn])
	shown.erase(burn)
