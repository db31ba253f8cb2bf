class_name Daily
extends Object
## What follows from a Daily's date, such as 20270131: its knight, its twist and its line to share.

## A square for each floor: green with no life lost, yellow with one, orange with more.
const SQUARES: Array[String] = ["🟩", "🟨", "🟧"]
const FALL := "💀"
const SUMMIT := "☀️"
const MOST_SQUARES := 20


static func knight(day: int) -> String:
	var names := Knights.names()
	return names[("knight/%d" % day).sha256_buffer()[0] % names.size()]


## They come in turn, so that a day's is seldom yesterday's.
static func twist(day: int) -> String:
	return Twists.names()[posmod(day, Twists.names().size())]


static func date(day: int) -> String:
	return str(day).insert(6, "-").insert(4, "-")


## Such as "Cinderball 2027-01-31 · Floor 3 · 12 340", in the player's language.
static func line(outcome: Outcome) -> String:
	var height := Words.height(outcome.mode, outcome.floor_reached)
	var parts: PackedStringArray = [
		"Cinderball " + date(outcome.run_seed), height, Words.points(outcome.points)
	]
	if not outcome.ranked:
		parts.append(TranslationServer.translate("Practice"))
	if outcome.assisted:
		parts.append(TranslationServer.translate("Assisted"))
	return "%s %s" % [" · ".join(parts), _squares(outcome)]


## The line without its squares, which the game's font lacks.
static func words_of(whole_line: String) -> String:
	return whole_line.rstrip("".join(SQUARES) + FALL + SUMMIT + " ")


static func _squares(outcome: Outcome) -> String:
	var squares := ""
	for entry: Dictionary in outcome.story.slice(0, MOST_SQUARES):
		if entry.cleared:
			squares += SQUARES[mini(entry.lives_lost, SQUARES.size() - 1)]
	return squares + (SUMMIT if outcome.won else FALL)
