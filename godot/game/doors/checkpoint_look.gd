class_name CheckpointLook
extends AnimatedSprite2D
## The ring on the floor to which the ball returns after a death.

var active := true:
	set(value):
		active = value
		play(&"active" if active else &"idle")


func _ready() -> void:
	# Plays the animation of whatever was set before the ring entered the tree.
	play(animation)
