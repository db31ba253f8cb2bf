class_name EnemyTuning
extends Resource
## Tuning of one kind of enemy. Keep every speed, times the course's peak pace, below the ball's.

@export_range(0, 140, 1, "suffix:px/s") var speed := 30.0
## It pays as this many kills.
@export_range(1, 10) var worth := 1
@export_range(0, 100) var coins := 0
## No ground slows, wets or swallows it, and it meets a ball that jumps.
@export var has_wings := false

@export_group("Once struck")
@export_range(100, 600, 1, "suffix:px/s") var flying_speed := 340.0
@export_range(0.1, 3, 0.05, "suffix:s") var flying_seconds := 0.7
## It veers by up to this much toward something that it can fell.
@export_range(0, 90, 1, "degrees") var aim_help := 35.0

@export_group("Chasing")
## It wakes when the way to the ball is this short.
@export_range(0, 20, 1, "suffix:tiles") var wake_distance := 0
## It goes home when the way to the ball is this long.
@export_range(1, 40, 1, "suffix:tiles") var give_up_distance := 13
## From waking to chasing. It is harmless meanwhile.
@export_range(0, 3, 0.05, "suffix:s") var warning := 0.0
