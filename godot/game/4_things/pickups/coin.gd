class_name Coin
extends AnimatedSprite2D
## A coin on the floor. [Pickups] collects it.

## A ball whose centre comes this close takes it. It spans a corridor, so no coin needs a second go.
@export_range(4, 24, 0.5, "suffix:px") var reach := 13.0


func _ready() -> void:
	var frames := sprite_frames.get_frame_count(animation)
	# Out of step, or a whole trail would vanish at once when edge-on.
	frame = posmod(int((position.x + position.y) / Ground.TILE), frames)
