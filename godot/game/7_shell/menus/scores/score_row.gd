class_name ScoreRow
extends MarginContainer
## One line of the best scores.

@onready var button: Button = %Button


func show_score(place: int, score: Score) -> void:
	(%Place as Label).text = str(place)
	(%Points as Label).text = Words.points(score.points)
	(%Height as Label).text = Words.height(score.mode, score.floor_reached)
	var is_daily := score.mode == ScoreBook.DAILY
	(%Seed as Label).text = "" if is_daily else SeedCode.to_text(score.run_seed, score.rank)
	(%Seed as Label).visible = not is_daily
	(%Date as Label).text = Daily.date(score.run_seed) if is_daily else score.date
	var has_knight := score.mode != "arcade" and score.knight in Knights.names()
	(%Knight as TextureRect).texture = BookEntry.knight(score.knight).icon if has_knight else null
	(%Knight as Control).visible = has_knight
	(%Won as Control).visible = score.won
	(%Rank as Control).visible = score.rank > 0
	(%RankNumber as Label).text = str(score.rank) if score.rank > 0 else ""
	(%Assisted as Control).visible = score.assisted
