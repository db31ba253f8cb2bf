class_name FireLook
extends Node2D
## The picture of fire on one cell. It is told the phase, and neither keeps time nor hurts.

## The scorch is gone, and there is nothing left to see.
signal faded

const SCORCH_SECONDS := 2.0
## The share of the flame's time in which it sinks, to tell the player to get ready.
const SINKING := 0.15
const FLOOR_Z := 1
const FLAME_Z := 6

## Of its light. Cells that burn side by side each give less.
var brightness := 1.0
## How strongly it lights the floor now. [FireLight] draws that.
var glow := 0.0

var _fade: Tween

@onready var _sprite: AnimatedSprite2D = $Sprite


func _ready() -> void:
	_sprite.animation_finished.connect(_on_animation_finished)


## [param progress] runs from 0 to 1 through the warning.
func show_warning(progress: float) -> void:
	if _sprite.animation != &"warning" or not _sprite.visible:
		_enter(&"warning", FLOOR_Z)
	var frames := _sprite.sprite_frames.get_frame_count(&"warning")
	_sprite.frame = mini(int(progress * frames), frames - 1)
	glow = lerpf(0.15, 0.5, progress) * brightness


## [param progress] runs from 0 to 1 through the flame. It flares white while it can be caught.
func show_flame(progress: float, can_be_caught := false) -> void:
	if can_be_caught:
		if _sprite.animation != &"flare":
			_enter(&"flare", FLAME_Z)
	elif _sprite.animation not in [&"ignite", &"flame", &"sinking"]:
		_enter(&"ignite" if progress < SINKING else &"flame", FLAME_Z)
	if progress > 1.0 - SINKING and _sprite.animation != &"sinking":
		_sprite.play(&"sinking")
	glow = (0.9 + 0.1 * sin(progress * 40.0 + position.x)) * brightness


func show_clear() -> void:
	if _sprite.animation == &"scorch":
		return
	_enter(&"scorch", FLOOR_Z)
	_fade = create_tween()
	_fade.tween_property(self, ^"glow", 0.0, 0.25)
	_fade.tween_property(_sprite, ^"self_modulate:a", 0.0, SCORCH_SECONDS).set_trans(
		Tween.TRANS_QUAD
	)
	_fade.tween_callback(_sprite.hide)
	_fade.tween_callback(faded.emit)


func _enter(animation: StringName, layer: int) -> void:
	if _fade:
		_fade.kill()
	_sprite.show()
	_sprite.self_modulate.a = 1.0
	_sprite.z_index = layer
	_sprite.play(animation)


func _on_animation_finished() -> void:
	if _sprite.animation == &"ignite":
		_sprite.play(&"flame")
		# Neighbouring fires must not flicker in step.
		_sprite.frame = hash(position) % _sprite.sprite_frames.get_frame_count(&"flame")
