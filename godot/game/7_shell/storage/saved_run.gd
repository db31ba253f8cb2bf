class_name SavedRun
extends RefCounted
## What the menus and the scores need to know of a saved run without restoring it.

var data: Dictionary
## Stays the same from the run's start to its end, in any window.
var id: String
## See [member Score.edition].
var edition: int
var mode: String
var run_seed: int
var floor_number: int
var points: int
var assisted: bool
## Whether its score can enter the table.
var ranked: bool
## What [method FeatWatch.save] gave. Empty for a run that wins no feats, or began before feats did.
var feats: Dictionary


## Takes data that has passed [method problem].
func _init(saved: Dictionary) -> void:
	data = saved
	id = data.id if data.get("id") else ""
	edition = data.edition if data.get("edition") else Score.EDITION
	mode = data.run.mode
	run_seed = int(data.run.seed)
	floor_number = data.run.floor_number
	points = data.run.score.points
	assisted = data.run.assisted
	ranked = not data.get("practice")
	feats = data.feats if data.get("feats") else {}


## Why [param saved] is no run that can be played on, or "".
static func problem(saved: Variant) -> String:
	var extras := {
		"id": JsonShape.optional(TYPE_STRING),
		"edition": JsonShape.optional(Score.shape().edition),
		"practice": JsonShape.optional(TYPE_BOOL),
		"feats": JsonShape.optional(FeatWatch.shape()),
	}
	var found := JsonShape.problem(saved, extras)
	return found if found else Snapshot.problem(saved)


func wins_feats() -> bool:
	return mode != "arcade" and (ranked or not feats.is_empty())


func score_so_far() -> Score:
	var score := Score.new(mode, run_seed, points, floor_number, assisted)
	score.run_id = id
	score.edition = edition
	score.note_climb(data.run)
	if mode == ScoreBook.DAILY:
		var run := Run.new(RunRules.new())
		run.restore(data.run)
		score.line = Daily.line(Outcome.new(run.result("")))
	return score


func describe() -> String:
	return "%s · %s" % [Words.progress(mode, floor_number), Words.points(points)]
