class_name ScoreBook
extends RefCounted
## The best scores and the greatest height in each mode, which Dailies have been tried, and which
## lessons have been learned. It holds the rules of what counts, and leaves the file to [Storage].

const PLACES := 10
const DAILY := "daily"
const DAILIES_REMEMBERED := 400

## Best first, with the modes and editions mixed.
var _scores: Array[Score] = []
## By mode and edition.
var _best_floors: Dictionary[Array, int] = {}
## For each Daily that was begun, oldest first: the id of its first try.
var _dailies: Dictionary[int, String] = {}
## The last Daily that counted, whether finished or abandoned, and its line to share.
var _shared := {"seed": "0", "line": ""}
var _learned: Array[String] = []


static func shape() -> Dictionary:
	var score := Score.shape()
	var best := {"mode": score.mode, "edition": score.edition, "floor": score.floor}
	var daily := {"seed": JsonShape.int_text(), "run": TYPE_STRING}
	var tables := Run.MODE_NAMES.size() * Score.EDITION
	return {
		"scores": JsonShape.list(score, 0, PLACES * tables),
		"best_floors": JsonShape.list(best, 0, tables),
		"dailies": JsonShape.list(daily, 0, DAILIES_REMEMBERED),
		"learned": JsonShape.optional(JsonShape.list(TYPE_STRING)),
		"shared": JsonShape.optional({"seed": daily.seed, "line": TYPE_STRING}),
	}


static func from_data(data: Dictionary) -> ScoreBook:
	var book := ScoreBook.new()
	for score: Dictionary in data.get("scores", []):
		book._insert(Score.from_data(score))
	for best: Dictionary in data.get("best_floors", []):
		book._best_floors[[best.mode, int(best.edition)]] = int(best.floor)
	for daily: Dictionary in data.get("dailies", []):
		book._dailies[int(daily.seed)] = daily.run
	if data.get("learned"):
		book._learned.assign(data.learned)
	if data.get("shared"):
		book.keep_daily_line(int(data.shared.seed), data.shared.line)
	return book


func to_data() -> Dictionary:
	var data := {
		"scores": [], "best_floors": [], "dailies": [], "learned": _learned, "shared": _shared
	}
	for score in _scores:
		data.scores.append(score.to_data())
	for table in _best_floors:
		data.best_floors.append(
			{"mode": table[0], "edition": table[1], "floor": _best_floors[table]}
		)
	for daily in _dailies:
		data.dailies.append({"seed": str(daily), "run": _dailies[daily]})
	return data


func all() -> Array[Score]:
	return _scores.duplicate()


## The table of a mode, best first.
func top(mode: String, edition := Score.EDITION) -> Array[Score]:
	return _scores.filter(
		func(score: Score) -> bool: return score.mode == mode and score.edition == edition
	)


## From 1, or 0 if the score is not in its table.
func place_of(score: Score) -> int:
	return top(score.mode, score.edition).find(score) + 1


func best_floor(mode: String, edition := Score.EDITION) -> int:
	return _best_floors.get([mode, edition], 0)


func tried_daily(run_seed: int) -> bool:
	return _dailies.has(run_seed)


## Gives the day to the run [param run_id], unless another was first.
func begin_daily(run_seed: int, run_id: String) -> void:
	_dailies.get_or_add(run_seed, run_id)
	if _dailies.size() > DAILIES_REMEMBERED:
		_dailies.erase(_dailies.keys().front())


func keep_daily_line(run_seed: int, line: String) -> void:
	_shared = {"seed": str(run_seed), "line": line}


## Empty unless that Daily is the last that counted.
func daily_line(run_seed: int) -> String:
	return _shared.line if _shared.seed == str(run_seed) else ""


## Enters a score, in place of a lower one of the same run. Entering it twice changes nothing.
func add(score: Score) -> void:
	if score.mode == DAILY:
		begin_daily(score.run_seed, score.run_id)
		if _dailies[score.run_seed] != score.run_id:
			return
	var best := maxi(best_floor(score.mode, score.edition), score.floor_reached)
	_best_floors[[score.mode, score.edition]] = best
	for earlier in all():
		if earlier == score or (score.run_id and earlier.run_id == score.run_id):
			if earlier.points > score.points:
				return
			_scores.erase(earlier)
	if score.line:
		keep_daily_line(score.run_seed, score.line)
	if score.points > 0:
		_insert(score)


func knows(lesson: String) -> bool:
	return lesson in _learned


func learn(lesson: String) -> void:
	if not knows(lesson):
		_learned.append(lesson)


func _insert(score: Score) -> void:
	# Of two equal scores the earlier stays ahead.
	var beaten := _scores.find_custom(func(old: Score) -> bool: return old.points < score.points)
	_scores.insert(beaten if beaten >= 0 else _scores.size(), score)
	for surplus: Score in top(score.mode, score.edition).slice(PLACES):
		_scores.erase(surplus)
