class_name SaveFile
extends RefCounted
## One versioned JSON file that survives kills, damage, full disks and older releases.
##
## Every write goes to a draft, NAME.RANDOM.tmp, is read back, and is then renamed: first the old
## contents to NAME.previous, then the new ones to NAME. On Windows that rename deletes NAME first,
## so reading completes one that a kill cut short.
## An older file is brought up to date as it is read. It knows nothing of what the file means.

signal problem(kind: Problem)

enum Problem {
	## The file was damaged. It is kept aside, and the previous one is used.
	RECOVERED,
	## The file was damaged. It is kept aside, and no good one is left.
	LOST,
	## A later release wrote the file. It is neither used nor changed.
	NEWER,
	## Nothing was saved, and the old file stands.
	WRITE_FAILED,
	## The file cannot be opened or moved. It is neither used nor changed.
	UNREADABLE,
	## One setting is wrong or unknown. The others are used.
	BAD_VALUE,
	## Nothing was saved, as the browser has no more room. The old file stands.
	STORAGE_FULL,
	## Nothing can be read or saved, as the browser does not allow it.
	STORAGE_BLOCKED,
}
enum State { GOOD, DAMAGED, NEWER, UNREADABLE }

const WRITE_PROBLEMS: Dictionary[FileStore.Trouble, Problem] = {
	FileStore.Trouble.NONE: Problem.WRITE_FAILED,
	FileStore.Trouble.FULL: Problem.STORAGE_FULL,
	FileStore.Trouble.BLOCKED: Problem.STORAGE_BLOCKED,
}
const MAX_BYTES := FileStore.MAX_BYTES
## A younger draft may be one that another window is still writing.
const ABANDONED_SECONDS := 10

## Where every file is kept.
static var store: FileStore = BrowserStore.new(Browser.page) if Browser.page else FileStore.new()
## Tells this program's drafts from another window's. The global generator may not be seeded yet.
static var draft_suffix := ".%08x.tmp" % RandomNumberGenerator.new().randi()

var _path: String
var _temporary: String
var _previous: String
var _format: int
var _shape: Variant
var _migrations: Array[Migration]
var _data := {}
## What the file held when it was last known to be good.
var _bytes := PackedByteArray()
var _complaint := ""
## Set while the file is one that must be left alone.
var _locked := false
## What a locked file held, or null if it would not open.
var _refused: Variant


## The step from one format of a file to the next.
class Migration:
	## What [JsonShape] must find in the older file.
	var shape: Variant
	## Takes the older file's contents and returns the newer one's.
	var step: Callable

	func _init(older_shape: Variant, to_newer: Callable) -> void:
		shape = older_shape
		step = to_newer


## [param shape] is what [JsonShape] must find in today's file, besides its "format".
## The first of [param migrations] leads from format 1 to 2, the second from 2 to 3, and so on.
func _init(path: String, shape: Variant, migrations: Array[Migration] = []) -> void:
	_path = path
	_temporary = path + draft_suffix
	_previous = path + ".previous"
	_format = migrations.size() + 1
	_shape = shape
	_migrations = migrations


## The file's checked contents, or an empty dictionary if there are none to be had.
func read() -> Dictionary:
	_locked = false
	_bytes = PackedByteArray()
	if store.trouble == FileStore.Trouble.BLOCKED:
		problem.emit(Problem.STORAGE_BLOCKED)
	_finish_interrupted_write()
	var damaged := false
	while store.has(_path):
		var state := _load(_path)
		if state == State.GOOD:
			if damaged:
				problem.emit(Problem.RECOVERED)
			return _data
		if state != State.DAMAGED or not _fall_back():
			_locked = true
			_refused = store.read(_path)
			problem.emit(Problem.NEWER if state == State.NEWER else Problem.UNREADABLE)
			return {}
		damaged = true
	if damaged:
		problem.emit(Problem.LOST)
	return {}


func write(data: Dictionary, indent := "") -> bool:
	if not _may_replace():
		return false
	var text := JSON.stringify({"format": _format}.merged(data), indent, false, true) + "\n"
	var bytes := text.to_utf8_buffer()
	if bytes.size() > MAX_BYTES or not _keep_previous() or not _put(bytes, _path):
		_finish_interrupted_write()
		store.remove(_temporary)
		problem.emit(WRITE_PROBLEMS[store.trouble])
		return false
	_bytes = bytes
	return true


func erase() -> void:
	if not _may_replace():
		return
	# The file goes last, so that a kill cannot bring an older copy back.
	if (_drafts() + [_previous, _path]).all(store.remove):
		_bytes = PackedByteArray()
	else:
		problem.emit(Problem.WRITE_FAILED)


## Whether the file holds something else than was last read or written.
func has_changed() -> bool:
	var bytes: Variant = store.read(_path)
	if _locked:
		return bytes != _refused
	return (PackedByteArray() if bytes == null else bytes) != _bytes


## False for a newer or an unreadable file. A changed one is read again first, which sets a damaged
## one aside so that it never becomes the previous save, and reports any problem.
func _may_replace() -> bool:
	if _locked or _bytes.is_empty() or has_changed():
		read()
	return not _locked


func _load(path: String) -> State:
	var bytes: Variant = store.read(path)
	if bytes == null:
		return State.UNREADABLE
	var json := JSON.new()
	if json.parse(bytes.get_string_from_utf8()) != OK:
		_complaint = "line %d: %s" % [json.get_error_line() + 1, json.get_error_message()]
		return State.DAMAGED
	if JsonShape.matches(json.data, {"format": JsonShape.number(_format + 1, INF)}):
		return State.NEWER
	_complaint = _migrate(json.data)
	if _complaint:
		return State.DAMAGED
	_bytes = bytes
	return State.GOOD


## Takes [param data] through each migration in turn. Returns what is wrong with it, or "".
func _migrate(data: Variant) -> String:
	var found := JsonShape.problem(data, {"format": JsonShape.whole(1, _format)})
	if found:
		return found
	for migration: Migration in _migrations.slice(int(data.format) - 1):
		found = JsonShape.problem(data, migration.shape)
		if found:
			return found
		data = migration.step.call(data)
	found = JsonShape.problem(data, _shape)
	if not found:
		_data = data
	return found


func _finish_interrupted_write() -> void:
	var drafts := _drafts()
	# With no draft, a missing file was deleted on purpose.
	if drafts and not store.has(_path):
		var whole := _load(drafts.back()) != State.DAMAGED
		store.move(drafts.pop_back() if whole else _previous, _path)
	if not store.has(_path):
		return
	for draft: String in drafts:
		# The time is 0 if its window has just renamed it, and may be about to write the next.
		var written := store.written_at(draft)
		var abandoned := (
			written > 0 and Time.get_unix_time_from_system() - written > ABANDONED_SECONDS
		)
		if draft == _temporary or abandoned:
			store.remove(draft)


## Every window's drafts of this file, oldest first.
func _drafts() -> Array:
	var is_draft := func(path: String) -> bool:
		return path.get_file().begins_with(_path.get_file() + ".") and path.ends_with(".tmp")
	return store.oldest_first(store.list(_path.get_base_dir()).filter(is_draft))


## Puts the damaged file aside and the previous one in its place.
func _fall_back() -> bool:
	var number := 1
	while store.has("%s.damaged-%d" % [_path, number]):
		number += 1
	var aside := "%s.damaged-%d" % [_path, number]
	# An empty draft makes a kill between the two moves read as an interrupted write.
	store.write(_temporary, PackedByteArray())
	if not store.move(_path, aside):
		return false
	print("%s is damaged (%s). It is kept as %s." % [_path, _complaint, aside.get_file()])
	store.move(_previous, _path)
	store.remove(_temporary)
	return true


func _keep_previous() -> bool:
	return _put(_bytes, _previous) if store.has(_path) else store.remove(_previous)


func _put(bytes: PackedByteArray, path: String) -> bool:
	return store.write(_temporary, bytes) and store.move(_temporary, path)
