class_name Storage
extends Node
## All that is kept between runs of the program: settings, scores, progress, ghosts and the run.
##
## It decides what goes in which file. When to save, and how to tell the player of a problem, is
## up to the screens. A second window may write the same files, so each is read again before it
## is changed.

signal problem(kind: SaveFile.Problem, file: String)

const GHOST_FOLDER := "ghosts"

@export var folder := "user://"
## The ghosts of this many seeds are kept, besides those of the best scores.
@export var ghost_limit := 100

## Off under --autoplay, where a bot must neither use nor change the player's files.
var enabled := "--autoplay" not in OS.get_cmdline_user_args()
var scores := ScoreBook.new()
var progress := Progress.new()

var _settings_file: SaveFile
var _scores_file: SaveFile
var _progress_file: SaveFile
## What that file held when it was last read or written.
var _stored_progress := progress.to_data()
var _run_file: SaveFile
var _run := {}
var _unsaved_settings: Array[String] = []
## What another window put in the settings file, and this one has not changed since.
var _others_settings := {}
## Changes to [member scores] that no write has kept yet. Each takes a [ScoreBook].
var _unsaved_changes: Array[Callable] = []


func _exit_tree() -> void:
	_save_settings()
	_save_scores()
	save_progress()


## Reads the files. From now on every change of a setting is saved.
func open() -> void:
	if not enabled or _is_open():
		return
	# If these cannot be made, the first write tells the player.
	DirAccess.make_dir_absolute(folder)
	DirAccess.make_dir_absolute(folder.path_join(GHOST_FOLDER))
	_settings_file = _file("settings.json", {})
	_scores_file = _file("scores.json", ScoreBook.shape(), [Format1.scores()])
	_progress_file = _file("progress.json", Progress.shape())
	var run_shape := {"game": SavedRun.problem, "ghost": GhostRun.shape()}
	_run_file = _file("run.json", run_shape, [Format1.run()])
	for setting in SettingsJson.apply(_settings_file.read()):
		problem.emit(SaveFile.Problem.BAD_VALUE, "settings.json: " + setting)
	Settings.changed.connect(_on_setting_changed)
	scores = ScoreBook.from_data(_scores_file.read())
	_read_progress()
	_run = _run_file.read()


## Takes up the run, scores and progress that another window has saved since.
func refresh() -> void:
	_reread_run()
	_reread_scores()
	_reread_progress()


## A run that another window has put in the file is first entered in the table.
func save_run(snapshot: Dictionary, recording: GhostRun = null) -> bool:
	if not _is_open():
		return false
	_reread_run()
	if not _holds(SavedRun.new(snapshot).id) and not record_saved_run():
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


## Enters the saved run's score so far in the table. False if it has one that was not written.
func record_saved_run() -> bool:
	var saved := SavedRun.new(load_run()) if has_run() else null
	if not saved or not saved.ranked or saved.points == 0:
		return true
	return record(saved.score_so_far(), load_run_recording())


func clear_run() -> void:
	_run = {}
	if _is_open():
		_run_file.erase()


## Removes a finished run from the file, but not one that another window has put there.
func end_run(run_id: String) -> void:
	_reread_run()
	if _holds(run_id):
		clear_run()


## Notes a new run, and returns whether its score will count. A Daily is spent as soon as it is
## begun, so that quitting a bad start gives no second try.
func begin_run(mode: String, run_seed: int, run_id: String) -> bool:
	if mode != ScoreBook.DAILY:
		return true
	_reread_scores()
	if scores.tried_daily(run_seed):
		return false
	_change_scores(func(book: ScoreBook) -> void: book.begin_daily(run_seed, run_id))
	return true


## Keeps a run's score, and its path if it is the best on its seed. Returns false if the score
## could not be written; that is tried again with the next score, and on quitting.
func record(score: Score, path: GhostRun = null) -> bool:
	var written := _change_scores(func(book: ScoreBook) -> void: book.add(score))
	if path and _is_open():
		_keep_ghost(score, path)
	return written


func learn(lesson: String) -> void:
	if not scores.knows(lesson):
		_change_scores(func(book: ScoreBook) -> void: book.learn(lesson))


## Merges [member progress] with its file, and writes it if the file lacks anything, which also puts
## back what another window wrote over. Returns false if that failed; the next call tries again.
func save_progress() -> bool:
	if not _is_open():
		return true
	_reread_progress()
	var data := progress.to_data()
	if data != _stored_progress and not _progress_file.write(data, "\t"):
		return false
	_stored_progress = data
	return true


## The best run on a seed and rank, or null. Floors that it did not reach come from earlier
## editions.
func load_ghost(mode: String, run_seed: int, rank := 0) -> GhostRun:
	var tracks := []
	for edition: int in range(1, Score.EDITION + 1) if _is_open() else []:
		tracks += _ghost_file(_ghost_name(mode, run_seed, edition, rank)).read().get("floors", [])
	return GhostRun.from_data(tracks) if tracks else null


func _is_open() -> bool:
	return enabled and _run_file != null


func _holds(run_id: String) -> bool:
	return has_run() and SavedRun.new(load_run()).id == run_id


func _file(file: String, shape: Variant, migrations: Array[SaveFile.Migration] = []) -> SaveFile:
	var save_file := SaveFile.new(folder.path_join(file), shape, migrations)
	save_file.problem.connect(func(kind: SaveFile.Problem) -> void: problem.emit(kind, file))
	return save_file


func _on_setting_changed(setting: StringName) -> void:
	# Deferred, so that a reset of all the settings is one write.
	_unsaved_settings.append(String(setting))
	_save_settings.call_deferred()


func _save_settings() -> void:
	if _unsaved_settings.is_empty() or not _is_open():
		return
	var data := SettingsJson.to_data()
	if _settings_file.has_changed():
		_others_settings = _settings_file.read()
	for setting: String in data:
		if setting in _unsaved_settings:
			_others_settings.erase(setting)
		data[setting] = _others_settings.get(setting, data[setting])
	_unsaved_settings.clear()
	_settings_file.write(data, "\t")


func _reread_run() -> void:
	if _is_open() and _run_file.has_changed():
		_run = _run_file.read()


func _reread_scores() -> void:
	var data := _scores_file.read() if _is_open() and _scores_file.has_changed() else {}
	if data:
		scores = ScoreBook.from_data(data)
		for change in _unsaved_changes:
			change.call(scores)


func _reread_progress() -> void:
	if _is_open() and _progress_file.has_changed():
		_read_progress()


func _read_progress() -> void:
	var stored := Progress.new()
	var data := _progress_file.read()
	if data:
		stored.merge(data)
		progress.merge(data)
	_stored_progress = stored.to_data()


func _change_scores(change: Callable) -> bool:
	change.call(scores)
	_unsaved_changes.append(change)
	return _save_scores()


func _save_scores() -> bool:
	if _unsaved_changes.is_empty() or not _is_open():
		return true
	_reread_scores()
	if not _scores_file.write(scores.to_data(), "\t"):
		return false
	_unsaved_changes.clear()
	return true


func _keep_ghost(score: Score, path: GhostRun) -> void:
	var ghost := _ghost_name(score.mode, score.run_seed, score.edition, score.rank)
	var file := _ghost_file(ghost)
	if score.points > file.read().get("points", -1):
		file.write({"points": score.points, "floors": path.to_data()})
		_drop_old_ghosts(ghost)


func _drop_old_ghosts(newest: String) -> void:
	var wanted: Array[String] = [newest]
	for score in scores.all():
		wanted.append(_ghost_name(score.mode, score.run_seed, score.edition, score.rank))
	var is_spare := func(path: String) -> bool:
		return path.ends_with(".json") and GHOST_FOLDER.path_join(path.get_file()) not in wanted
	var spares := SaveFile.store.list(folder.path_join(GHOST_FOLDER)).filter(is_spare)
	var by_age := SaveFile.store.oldest_first(spares)
	for index in by_age.size() - ghost_limit:
		_ghost_file(GHOST_FOLDER.path_join(by_age[index].get_file())).erase()


func _ghost_file(file: String) -> SaveFile:
	var shape := {"points": JsonShape.whole(0, Score.MAX_POINTS), "floors": GhostRun.shape()}
	return _file(file, shape, [Format1.ghost()])


static func _ghost_name(mode: String, run_seed: int, edition: int, rank: int) -> String:
	var suffix := "" if edition == Format1.EDITION else "_edition_%d" % edition
	if rank > 0:
		suffix += "_rank_%d" % rank
	return GHOST_FOLDER.path_join("%s_%d%s.json" % [mode, run_seed, suffix])
