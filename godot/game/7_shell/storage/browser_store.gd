class_name BrowserStore
extends FileStore
## Keeps files in a browser's localStorage, each as "TIME:BASE64 OF GZIP" under its path.
##
## The engine's own `user://` reaches IndexedDB only some frames later, if the page lives so long,
## and never says whether it did. Here a write has been taken or refused when it returns.

## Other games may share the site.
const PREFIX := "cinderball:"
## There is room for about 5 MB. When it runs out, the oldest files in this folder make way.
const SPARE_FOLDER := "user://ghosts"

var _page: Object


func _init(page: Object) -> void:
	_page = page
	if page.isStorageBlocked():
		trouble = Trouble.BLOCKED


func has(path: String) -> bool:
	return _entry(path) != null


func read(path: String) -> Variant:
	var entry: Variant = _entry(path)
	if entry == null:
		return null
	var packed := Marshalls.base64_to_raw(entry.get_slice(":", 1))
	return packed.decompress_dynamic(MAX_BYTES, FileAccess.COMPRESSION_GZIP) if packed else packed


func write(path: String, bytes: PackedByteArray) -> bool:
	var text := (
		Marshalls.raw_to_base64(bytes.compress(FileAccess.COMPRESSION_GZIP)) if bytes else ""
	)
	return _put(path, "%.3f:%s" % [Time.get_unix_time_from_system(), text])


func move(from: String, to: String) -> bool:
	var entry: Variant = _entry(from)
	if entry == null:
		return false
	# In this order it takes no more room.
	remove(from)
	if _put(to, entry):
		return true
	_page.write(PREFIX + from, entry)
	return false


func remove(path: String) -> bool:
	if trouble != Trouble.BLOCKED:
		_page.remove(PREFIX + path)
	return true


func list(folder: String) -> Array:
	var paths := []
	for key: String in _page.keys().split("\n") if trouble != Trouble.BLOCKED else []:
		if key == PREFIX + folder.path_join(key.get_file()):
			paths.append(key.trim_prefix(PREFIX))
	return paths


func written_at(path: String) -> float:
	var entry: Variant = _entry(path)
	return entry.get_slice(":", 0).to_float() if entry else 0.0


func _entry(path: String) -> Variant:
	return _page.read(PREFIX + path) if trouble != Trouble.BLOCKED else null


func _put(path: String, entry: String) -> bool:
	if trouble == Trouble.BLOCKED:
		return false
	while not _page.write(PREFIX + path, entry):
		if not _make_room(path):
			trouble = Trouble.FULL
			return false
	trouble = Trouble.NONE
	return true


## Removes the oldest spare file, but no copy of the one that [param path] is a copy of.
func _make_room(path: String) -> bool:
	var name := path.get_slice(".", 0) + "."
	var spares := list(SPARE_FOLDER).filter(
		func(spare: String) -> bool: return not spare.begins_with(name)
	)
	return not spares.is_empty() and remove(oldest_first(spares)[0])
