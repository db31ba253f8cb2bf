class_name ScoreBook
extends RefCounted
## The best scores and the greatest height in each mode, and which Dailies have been tried.
## It holds the rules of what counts, and leaves the file to [Storage].

const FORMAT := 1
const PLACES := 10
const DAILY := "daily"
const DAILIES_REMEMBERED := 400

## Best first, with the modes mixed.
var _scores: Array[Score] = []
var _best_floors: Dictionary[String, int] = {}
## For each Daily that was begun, oldest first: whether its first try is still under way.
var _dailies: Dictionary[int, bool] = {}


static func shape() -> Dictionary:
	var best := {"mode": JsonShape.one_of(Run.MODE_NAMES), "floor": Score.shape().floor}
	var daily := {"seed": JsonShape.int_text(), "open": TYPE_BOOL}
	return {
		"scores": JsonShape.list(Score.shape(), 0, PLACES * Run.MODE_NAMES.size()),
		"best_floors": JsonShape.list(best, 0, Run.MODE_NAMES.size()),
		"dailies": JsonShape.list(daily, 0, DAILIES_REMEMBERED),
	}


static func from_data(data: Dictionary) -> ScoreBook:
	var book := ScoreBook.new()
	for score: Dictionary in data.get("scores", []):
		book._insert(Score.from_data(score))
	for best: Dictionary in data.get("best_floors", []):
		book._best_floors[best.mode] = int(best.floor)
	for daily: Dictionary in data.get("dailies", []):
		book._dailies[int(daily.seed)] = daily.open
	return book


func to_data() -> Dictionary:
	var data := {"scores": [], "best_floors": [], "dailies": []}
	for score in _scores:
		data.scores.append(score.to_data())
	for mode in _best_floors:
		data.best_floors.append({"mode": mode, "floor": _best_floors[mode]})
	for daily in _dailies:
		data.dailies.append({"seed": str(daily), "open": _dailies[daily]})
	return data


func all() -> Array[Score]:
	return _scores.duplicate()


## The table of a mode, best first.
func top(mode: String) -> Array[Score]:
	return _scores.filter(func(score: Score) -> bool: return score.mode == mode)


func best_floor(mode: String) -> int:
	return _best_floors.get(mode, 0)


func tried_daily(run_seed: int) -> bool:
	return _dailies.has(run_seed)


## Returns whether this is the first try. A second one ends the first one's claim.
func begin_daily(run_seed: int) -> bool:
	var first := not tried_daily(run_seed)
	_note_daily(run_seed, first)
	return first


## Returns the score's place in its table from 1, or 0 if it is too low or does not count.
func add(score: Score) -> int:
	if score.mode == DAILY:
		if not _dailies.get(score.run_seed, true):
			return 0
		_note_daily(score.run_seed, false)
	_best_floors[score.mode] = maxi(best_floor(score.mode), score.floor_reached)
	_insert(score)
	return top(score.mode).find(score) + 1


func _insert(score: Score) -> void:
	# Of two equal scores the earlier stays ahead.
	var beaten := _scores.find_custom(func(old: Score) -> bool: return old.points < score.points)
	_scores.insert(beaten if beaten >= 0 else _scores.size(), score)
	for surplus: Score in top(score.mode).slice(PLACES):
		_scores.erase(surplus)


func _note_daily(run_seed: int, open: bool) -> void:
	_dailies[run_seed] = open
	if _dailies.size() > DAILIES_REMEMBERED:
		_dailies.erase(_dailies.keys().front())
