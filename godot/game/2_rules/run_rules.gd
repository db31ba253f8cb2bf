class_name RunRules
extends Resource
## Tuning of lives, the clock, the score and adaptation.

@export_group("Lives")
@export_range(1, 9) var lives := 3
@export_range(1, 9) var max_lives := 5
@export_range(1, 1000) var coins_per_life := 100
## Nothing hurts the ball for this long after it comes back.
@export_range(0, 10, 0.1, "suffix:s") var respawn_protection := 2.0
## The same, after a shield has taken a hit.
@export_range(0, 10, 0.1, "suffix:s") var shield_protection := 1.5

@export_group("Clock")
@export_range(0, 60, 1, "suffix:s") var base_seconds := 10.0
@export_range(1, 120, 1, "suffix:s") var min_seconds := 30.0
## The share of the generator's explorers that would finish in time, before the slack.
@export_range(0, 1, 0.01) var explorer_percentile := 0.8
@export_range(0.5, 5, 0.1, "suffix:cells/s") var explorer_speed := 2.0
@export_range(1, 3, 0.05) var slack := 1.25
## Factors on the clock of floors 1, 2 and so on.
@export var early_generosity := PackedFloat32Array([1.5, 1.35, 1.2, 1.1])
## The factor of the longer-clock assist.
@export_range(1, 4, 0.1) var longer_clock := 2.0
@export_range(0, 60, 1, "suffix:s") var chest_seconds := 10.0

@export_group("Score")
@export_range(1, 16) var max_multiplier := 8
## The multiplier drops by one in this time. The feeds below are measured in it too.
@export_range(1, 20, 0.1, "suffix:s") var multiplier_step := 5.0
@export var points: Dictionary[StringName, int] = {
	&"coin": 10, &"kill": 100, &"key": 150, &"dodge": 50, &"second": 10
}
## Seconds of multiplier that each deed adds.
@export
var feeds: Dictionary[StringName, float] = {&"coin": 1.0, &"kill": 5.0, &"key": 5.0, &"dodge": 4.0}
@export_range(1, 50) var chest_coins := 6
## A rammed mimic pays this many kills and this many chests of coins.
@export_range(1, 10) var mimic_payout := 3

@export_group("Adaptation")
@export_range(1, 9) var deaths_to_ease := 2
@export_range(1, 9) var clean_floors_to_press := 3
@export_range(0, 0.5, 0.01) var time_shift := 0.15
@export_range(0, 0.9, 0.01) var hazard_shift := 0.2
