class_name ScoreRow
extends MarginContainer
## One line of the best scores.

@onready var button: Button = %Button


func show_score(place: int, score: Score) -> void:
	(%Place as Label).text = str(place)
	(%Points as Label).text = Words.points(score.points)
	(%Height as Label).text = Words.height(score.mode, score.floor_reached)
	(%Seed as Label).text = SeedCode.to_text(score.run_seed)
	(%Date as Label).text = score.date
	(%Assisted as Control).visible = score.assisted
