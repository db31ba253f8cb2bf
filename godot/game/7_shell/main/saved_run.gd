class_name SavedRun
extends RefCounted
## What the menus need to know of a saved run without restoring it.

var data: Dictionary
var mode: String
var run_seed: int
var floor_number: int
var points: int
var assisted: bool
## Whether its score can enter the table.
var ranked: bool


## Takes data that [Storage] has checked.
func _init(saved: Dictionary) -> void:
	data = saved
	mode = data.run.mode
	run_seed = int(data.run.seed)
	floor_number = data.run.floor_number
	points = data.run.score.points
	assisted = data.run.assisted
	ranked = not is_same(data.get("practice"), true)


static func data_of(play: Play, is_ranked: bool) -> Dictionary:
	return play.snapshot().merged({"practice": not is_ranked})


func describe() -> String:
	return "%s · %s" % [Words.progress(mode, floor_number), Words.points(points)]
