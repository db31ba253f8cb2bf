class_name FireLook
extends AnimatedSprite2D
## The picture of fire on one cell. It is told the phase, and neither keeps time nor hurts.

## The share of the flame's time in which it sinks, to tell the player to get ready.
const SINKING := 0.15
const FLOOR_Z := 1
const FLAME_Z := 6

## The factor on its light. Cells that burn side by side each give less.
var brightness := 1.0
## How strongly it lights the floor now. [FireLight] draws that.
var glow := 0.0

@onready var _warning_frames := sprite_frames.get_frame_count(&"warning")


func _ready() -> void:
	animation_finished.connect(_on_animation_finished)


## [param progress] runs from 0 to 1 through the warning.
func show_warning(progress: float) -> void:
	frame = mini(int(progress * _warning_frames), _warning_frames - 1)
	glow = lerpf(0.15, 0.5, progress) * brightness


## [param progress] runs from 0 to 1 through the flame. It flares white while it can be caught.
func show_flame(progress: float, can_be_caught := false) -> void:
	var now := animation
	if progress > 1.0 - SINKING:
		if now != &"sinking":
			_blaze(&"sinking")
	elif can_be_caught:
		if now != &"flare":
			_blaze(&"flare")
	elif now == &"warning" or now == &"flare":
		_blaze(&"ignite" if progress < SINKING else &"flame")
	glow = (0.9 + 0.1 * sin(progress * 40.0 + position.x)) * brightness


## Hides it, ready for another cell's warning.
func put_out() -> void:
	hide()
	stop()
	animation = &"warning"
	z_index = FLOOR_Z


func _blaze(flame: StringName) -> void:
	z_index = FLAME_Z
	play(flame)


func _on_animation_finished() -> void:
	if animation == &"ignite":
		play(&"flame")
		# Neighbouring fires must not flicker in step.
		frame = hash(position) % sprite_frames.get_frame_count(&"flame")
