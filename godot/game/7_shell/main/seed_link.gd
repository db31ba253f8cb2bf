class_name SeedLink
extends RefCounted
## A web address that opens a run, such as `https://…/?seed=PZNM-NCDR&mode=arcade`.
##
## None opens a Daily, whose one try a stray click would spend.

## The seed as the link has it, or "" if it has none.
var code := ""
var mode := Run.Mode.CLIMB


## Reads a whole address, or the part from its "?". It ignores parameters that are not ours.
func _init(address: String) -> void:
	for pair in address.get_slice("#", 0).get_slice("?", 1).split("&"):
		var value := pair.get_slice("=", 1).uri_decode().strip_edges() if "=" in pair else ""
		match pair.get_slice("=", 0).to_lower():
			"seed":
				code = value
			"mode":
				mode = Run.Mode.ARCADE if value.to_lower() == "arcade" else Run.Mode.CLIMB


## The link by which the page was opened. It is given only once.
static func opened() -> SeedLink:
	return SeedLink.new(Browser.page.takeQuery() if Browser.page else "")


## What to give a friend for the seed [param text]: in a browser a link, and else that text.
static func to_share(text: String, mode_name: String) -> String:
	if not Browser.page:
		return text
	var query := "?seed=" + text.uri_encode() + ("&mode=arcade" if mode_name == "arcade" else "")
	return Browser.page.address() + query


## The seed in pasted [param text], which may be a link.
static func seed_in(text: String) -> String:
	var link := SeedLink.new(text)
	return link.code if link.code else text.strip_edges()
