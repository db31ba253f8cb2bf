class_name Treasure
extends Thing
## A vault's prize, and the key to its exit. Taking it ends the clock, and the lava comes up
## through its plinth.

## It floats this far from the ball that has it.
const CARRIED_AT := Vector2(0, -17)
const FOLLOW_RATE := 22.0

## The music's phrase, from then on.
@export_range(8, 12, 1, "suffix:beats") var music_beats := 8

@onready var _plinth: AnimatedSprite2D = $Plinth
@onready var _gem: AnimatedSprite2D = $Gem
@onready var _glow: Sprite2D = $Glow


func _process(delta: float) -> void:
	if is_taken():
		var above := CARRIED_AT.rotated(-get_canvas_transform().get_rotation())
		var goal := world.ball.drawn_position() + above - position
		_gem.position = _gem.position.lerp(goal, minf(1.0, FOLLOW_RATE * delta))
		_gem.visible = world.ball.look.visible and not world.has_left


## Only the level knows where the exit's key is.
func place(_plot: Plot) -> bool:
	return false


func begin() -> void:
	if is_taken():
		_show_taken()


func is_taken() -> bool:
	return world.passage.can_leave()


func answer_to(_blow: Blow) -> Answer:
	return Answer.NOTHING if is_taken() else Answer.GIVES


func touch(_blow: Blow) -> void:
	if is_taken():
		return
	world.take_key(held_key(), position)
	world.phrase_ticks = music_beats * Beat.TICKS
	_show_taken()
	tell(&"treasure")


func held_key() -> int:
	return -1 if is_taken() else world.ground.level.exit_key


func map_mark() -> String:
	return "" if is_taken() else "key"


func hint_places() -> Array[Vector2]:
	return ([] as Array[Vector2]) if is_taken() else super()


func _show_taken() -> void:
	world.lava_source = Ground.tile_at(position)
	_plinth.play(&"robbed")
	_gem.play(&"carried")
	_gem.z_index = 8
	_glow.hide()
