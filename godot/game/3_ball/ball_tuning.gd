class_name BallTuning
extends Resource
## How the ball feels. A cell is 48 px, and the ball's mass is 1.

@export_range(50, 400, 1, "suffix:px/s") var top_speed := 216.0
## Rolling resistance. The push is this times the top speed, so 3 reaches 95% of it in a second.
@export_range(0.5, 12, 0.1, "suffix:/s") var drag := 3.0
## How much harder the ball is pushed when steered against its motion.
@export_range(1, 3, 0.05) var braking := 1.5
## Extra resistance to drifting across the steering. It is what carries the ball round corners.
@export_range(0, 12, 0.1, "suffix:/s") var grip := 5.0

@export_group("Walls")
@export_range(0, 1, 0.01) var bounce := 0.25
## Softer hits than this don't bounce.
@export_range(0, 200, 1, "suffix:px/s") var bounce_from := 70.0
## The share of its lost speed that the ball keeps along a wall after a glancing hit.
@export_range(0, 1, 0.01) var flow := 0.6

@export_group("Ramming")
## The share of top speed at which ramming starts.
@export_range(0, 1, 0.01) var ram_from := 0.7
## The share at which it ends. It is a little lower, so that the state doesn't flicker.
@export_range(0, 1, 0.01) var ram_until := 0.64


func push() -> float:
	return top_speed * drag


## The force on a ball in open space, whose top speed is multiplied by [param haste].
func force(velocity: Vector2, steering: Vector2, haste := 1.0) -> Vector2:
	if steering == Vector2.ZERO:
		return -velocity * drag
	var heading := steering.normalized()
	var forward := velocity.dot(heading)
	var drift := velocity - heading * forward
	var effort := braking if forward < 0.0 else 1.0
	var gripping := drift * (grip * steering.length())
	return steering * (top_speed * drag * effort * haste) - velocity * drag - gripping
