class_name Progress
extends RefCounted
## What outlasts a run: feats, what has been met, the ranks won, and the knight and rank chosen.
##
## Every part only grows, so two copies can be merged in any order and any number of times, and
## nothing is lost or counted twice. It leaves the file to [Storage].

## The one count of a feat that keeps only its best attempt.
const BEST := "best"
const MAX_COUNT := 1_000_000

var feats := Feat.all()

## For each feat that is won, the id of the run that won it.
var _won: Dictionary[String, String] = {}
## For each of the others, counts that add up: one for each run or knight, or just [constant BEST].
var _counts: Dictionary[String, Dictionary] = {}
## Such as [code]thing/slime[/code]: see [BookEntry].
var _met: Array[String] = []
## For each rank that has been won, as text, the id of the run that first did.
var _ranks_won: Dictionary[String, String] = {}
var _choice := {"knight": "", "rank": 0, "at": 0}


static func shape() -> Dictionary:
	var ranks := JsonShape.whole(0, SeedCode.TOP_RANK)
	return {
		"won": JsonShape.table(TYPE_STRING),
		"counts": JsonShape.table(JsonShape.table(JsonShape.whole(0, MAX_COUNT))),
		"met": JsonShape.list(TYPE_STRING, 0, 10_000),
		"ranks_won": JsonShape.table(TYPE_STRING),
		"choice": {"knight": TYPE_STRING, "rank": ranks, "at": Fields.count()},
	}


func to_data() -> Dictionary:
	var data := {"won": _won, "counts": _counts, "met": _met, "ranks_won": _ranks_won}
	return data.merged({"choice": _choice}).duplicate(true)


## Adds what another copy holds, which must have the [method shape].
func merge(data: Dictionary) -> void:
	for feat: String in data.won:
		_won[feat] = data.won[feat]
		_counts.erase(feat)
	for feat: String in data.counts:
		for source: String in data.counts[feat]:
			_raise(feat, source, data.counts[feat][source])
	for entry: String in data.met:
		meet(entry)
	_ranks_won.merge(data.ranks_won, true)
	var other: Dictionary = data.choice
	if other.at >= _choice.at:
		_choice = {"knight": other.knight, "rank": int(other.rank), "at": int(other.at)}


## Raises one of a feat's counts. Returns true if that wins it.
func count(feat: Feat, source: String, amount: int, run_id: String) -> bool:
	if _won.has(feat.name):
		return false
	_raise(feat.name, source, amount)
	if not has_won(feat):
		return false
	_won[feat.name] = run_id
	_counts.erase(feat.name)
	return true


## From 0 to the feat's goal.
func count_of(feat: Feat) -> int:
	var sum := feat.goal if _won.has(feat.name) else 0
	for amount: int in _counts.get(feat.name, {}).values():
		sum += amount
	return mini(sum, feat.goal)


func has_won(feat: Feat) -> bool:
	return count_of(feat) == feat.goal


func won_in(run_id: String) -> Array[Feat]:
	return feats.filter(func(feat: Feat) -> bool: return _won.get(feat.name) == run_id)


## The feats that are most nearly won. Of two as near, the one lower on the mountain comes first.
func nearest(how_many: int) -> Array[Feat]:
	var open := feats.filter(func(feat: Feat) -> bool: return not has_won(feat))
	var order := func(feat: Feat) -> Array:
		return [-float(count_of(feat)) / feat.goal, feats.find(feat)]
	open.sort_custom(
		func(one: Feat, other: Feat) -> bool: return order.call(one) < order.call(other)
	)
	return open.slice(0, how_many)


## The feat that unlocks this relic or knight, or null if it is open from the start.
func feat_that_unlocks(prize: String) -> Feat:
	var index := feats.find_custom(func(feat: Feat) -> bool: return feat.unlocks == prize)
	return feats[index] if index >= 0 else null


func is_unlocked(prize: String) -> bool:
	return feat_that_unlocks(prize) == null or has_won(feat_that_unlocks(prize))


func meet(entry: String) -> void:
	# Kept in order, so that equal progress makes equal data.
	if not has_met(entry):
		_met.insert(_met.bsearch(entry), entry)


func has_met(entry: String) -> bool:
	return entry in _met


func win_rank(number: int, run_id: String) -> void:
	_ranks_won.get_or_add(str(number), run_id)


## The highest rank that may be chosen. A seed code can win a higher one, but that opens nothing
## until all below it are won.
func open_rank() -> int:
	var number := 0
	while number < SeedCode.TOP_RANK and _ranks_won.has(str(number)):
		number += 1
	return number


## The rank that this run has opened, or 0.
func rank_opened_in(run_id: String) -> int:
	for below in open_rank():
		if _ranks_won[str(below)] == run_id:
			return open_rank()
	return 0


func choose(new_knight: String, new_rank: int) -> void:
	# The later choice wins a merge, even if the computer's clock has been put back.
	var at := maxi(int(Time.get_unix_time_from_system()), _choice.at + 1)
	_choice = {"knight": new_knight, "rank": new_rank, "at": mini(at, Fields.MAX_COUNT)}


func knight() -> String:
	var is_open: bool = _choice.knight in Knights.names() and is_unlocked(_choice.knight)
	return _choice.knight if is_open else Knights.names()[0]


func rank() -> int:
	return mini(_choice.rank, open_rank())


## Whether there is more than one knight or rank to choose from.
func has_choice() -> bool:
	return open_rank() > 0 or Knights.names().filter(is_unlocked).size() > 1


func _raise(feat: String, source: String, amount: int) -> void:
	if amount > 0 and not _won.has(feat):
		var sources: Dictionary = _counts.get_or_add(feat, {})
		sources[source] = clampi(amount, sources.get(source, 0), MAX_COUNT)
