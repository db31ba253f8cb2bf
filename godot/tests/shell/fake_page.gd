extends RefCounted
## Stands in for the object `cinderball` of web/page.html, under its names.
# gdlint: disable=function-name

var items := {}
## How many characters the storage takes.
var room := 5_000_000
var is_phone := false
var is_blocked := false
var query := ""
var clipboard := ""
var rumbles := []
var tell_hidden: Callable


func install():
	Browser.page = self
	SaveFile.store = BrowserStore.new(self)


static func remove_any():
	Browser.page = null
	SaveFile.store = FileStore.new()


func address():
	return "https://example.org/game/"


func isPhone():
	return is_phone


func wasJustUsed():
	return false


func hasFullScreen():
	return true


func takeQuery():
	var taken = query
	query = ""
	return taken


func onHidden(tell):
	tell_hidden = tell


func onFullScreen(_tell):
	pass


func copy(text):
	clipboard = text


func paste(tell):
	tell.call(clipboard)


func rumble(pad, weak, _strong, _milliseconds):
	rumbles.append([pad, weak])


func isStorageBlocked():
	return is_blocked


func keys():
	return "\n".join(items.keys())


func read(key):
	return items.get(key)


func remove(key):
	items.erase(key)


func write(key, value):
	var after = items.merged({key: value}, true)
	if "".join(after.keys() + after.values()).length() > room:
		return false
	items = after
	return true
