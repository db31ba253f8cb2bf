class_name Session
extends Node
## The player's run from start to score: starts or restores it, saves it, and records its end.
##
## It shows no screen and asks no question; [Main] does.

signal ended(outcome: Outcome)

@export var storage: Storage
@export var play: Play
@export var ghost: Ghost
@export var feats: FeatWatch

## Whether a run is in play or paused.
var active := false
## Whether the run's score can enter the table.
var ranked := true

var _id := ""
var _edition := Score.EDITION


func _ready() -> void:
	play.save_point.connect(save)
	play.run_ended.connect(_on_run_ended)
	feats.won.connect(_on_feat_won)


## Starts a run in place of the saved one, whose score [method Storage.record_saved_run] keeps.
func begin(options: NewRun) -> void:
	options.apply_progress(storage.progress)
	storage.clear_run()
	_id = "%08x%08x" % [randi(), randi()]
	_edition = Score.EDITION
	var mode: String = Run.MODE_NAMES[options.mode]
	ranked = storage.begin_run(mode, options.seed, _id) and not options.has_head_start()
	active = true
	ghost.watch(play, storage.load_ghost(mode, options.seed, options.rank))
	feats.watch(_id, options.wins_feats())
	play.start(options)


## Brings the saved run back. Returns why it cannot be, or nothing.
func restore() -> String:
	var saved := SavedRun.new(storage.load_run())
	var refusal := play.restore(saved.data)
	if refusal.is_empty():
		active = true
		ranked = saved.ranked
		_id = saved.id
		_edition = saved.edition
		var rival := storage.load_ghost(saved.mode, saved.run_seed, play.run.rank)
		ghost.watch(play, rival, storage.load_run_recording())
		feats.watch(_id, saved.wins_feats(), saved.feats)
	return refusal


## Returns false if there is a run and it could not be written.
func save() -> bool:
	if not active or not play.can_save():
		return true
	var extras := {"id": _id, "edition": _edition, "practice": not ranked, "feats": feats.save()}
	feats.write_progress()
	return storage.save_run(play.snapshot().merged(extras), ghost.recording)


## Stops the game and clears its floor. The run stays in its file.
func leave() -> void:
	active = false
	feats.stop()
	play.stop()


## A relic can be offered in the very run that unlocks it.
func _on_feat_won(feat: Feat) -> void:
	var pool := play.run.relic_pool
	if pool and feat.unlocks in Relics.names() and feat.unlocks not in pool:
		pool.append(feat.unlocks)


func _on_run_ended(result: Dictionary) -> void:
	if not active:
		return
	active = false
	var outcome := Outcome.new(result)
	outcome.ranked = ranked
	outcome.stratum = play.stratum_name()
	outcome.feats = storage.progress.won_in(_id)
	outcome.opened_rank = storage.progress.rank_opened_in(_id)
	if ranked:
		var score := Score.new(
			outcome.mode, outcome.run_seed, outcome.points, outcome.floor_reached, outcome.assisted
		)
		score.run_id = _id
		score.edition = _edition
		score.note_climb(result)
		if outcome.mode == ScoreBook.DAILY:
			score.line = Daily.line(outcome)
		outcome.score_saved = storage.record(score, ghost.recording)
		outcome.place = storage.scores.place_of(score)
	outcome.best_floor = storage.scores.best_floor(outcome.mode, _edition)
	# Until the score is written, the run's file is the only record of it.
	if outcome.score_saved:
		storage.end_run(_id)
	ended.emit(outcome)
