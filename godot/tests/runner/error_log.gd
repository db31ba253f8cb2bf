extends Logger
## Collects the errors and warnings that the engine logs, from any thread.

var _mutex := Mutex.new()
var _entries: PackedStringArray = []


## Returns what was logged since the last call.
func take() -> PackedStringArray:
	_mutex.lock()
	var entries = _entries
	_entries = []
	_mutex.unlock()
	return entries


func _log_error(_function, file, line, code, rationale, _notify, _type, _backtraces):
	_mutex.lock()
	_entries.append("%s:%d: %s %s" % [file, line, code, rationale])
	_mutex.unlock()
