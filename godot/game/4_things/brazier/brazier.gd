class_name Brazier
extends Thing
## A bowl of fire that lights a ramming ball, and never hurts. A flying enemy spills it.

@export_range(1, 30, 1, "suffix:beats") var relight_beats := 10

## Beats until it burns again.
var out_for := 0

@onready var _sprite: AnimatedSprite2D = $Sprite
@onready var _glow: Sprite2D = $Glow


func place(plot: Plot) -> bool:
	var spot := plot.pick_spot()
	if not plot.is_free(Plot.around(spot)):
		return false
	var run_up := plot.straight(spot, plot.long_axis(spot))
	position = Vector2(spot) * Ground.TILE
	return mini(-run_up.x, run_up.y) >= 2 and plot.claim(Plot.around(spot), 2) and plot.add(self)


func begin() -> void:
	_show()


func on_beat(_beat: int) -> void:
	if out_for > 0:
		out_for -= 1
		_show()


func answer_to(blow: Blow) -> Answer:
	return Answer.LIGHTS if blow.is_ram and out_for == 0 else Answer.NOTHING


func touch(blow: Blow) -> void:
	if answer_to(blow) != Answer.LIGHTS:
		return
	out_for = relight_beats
	_show()
	if blow.missile:
		_spill()
	else:
		world.flame.light(&"light")


func hint_places() -> Array[Vector2]:
	return super() if out_for == 0 else ([] as Array[Vector2])


func fields() -> Dictionary:
	return {"out_for": Fields.count()}


func _spill() -> void:
	tell(&"spill")
	var warning := Beat.next(world.tick) - world.tick + Beat.WARNING * Beat.TICKS
	for offset in FireField.CROSS:
		var cell := Vector2i(position / Ground.TILE) + offset
		if world.ground.is_spot(cell):
			var burn := world.fire.kindle(cell, world.tick, warning)
			if burn:
				burn.is_earned = true


func _show() -> void:
	_sprite.play(&"burning" if out_for == 0 else &"out")
	_glow.visible = out_for == 0
