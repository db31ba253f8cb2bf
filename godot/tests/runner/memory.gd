class_name Memory
## What the process holds, the addon's own heap included.


## 0 on any system but Linux.
static func resident_kib() -> int:
	var status = FileAccess.open("/proc/self/status", FileAccess.READ)
	while status and not status.eof_reached():
		var row = status.get_line()
		if row.begins_with("VmRSS"):
			return row.to_int()
	return 0
