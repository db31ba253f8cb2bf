class_name Tally
extends RefCounted
## A run's points, coins and multiplier.

const MOST_FOR_A_DEED := 1_000_000

var points := 0
## The coins that have not been spent. [member total_coins] counts the spent ones too.
var coins := 0
var total_coins := 0
var kills := 0
## What the multiplier is made from, in ticks. Deeds add to it, and each tick takes one away.
var charge := 0
var multiplier: int:
	get:
		return 1 + floori(float(charge) / _step)

var _rules: RunRules
var _step: int


static func shape() -> Dictionary:
	return {
		"points": Fields.count(),
		"coins": Fields.count(),
		"total_coins": Fields.count(),
		"kills": Fields.count(),
		"charge": Fields.count(),
	}


func _init(rules: RunRules) -> void:
	_rules = rules
	_step = Ticks.of(rules.multiplier_step)


## How far the multiplier is from its next drop, from 0 to 1.
func multiplier_share() -> float:
	return float(charge % _step) / _step


## Pays for a deed of [member RunRules.points] and feeds the multiplier. Returns the points paid.
func earn(deed: StringName, times := 1, bonus := 1) -> int:
	if not _rules.points.has(deed) and not _rules.feeds.has(deed):
		return 0
	var paid := pay(deed, times * multiplier * bonus)
	_store(charge + Ticks.of(_rules.feeds.get(deed, 0.0)) * times)
	return paid


## Pays for a deed with no multiplier. Returns the points paid.
func pay(deed: StringName, times: int) -> int:
	var worth: int = clampi(_rules.points.get(deed, 0), 0, MOST_FOR_A_DEED)
	var paid := mini(worth * times, Fields.MAX_COUNT - points)
	points += paid
	return paid


func save() -> Dictionary:
	return Fields.save(self, shape())


func restore(data: Dictionary) -> void:
	Fields.restore(self, shape(), data)
	_store(charge)


func _store(ticks: int) -> void:
	charge = clampi(ticks, 0, _rules.max_multiplier * _step - 1)
