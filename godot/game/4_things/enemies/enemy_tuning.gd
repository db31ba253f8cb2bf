class_name EnemyTuning
extends Resource
## Tuning of one kind of enemy. Keep every speed, times the course's peak pace, below the ball's.

@export_range(0, 140, 1, "suffix:px/s") var speed := 30.0
## What the ball must touch. A little less than the picture feels fair.
@export_range(1, 16, 0.5, "suffix:px") var radius := 6.0

@export_group("Chasing")
## It wakes when the way to the ball is this short.
@export_range(0, 20, 1, "suffix:tiles") var wake_distance := 0
## It goes home when the way to the ball is this long.
@export_range(1, 40, 1, "suffix:tiles") var give_up_distance := 13
## From waking to chasing. It is harmless meanwhile.
@export_range(0, 3, 0.05, "suffix:s") var warning := 0.0
