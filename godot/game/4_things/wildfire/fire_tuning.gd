class_name FireTuning
extends Resource
## The beat of Arcade's random fire, and how it quickens with height.

@export_range(0.1, 5, 0.1, "suffix:s") var warning := 1.2
@export_range(0.1, 5, 0.1, "suffix:s") var flame := 1.8
@export_range(0.6, 10, 0.1, "suffix:s") var first_clear := 4.2
@export_range(0.6, 10, 0.1, "suffix:s") var last_clear := 1.8
## The clear phase is a whole number of these, which keeps the fire on the music's beat.
@export_range(0.1, 1, 0.05, "suffix:s") var beat := 0.6
## From the first input to the first warning.
@export_range(0.1, 5, 0.1, "suffix:s") var lead_in := 0.6

@export_group("Share of cells")
@export_range(0, 0.3, 0.01) var first_share := 0.06
@export_range(0, 0.3, 0.01) var last_share := 0.18


## [param height] runs from 0 on floor 1 to 1 on the course's peak floor.
func clear_at(height: float) -> float:
	return maxf(beat, snappedf(lerpf(first_clear, last_clear, height), beat))


func share_at(height: float) -> float:
	return lerpf(first_share, last_share, height)
