class_name FileStore
extends RefCounted
## The few things that [SaveFile] does to files, done on the disk.

enum Trouble { NONE, FULL, BLOCKED }

const MAX_BYTES := 16 << 20

## Why the last write failed, where that is known.
var trouble := Trouble.NONE


func has(path: String) -> bool:
	return FileAccess.file_exists(path)


## Null if the file cannot be opened. One that is past the limit counts as empty.
func read(path: String) -> Variant:
	var file := FileAccess.open(path, FileAccess.READ)
	if not file:
		return null
	return file.get_buffer(file.get_length() if file.get_length() <= MAX_BYTES else 0)


func write(path: String, bytes: PackedByteArray) -> bool:
	var file := FileAccess.open(path, FileAccess.WRITE)
	if not file:
		return false
	file.store_buffer(bytes)
	file.close()
	# A full disk shows only when the buffer is flushed, and close() does not report it.
	return read(path) == bytes


func move(from: String, to: String) -> bool:
	return has(from) and DirAccess.rename_absolute(from, to) == OK


func remove(path: String) -> bool:
	return not has(path) or DirAccess.remove_absolute(path) == OK


## The paths of the files that lie directly in [param folder].
func list(folder: String) -> Array:
	var directory := DirAccess.open(folder)
	return Array(directory.get_files()).map(folder.path_join) if directory else []


## In seconds since 1970, or 0 if there is no such file.
func written_at(path: String) -> float:
	return FileAccess.get_modified_time(path)


func oldest_first(paths: Array) -> Array:
	var dated := paths.map(func(path: String) -> Array: return [written_at(path), path])
	dated.sort()
	return dated.map(func(entry: Array) -> String: return entry[1])
