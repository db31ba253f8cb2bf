class_name RollingSound
extends AudioStreamPlayer
## The rumble of the ball, louder and higher the faster it rolls.

@export var slowest_pitch := 0.6
@export var fastest_pitch := 1.3
## How quickly the sound follows a change of speed, in top speeds per second.
@export var response := 8.0

## The ball's speed as a share of its top speed.
var speed_ratio := 0.0

var _heard := 0.0


func _ready() -> void:
	set_process(Sound.audible)


func _process(delta: float) -> void:
	var goal := 0.0 if Sound.world_muted else clampf(speed_ratio, 0.0, 1.0)
	_heard = move_toward(_heard, goal, response * delta)
	if _heard < 0.01:
		stop()
		return
	volume_linear = _heard
	pitch_scale = lerpf(slowest_pitch, fastest_pitch, _heard)
	if not playing:
		play()


func _exit_tree() -> void:
	stop()
