class_name Storage
extends Node
## All that is kept between runs of the program: settings, scores, ghosts and the run in progress.
##
## It decides what goes in which file. When to save, and how to tell the player of a problem, is
## up to the screens.

signal problem(kind: SaveFile.Problem, file: String)

const RUN_FORMAT := 1
const GHOST_FOLDER := "ghosts"

@export var folder := "user://"
## The ghosts of this many seeds are kept, besides those of the best scores.
@export var ghost_limit := 100

## Off under --autoplay, where a bot must neither use nor change the player's files.
var enabled := "--autoplay" not in OS.get_cmdline_user_args()
var scores := ScoreBook.new()

var _settings_file: SaveFile
var _scores_file: SaveFile
var _run_file: SaveFile
var _run := {}
var _settings_unsaved := false


func _exit_tree() -> void:
	_save_settings()


## Reads the files. From now on every change of a setting is saved.
func open() -> void:
	if not enabled or _is_open():
		return
	var ghosts := folder.path_join(GHOST_FOLDER)
	if not DirAccess.dir_exists_absolute(ghosts):
		DirAccess.make_dir_recursive_absolute(ghosts)
	_settings_file = _file("settings.json", SettingsJson.FORMAT, {})
	_scores_file = _file("scores.json", ScoreBook.FORMAT, ScoreBook.shape())
	_run_file = _file("run.json", RUN_FORMAT, {"game": Snapshot.problem, "ghost": GhostRun.shape()})
	for setting in SettingsJson.apply(_settings_file.read()):
		problem.emit(SaveFile.Problem.BAD_VALUE, "settings.json: " + setting)
	Settings.changed.connect(_on_setting_changed)
	scores = ScoreBook.from_data(_scores_file.read())
	_run = _run_file.read()


func save_run(snapshot: Dictionary, recording: GhostRun = null) -> bool:
	if not _is_open():
		return false
	_run = {"game": snapshot, "ghost": recording.to_data() if recording else []}
	return _run_file.write(_run)


func has_run() -> bool:
	return not _run.is_empty()


## The snapshot that was saved last, or an empty dictionary.
func load_run() -> Dictionary:
	return _run.get("game", {})


## The saved run's own path so far, to go on recording.
func load_run_recording() -> GhostRun:
	return GhostRun.from_data(_run.get("ghost", []))


func clear_run() -> void:
	_run = {}
	if _is_open():
		_run_file.erase()


## Notes a new run, and returns whether its score will count. A Daily is spent as soon as it is
## begun, so that quitting a bad start gives no second try.
func begin_run(mode: String, run_seed: int) -> bool:
	if mode != ScoreBook.DAILY:
		return true
	_reread_scores()
	var counts := scores.begin_daily(run_seed)
	_save_scores()
	return counts


## Keeps a finished run's score, and its path if it is the best on its seed.
## Returns its place in the table from 1, or 0 if it has none.
func record(score: Score, path: GhostRun = null) -> int:
	_reread_scores()
	var place := scores.add(score)
	_save_scores()
	if path and _is_open():
		_keep_ghost(score, path)
	return place


## The best run on a seed, or null.
func load_ghost(mode: String, run_seed: int) -> GhostRun:
	var data := _ghost_file(_ghost_name(mode, run_seed)).read() if _is_open() else {}
	return GhostRun.from_data(data.floors) if data else null


func _is_open() -> bool:
	return enabled and _run_file != null


func _file(file: String, format: int, shape: Variant) -> SaveFile:
	var save_file := SaveFile.new(folder.path_join(file), format, shape)
	save_file.problem.connect(func(kind: SaveFile.Problem) -> void: problem.emit(kind, file))
	return save_file


func _on_setting_changed(_setting: StringName) -> void:
	# Deferred, so that a reset of all the settings is one write.
	_settings_unsaved = true
	_save_settings.call_deferred()


func _save_settings() -> void:
	if _settings_unsaved and _is_open():
		_settings_unsaved = false
		_settings_file.write(SettingsJson.to_data(), "\t")


## A second window may have added scores of its own.
func _reread_scores() -> void:
	var data := _scores_file.read() if _is_open() and _scores_file.may_have_changed() else {}
	if data:
		scores = ScoreBook.from_data(data)


func _save_scores() -> void:
	if _is_open():
		_scores_file.write(scores.to_data(), "\t")


func _keep_ghost(score: Score, path: GhostRun) -> void:
	var file := _ghost_file(_ghost_name(score.mode, score.run_seed))
	if score.points > file.read().get("points", -1):
		file.write({"points": score.points, "floors": path.to_data()})
		_drop_old_ghosts(_ghost_name(score.mode, score.run_seed))


func _drop_old_ghosts(newest: String) -> void:
	var directory := DirAccess.open(folder.path_join(GHOST_FOLDER))
	var wanted: Array[String] = [newest]
	for score in scores.all():
		wanted.append(_ghost_name(score.mode, score.run_seed))
	var by_age: Array[Array] = []
	for file in directory.get_files() if directory else PackedStringArray():
		var ghost := GHOST_FOLDER.path_join(file)
		if file.ends_with(".json") and ghost not in wanted:
			by_age.append([FileAccess.get_modified_time(folder.path_join(ghost)), ghost])
	by_age.sort()
	for index in by_age.size() - ghost_limit:
		_ghost_file(by_age[index][1]).erase()


func _ghost_file(file: String) -> SaveFile:
	var shape := {"points": JsonShape.whole(0, Score.MAX_POINTS), "floors": GhostRun.shape()}
	return _file(file, GhostRun.FORMAT, shape)


static func _ghost_name(mode: String, run_seed: int) -> String:
	return GHOST_FOLDER.path_join("%s_%d.json" % [mode, run_seed])
