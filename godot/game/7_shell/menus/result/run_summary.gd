class_name RunSummary
extends VBoxContainer
## What happened in a run: how and where it ended, its score, moments and build, and what it won.

const COUNT_SECONDS := 0.7
const TICK_STRENGTH := 0.6
const CLOCK := preload("res://game/1_basics/icons/clock.png")
const COIN := preload("res://game/1_basics/icons/coin.png")
const SLIME := preload("res://game/1_basics/icons/slime.png")
const FLAME := preload("res://game/1_basics/icons/flame.png")
const SKULL := preload("res://game/1_basics/icons/skull.png")
const TROPHY := preload("res://game/1_basics/icons/trophy.png")
const CHAIN := preload("res://game/7_shell/progress/icons/chain.png")
const MEDAL := preload("res://game/7_shell/progress/icons/medal.png")
const PEAK := preload("res://game/7_shell/progress/icons/peak.png")
const RANK := preload("res://game/7_shell/progress/icons/rank.png")

@onready var _points: Label = %Points


## The picture of what ended a run.
static func icon_of(cause: String) -> Texture2D:
	var icon := BookEntry.icon_of(cause)
	return icon if icon else {"fire": FLAME, Play.TIME: CLOCK}.get(cause, SKULL)


func count_up(points: int) -> void:
	var count := create_tween().set_ease(Tween.EASE_OUT).set_trans(Tween.TRANS_CUBIC)
	count.tween_method(_show_points, 0, points, COUNT_SECONDS)


func show_outcome(outcome: Outcome) -> void:
	(%Culprit as TextureRect).texture = PEAK if outcome.won else icon_of(outcome.cause)
	(%Cause as Label).text = tr("Daylight at last") if outcome.won else Words.cause(outcome.cause)
	(%Summary as Label).text = _place(outcome)
	(%Standing as Label).text = _standing(outcome)
	(%Standing as Label).visible = (%Standing as Label).text != ""
	var stats := [Chip.of(CLOCK, Words.clock(outcome.seconds))]
	var climbed := outcome.mode != "arcade"
	if climbed:
		stats += [Chip.of(COIN, str(outcome.coins)), Chip.of(SLIME, str(outcome.kills))]
	_fill(%Stats, stats)
	_fill(%Moments, _moments(outcome))
	_fill(%Build, _build(outcome) if climbed else [])
	_fill(%Prizes, _prizes(outcome))
	(%News as Control).visible = (%Prizes as Control).visible


func _show_points(points: int) -> void:
	if _points.text != Words.points(points):
		_points.text = Words.points(points)
		Sound.play(&"score_tick", TICK_STRENGTH)


func _place(outcome: Outcome) -> String:
	var parts: PackedStringArray = [Words.progress(outcome.mode, outcome.floor_reached)]
	if outcome.mode != "arcade" and Words.TITLES.has(outcome.stratum):
		parts.append(tr(Words.TITLES[outcome.stratum]))
	if outcome.rank > 0:
		parts.append(Words.rank(outcome.rank))
	if outcome.won and outcome.floor_reached > MountainTrail.FLOORS_TO_SUMMIT and outcome.cause:
		parts.append(tr(Words.cause(outcome.cause)))
	return " · ".join(parts)


func _standing(outcome: Outcome) -> String:
	var parts: PackedStringArray = []
	if not outcome.ranked:
		parts.append(tr("Practice"))
	elif outcome.place == 1:
		parts.append(tr("New best!"))
	elif outcome.place > 1:
		parts.append(tr("Place %d") % outcome.place)
	if outcome.assisted:
		parts.append(tr("Assisted"))
	return " · ".join(parts)


func _moments(outcome: Outcome) -> Array:
	var chips := []
	var chain: int = outcome.stats.get("best_chain", 0)
	var lit: int = outcome.stats.get("catch", 0) + outcome.stats.get("light", 0)
	var golds := outcome.story.filter(
		func(entry: Dictionary) -> bool: return entry.medal == FeatWatch.GOLD
	)
	if chain > 1:
		chips.append(Chip.of(CHAIN, tr("Chain of %d") % chain))
	if lit > 0:
		chips.append(Chip.of(FLAME, tr("Lit ×%d") % lit))
	if golds:
		chips.append(Chip.of(MEDAL, tr("Gold ×%d") % golds.size()))
	return chips


func _build(outcome: Outcome) -> Array:
	var knight := BookEntry.knight(outcome.knight)
	var chips := [Chip.of(knight.icon, knight.title)]
	if outcome.twist:
		var twist := BookEntry.twist(outcome.twist)
		chips.append(Chip.of(twist.icon, twist.title))
	for relic in outcome.relics:
		chips.append(Chip.of(BookEntry.relic(relic).icon))
	return chips


func _prizes(outcome: Outcome) -> Array:
	var chips := []
	if outcome.opened_rank > 0:
		chips.append(Chip.of(RANK, tr("Rank %d is open") % outcome.opened_rank, Palette.GOLD))
	for feat in outcome.feats:
		if feat.unlocks:
			var prize := BookEntry.prize(feat.unlocks)
			var news := "%s · %s" % [Words.prize_heading(feat.unlocks), tr(prize.title)]
			chips.append(Chip.of(prize.icon, news, Palette.GOLD))
	for feat in outcome.feats:
		chips.append(Chip.of(TROPHY, feat.title))
	return chips


static func _fill(row: Control, chips: Array) -> void:
	for old in row.get_children():
		old.free()
	for chip: Chip in chips:
		row.add_child(chip)
	row.visible = not chips.is_empty()
