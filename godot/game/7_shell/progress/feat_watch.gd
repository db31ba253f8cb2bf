class_name FeatWatch
extends Node
## Listens to the player's run, counts it toward the feats, and notes what is met.
##
## To the events of play it adds [code]clear:KIND_OF_FLOOR[/code], [code]gold[/code] for that
## medal, [code]lit_second[/code] and [code]summit[/code], whose count is the rank.
## A run's counts are saved with it, so one that is continued counts nothing twice.

signal won(feat: Feat)

const GOLD := 3
## New counts are written at most this often, in ticks. A feat that is won is written at once.
const SAVE_EVERY := Ticks.PER_SECOND

@export var storage: Storage
@export var play: Play

var _run_id := ""
var _is_watching := false
## The feats that can still be won, by the events that they listen for.
var _listeners: Dictionary[String, Array] = {}
## Each feat's count in the present attempt, and the run's tick at which its streak ends.
var _counts: Dictionary[String, int] = {}
var _deadlines: Dictionary[String, int] = {}
var _lit_ticks := 0
var _kinds := ThingKinds.names()
var _has_unsaved := false
## After a failed write only save points try again, or the notice would never leave the screen.
var _can_write := true


func _ready() -> void:
	play.happened.connect(hear)
	play.ticked.connect(_on_ticked)
	play.floor_started.connect(_on_floor_started)
	play.between_floors.connect(_meet_all)
	play.floor_finished.connect(_on_floor_finished)


static func shape() -> Dictionary:
	var table := JsonShape.table(Fields.count())
	return {"counts": table, "deadlines": table, "lit_ticks": Fields.count()}


## Starts on a run, or goes on from what [method save] gave.
func watch(run_id: String, wins_feats: bool, saved := {}) -> void:
	_run_id = run_id
	_is_watching = true
	_listeners.clear()
	_counts.assign(saved.get("counts", {}))
	_deadlines.assign(saved.get("deadlines", {}))
	_lit_ticks = saved.get("lit_ticks", 0)
	for feat in storage.progress.feats:
		for event: String in [feat.counts, feat.begins_with]:
			if event and wins_feats:
				_listeners.get_or_add(event, []).append(feat)


func stop() -> void:
	_is_watching = false


## Whether the run can win feats and open ranks.
func is_counting() -> bool:
	return not _listeners.is_empty()


## Null for a run that wins no feats.
func save() -> Variant:
	if not is_counting():
		return null
	return Fields.plain({"counts": _counts, "deadlines": _deadlines, "lit_ticks": _lit_ticks})


func write_progress() -> void:
	_has_unsaved = false
	_can_write = storage.save_progress()


func hear(event: PlayEvent) -> void:
	if not _is_watching:
		return
	if event.subject in _kinds:
		_meet(BookEntry.THING + event.subject)
	_count_deed(event.name, event.subject, event.count)


func _on_ticked() -> void:
	if not _is_watching:
		return
	if play.ball.is_lit():
		_lit_ticks += 1
		if _lit_ticks % Ticks.PER_SECOND == 0:
			_count_deed("lit_second")
	elif _lit_ticks > 0:
		_lit_ticks = 0
		_restart(Feat.Span.FLAME)
	if _has_unsaved and _can_write and play.run.total_ticks % SAVE_EVERY == 0:
		write_progress()


func _on_floor_started() -> void:
	if _is_watching:
		_restart(Feat.Span.FLOOR)
		_deadlines.clear()
		_meet_all()


func _on_floor_finished(report: Dictionary) -> void:
	if not _is_watching:
		return
	_meet_all()
	if report.cleared:
		_count_deed("clear", report.kind)
	if report.cleared and report.medal == GOLD:
		_count_deed("gold")
	if report.cleared and report.level == play.course().summit_floor():
		_reach_summit()
	write_progress()


func _reach_summit() -> void:
	if is_counting():
		storage.progress.win_rank(play.run.rank, _run_id)
		_count_deed("summit", play.run.knight, play.run.rank)


func _meet_all() -> void:
	if not _is_watching:
		return
	for thing in play.world.things:
		_meet(BookEntry.THING + thing.kind)
	for relic: String in play.run.relics:
		_meet(BookEntry.RELIC + relic)
	_meet(BookEntry.KNIGHT + play.run.knight)


func _meet(entry: String) -> void:
	if not storage.progress.has_met(entry):
		storage.progress.meet(entry)
		_has_unsaved = true


func _restart(span: Feat.Span) -> void:
	for feat in storage.progress.feats:
		if feat.span == span:
			_counts.erase(feat.name)


func _count_deed(deed: String, subject := "", amount := 1) -> void:
	for event: String in [deed, "%s:%s" % [deed, subject]]:
		for feat: Feat in _listeners.get(event, []):
			if event == feat.begins_with:
				_counts.erase(feat.name)
				_deadlines[feat.name] = play.run.total_ticks + Ticks.of(feat.seconds)
			if feat.holds_in(play):
				_count(feat, amount if feat.by_amount else 1)


func _count(feat: Feat, amount: int) -> void:
	if storage.progress.has_won(feat):
		return
	if feat.span == Feat.Span.STREAK:
		if play.run.total_ticks > _deadlines.get(feat.name, -1):
			if feat.begins_with:
				return
			_counts.erase(feat.name)
		_deadlines[feat.name] = play.run.total_ticks + Ticks.of(feat.seconds)
	var adds_up := feat.span not in [Feat.Span.ONCE, Feat.Span.KNIGHTS]
	var so_far: int = _counts.get(feat.name, 0) if adds_up else 0
	_counts[feat.name] = mini(so_far + amount, Progress.MAX_COUNT)
	var sources := {Feat.Span.EVER: _run_id, Feat.Span.KNIGHTS: play.run.knight}
	var source: String = sources.get(feat.span, Progress.BEST)
	_has_unsaved = true
	if storage.progress.count(feat, source, _counts[feat.name], _run_id):
		write_progress()
		won.emit(feat)
