class_name BookEntry
extends RefCounted
## A thing, a relic, a knight or a rule, in the one form that the menus show.

const THING := "thing/"
const RELIC := "relic/"
const KNIGHT := "knight/"

## What [method Progress.meet] knows it by.
var id: String
var title: String
var about: String
var icon: Texture2D


## [param source] has a [code]title[/code] and an [code]about[/code].
func _init(entry_id: String, source: Object, picture: Texture2D) -> void:
	id = entry_id
	title = source.get(&"title")
	about = source.get(&"about")
	icon = picture


static func thing(kind: String) -> BookEntry:
	var sample := ThingKinds.create(kind)
	var entry := BookEntry.new(THING + kind, sample, icon_of(kind))
	sample.free()
	return entry


## Null for what is no kind of thing, such as the clock.
static func icon_of(kind: String) -> Texture2D:
	var path := "%s%s/icon.png" % [ThingKinds.FOLDER, kind]
	return load(path) if kind in ThingKinds.names() and ResourceLoader.exists(path) else null


static func relic(name: String) -> BookEntry:
	return _of_rule(RELIC + name, Relics.of(name))


static func knight(name: String) -> BookEntry:
	return _of_rule(KNIGHT + name, Knights.of(name))


## What a feat unlocks.
static func prize(name: String) -> BookEntry:
	return knight(name) if name in Knights.names() else relic(name)


static func twist(name: String) -> BookEntry:
	return _of_rule(name, Twists.of(name))


static func rank(number: int) -> BookEntry:
	return _of_rule(str(number), Ranks.of(number))


static func _of_rule(entry_id: String, rule: Modifier) -> BookEntry:
	return BookEntry.new(entry_id, rule, rule.icon)
