class_name Score
extends RefCounted
## The outcome of one finished run, as the table of best scores keeps it.

## The largest whole number that JSON keeps exactly.
const MAX_POINTS := 1 << 53
## Raise this, and the format of the scores, when new rules make scores unlike the old ones.
const EDITION := 2

## The edition of the rules under which the run began. Each has tables of its own.
var edition := EDITION
## The run that made it, which has one place in a table at most. Empty if unknown.
var run_id := ""
var mode: String
var run_seed: int
var points: int
var floor_reached: int
## Whether an assist was on at any time in the run.
var assisted: bool
## Empty for a score from before there were knights.
var knight := ""
var rank := 0
## Whether the run reached the summit.
var won := false
## The day on which the run ended, as 2027-01-31.
var date := Time.get_date_string_from_system()
## A Daily's line to share. It is not saved with the score, as [ScoreBook] keeps only the last.
var line := ""


func _init(of_mode: String, of_seed: int, earned: int, reached: int, with_assist := false) -> void:
	mode = of_mode
	run_seed = of_seed
	points = clampi(earned, 0, MAX_POINTS)
	floor_reached = reached
	assisted = with_assist


static func shape() -> Dictionary:
	return {
		"edition": JsonShape.whole(1, EDITION),
		"run": JsonShape.optional(TYPE_STRING),
		"mode": JsonShape.one_of(Run.MODE_NAMES),
		"seed": JsonShape.int_text(),
		"points": JsonShape.whole(0, MAX_POINTS),
		"floor": JsonShape.whole(0, MAX_POINTS),
		"assisted": TYPE_BOOL,
		"knight": JsonShape.optional(TYPE_STRING),
		"rank": JsonShape.optional(JsonShape.whole(0, SeedCode.TOP_RANK)),
		"won": JsonShape.optional(TYPE_BOOL),
		"date": JsonShape.text("\\d{4}-\\d\\d-\\d\\d"),
	}


static func from_data(data: Dictionary) -> Score:
	var score := Score.new(data.mode, int(data.seed), data.points, data.floor, data.assisted)
	score.date = data.date
	score.edition = data.edition
	score.run_id = data.run if data.get("run") else ""
	score.note_climb(data)
	return score


## Takes the knight, the rank and the win from a score's or a run's data, as far as it has them.
func note_climb(data: Dictionary) -> void:
	Fields.restore(self, {"knight": null, "rank": null, "won": null}, data)


func to_data() -> Dictionary:
	return {
		"edition": edition,
		"run": run_id,
		"mode": mode,
		"seed": str(run_seed),
		"points": points,
		"floor": floor_reached,
		"assisted": assisted,
		"knight": knight,
		"rank": rank,
		"won": won,
		"date": date,
	}
