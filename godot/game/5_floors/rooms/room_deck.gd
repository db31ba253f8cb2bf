@tool
class_name RoomDeck
extends RefCounted
## The hand-made rooms that a floor may have, shuffled. Those of its own stratum tend to come first.

## Rooms are sorted by a random number from 0 to 1. Those of another stratum get this much more.
const LATER := 0.55
## Rooms with these tags are always of the first stratum, since they show what is new in it.
const OWN_TAGS: Array[String] = ["start", "approach", "strongroom"]

## The rooms that have been read from their scenes.
static var _pieces: Dictionary[RoomTemplate, SetPiece] = {}
static var _templates: Dictionary[PackedScene, Array] = {}

## For each tag, its rooms in the order in which they are dealt.
var _piles: Dictionary[String, Array] = {}


## [param workshop] has a generator named Rooms, whose templates these are.
static func all_in(workshop: PackedScene) -> Array:
	if Engine.is_editor_hint() or not _templates.has(workshop):
		var root := workshop.instantiate()
		_templates[workshop] = root.get_node(^"Rooms").get(&"templates")
		root.free()
	return _templates[workshop].duplicate()


## Reads the rooms of these kinds of floor now, so that no change of floor waits for that.
static func prepare(kinds: Array[FloorKind]) -> void:
	for kind in kinds:
		if kind.workshop and _pieces.is_empty():
			for template: RoomTemplate in all_in(kind.workshop):
				_piece_of(template)


static func _piece_of(template: RoomTemplate) -> SetPiece:
	# In the editor a room may have changed since it was read.
	if Engine.is_editor_hint():
		return SetPiece.new(template)
	if not _pieces.has(template):
		_pieces[template] = SetPiece.new(template)
	return _pieces[template]


func _init(workshop: PackedScene, strata: PackedStringArray, random: RandomNumberGenerator) -> void:
	var turns: Array[Array] = []
	for template: RoomTemplate in all_in(workshop):
		var tags := template.tags
		var is_known := func(tag: String) -> bool: return tag in tags
		var rank := Array(strata).find_custom(is_known)
		if rank >= 0 and template.weight > 0.0:
			var later := 0.0 if rank == 0 else 1.0 if OWN_TAGS.any(is_known) else LATER
			turns.append([random.randf() ** template.weight + later, turns.size(), template, tags])
	turns.sort()
	for turn in turns:
		for tag: String in turn[3]:
			_piles.get_or_add(tag, []).append(turn[2])


## The next room with this tag that [param fits], or null. One comes again only when no other fits.
func deal(tag: String, fits: Callable) -> SetPiece:
	var pile: Array = _piles.get(tag, [])
	for index in pile.size():
		var piece := _piece_of(pile[index])
		if fits.call(piece):
			pile.append(pile.pop_at(index))
			return piece
	return null
