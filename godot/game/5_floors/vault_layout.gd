@tool
class_name VaultLayout
extends ScriptedLevelGenerator
## Lays out a heist: a cage in a strongroom, in a block of set pieces, inside a lane.
##
## The lane leads from the start to the block's front door. The rest of it is the getaway, from the
## strongroom's back door round three sides to the exit. A plan shows the block, a sign for each
## room and one for each wall between two. Its last row ends with the first room and the
## strongroom.
## [codeblock lang=text]
## b,.Bc     . room   a to c room with that key   / room with the switch   $ strongroom
## ##A#,     , doorway   # wall   A to C lock   0 and 1 posts that are down while the
## a,.#$     switch is off, or on   < > ^ v ledge   ( ) n u shortcut, opened leftward and so on
## [/codeblock]

const ROOM := Vector2i(16, 12)
const LANE := 6
const DOOR := 4
const STRETCH := 12
const HOARD := 10
## Its colour and shape are the gem's.
const TREASURE_KEY := 3
const LEDGES := ">v<^"
const SHORTCUTS := ")u(n"

var _kind: FloorKind
var _draft: MazewrightDraft
var _deck: RoomDeck
var _plan := PackedStringArray()
## Flips the whole floor, so that a plan serves four ways.
var _flip := Transform2D.IDENTITY


static func of(kind: FloorKind) -> VaultLayout:
	var layout := VaultLayout.new()
	layout._kind = kind
	layout.width = size_of(kind.plans[0]).x
	layout.height = size_of(kind.plans[0]).y
	return layout


static func size_of(plan: String) -> Vector2i:
	var rows := plan.strip_edges().split("\n")
	var rooms := Vector2i(rows[0].length() + 1 >> 1, rows.size() + 1 >> 1)
	return rooms * (ROOM + Vector2i.ONE) + Vector2i.ONE * (2 * LANE + 3)


## What is wrong with these plans, or "".
static func problem(plans: PackedStringArray) -> String:
	var rooms := r"[.a-c/]([,#A-C01<>()][.a-c/$])+"
	var walls := r"[,#A-C01^vnu](.[,#A-C01^vnu])+"
	var form := RegEx.create_from_string(r"^%s(\n%s\n%s)+(?<=\$)$" % [rooms, walls, rooms])
	for plan in plans:
		var rows := Array(plan.strip_edges().split("\n"))
		var is_even := rows.all(func(row: String) -> bool: return row.length() == rows[0].length())
		if not is_even or not form.search(plan.strip_edges()):
			return "this is no plan of a vault:\n" + plan
		if size_of(plan) != size_of(plans[0]):
			return "its plans differ in size."
	return ""


func _lay_out(draft: MazewrightDraft) -> void:
	_draft = draft
	_deck = RoomDeck.new(_kind.workshop, _kind.room_strata, draft.rng)
	var plans := _kind.plans
	_plan = plans[draft.rng.randi_range(0, plans.size() - 1)].strip_edges().split("\n")
	_flip = SetPiece.pose(Rect2i(Vector2i.ZERO, draft.size), 2 * _toss(), _toss() == 1)
	_dig_lane()
	for y in range(0, _plan.size(), 2):
		for x in range(0, _plan[0].length(), 2):
			_build_room(Vector2i(x, y))
			for way: Vector2i in [Vector2i.RIGHT, Vector2i.DOWN]:
				_build_gate(_sign_at(Vector2i(x, y) + way), _doorway(Vector2i(x, y), way))


func _toss() -> int:
	return _draft.rng.randi_range(0, 1)


## The ways in and out count as doorways.
func _sign_at(place: Vector2i) -> String:
	if place.y == _plan.size() and place.x >= _plan[0].length() - 3:
		return "@"
	var is_inside := Rect2i(0, 0, _plan[0].length(), _plan.size()).has_point(place)
	return _plan[place.y][place.x] if is_inside else "#"


func _room_at(place: Vector2i) -> Rect2i:
	var cell := Vector2i(place.x >> 1, place.y >> 1)
	return Rect2i(cell * (ROOM + Vector2i.ONE) + Vector2i.ONE * (LANE + 2), ROOM)


## The tiles in the middle of a room's right or lower wall.
func _doorway(place: Vector2i, way: Vector2i) -> Rect2i:
	var room := _room_at(place)
	var across := Vector2i(way.y, way.x)
	var corner := room.end * way + (room.get_center() - Vector2i.ONE * (DOOR >> 1)) * across
	return Rect2i(corner, way + across * DOOR)


func _dig(area: Rect2i) -> Array[Vector2i]:
	var flipped := Rect2i(_flip * Rect2(area))
	_draft.fill_rect(flipped, GeneratedLevel.TILE_FLOOR)
	return Ground.tiles_in(flipped)


func _build_room(place: Vector2i) -> void:
	var held := _sign_at(place)
	var room := _room_at(place)
	var poses: Array[Transform2D] = []
	var fits := func(other: SetPiece) -> bool:
		poses.assign(_poses_of(other, place) if other.size == ROOM and other.prizes else [])
		return not poses.is_empty()
	var piece := _deck.deal("strongroom" if held == "$" else "fight", fits)
	if piece == null:
		_draft.reject("no room of 16 by 12 tiles has a prize and the door spots that it needs")
		return
	var pose := poses[_draft.rng.randi_range(0, poses.size() - 1)]
	_put(piece, room, pose)
	var prize := Vector2i(_flip * pose * piece.prizes[0])
	if held == "$":
		_draft.add_marker("treasure", prize)
		_draft.add_key(TREASURE_KEY, prize)
		_draft.exit_key = TREASURE_KEY
	elif held == "/":
		_draft.add_switch(0, prize)
	elif held != ".":
		_draft.add_key("abc".find(held), prize)


## The poses in which it has a door spot at each of this room's doorways.
func _poses_of(piece: SetPiece, place: Vector2i) -> Array[Transform2D]:
	var room := _room_at(place)
	var poses: Array[Transform2D] = []
	for turns: int in [0, 2] if piece.template.can_turn else [0]:
		for is_mirrored: bool in [false, true] if piece.template.can_mirror else [false]:
			var pose := SetPiece.pose(room, turns, is_mirrored)
			var is_met := func(way: Vector2) -> bool:
				var middle := Vector2(room.get_center()) + way * Vector2(ROOM) / 2.0
				var is_wall := _sign_at(place + Vector2i(way)) == "#"
				return is_wall or piece.opens_at(pose.affine_inverse() * middle)
			if RoomProp.WAYS.all(is_met):
				poses.append(pose)
	return poses


## The last key of the plan opens the doors inside a room, which are those of the cage.
func _put(piece: SetPiece, area: Rect2i, pose: Transform2D) -> void:
	_dig(area)
	for wall in piece.walls:
		var tile := Rect2i(_flip * pose * Rect2(wall, Vector2.ONE)).position
		_draft.set_tile(tile, GeneratedLevel.TILE_SOLID)
	var signs := "".join(_plan)
	piece.furnish(_draft, _flip * pose, int("b" in signs) + int("c" in signs))
	_draft.add_room(_flip * Rect2(area), [Ground.SET_PIECE])


func _build_gate(gate: String, area: Rect2i) -> void:
	if gate == "#":
		return
	var tiles := _dig(area)
	if gate in "ABC":
		_draft.add_door("ABC".find(gate), tiles)
	elif gate in "01":
		_draft.add_switch_gate(0, tiles, gate == "1")
	elif gate in LEDGES + SHORTCUTS:
		var way := _flip.basis_xform(RoomProp.WAYS[(LEDGES + SHORTCUTS).find(gate) % 4])
		_draft.add_gate("one_way" if gate in LEDGES else "shortcut", tiles, way)


func _dig_lane() -> void:
	var outer := Rect2i(Vector2i.ZERO, _draft.size).grow(-1)
	var inner := outer.grow(-LANE)
	var last := Vector2i(_plan[0].length() - 1, _plan.size() - 1)
	var front := _doorway(last + 2 * Vector2i.LEFT, Vector2i.DOWN)
	var back := _doorway(last, Vector2i.DOWN)
	var bottom := inner.end.y
	var half := LANE >> 1
	_dig(Rect2i(1, bottom, front.end.x, LANE))
	_dig(Rect2i(back.position.x, bottom, outer.end.x - back.position.x, LANE))
	_dig(Rect2i(inner.end.x, 1, LANE, outer.size.y))
	_dig(Rect2i(1, 1, outer.size.x, LANE))
	_dig(Rect2i(1, 1, LANE, bottom - 2))
	_draft.add_door(TREASURE_KEY, _dig(back))
	_draft.start = _flip * Vector2(1 + half, bottom + half)
	_draft.exit = _flip * Vector2(1 + half, bottom - 1 - half)

	_put_stretch("approach", Rect2i(front.position.x - STRETCH - 7, bottom, STRETCH, LANE), 0)
	var hoard := Rect2i(front.end.x + 2, bottom, HOARD, LANE)
	_put_stretch("hoard", hoard, 0)
	var crack := _dig(Rect2i(hoard.position.x - 1, bottom + 1, 1, DOOR))
	_draft.add_gate("secret", crack, _flip.basis_xform(Vector2.RIGHT))

	_add_boost(Vector2(back.end.x + 1, bottom + half), Vector2.RIGHT)
	var corner := Vector2(inner.end) + Vector2.ONE * half
	var span := Vector2(inner.size) + Vector2.ONE * LANE
	_fill_straight(corner, 3, inner.size.y)
	_fill_straight(corner + Vector2.UP * span.y, 2, inner.size.x)
	_fill_straight(corner - span, 1, inner.size.y - LANE)


## A boost out of the corner, and then as many stretches as fit, evenly apart.
func _fill_straight(corner: Vector2, turns: int, length: int) -> void:
	var way := RoomProp.WAYS[turns]
	var across := way.orthogonal() * LANE / 2.0
	var count := floori(float(length) / STRETCH)
	var gap := floorf(float(length - count * STRETCH) / count)
	_add_boost(corner + way * 2.0, way)
	for number in count:
		var from := corner + way * (LANE / 2.0 + gap + number * (STRETCH + gap))
		var area := Rect2(from - across, Vector2.ZERO).expand(from + across + way * STRETCH)
		_put_stretch("getaway", area, turns)


## It is painted to be run from left to right. Its sides may be swapped, but not its ends.
func _put_stretch(tag: String, area: Rect2i, turns: int) -> void:
	var size := area.size if turns % 2 == 0 else Vector2i(area.size.y, area.size.x)
	var piece := _deck.deal(tag, func(other: SetPiece) -> bool: return other.size == size)
	if piece == null:
		_draft.reject('no room with the tag "%s" is %d by %d tiles' % [tag, size.x, size.y])
		return
	var swaps := _toss() if piece.template.can_mirror else 0
	_put(piece, area, SetPiece.pose(area, turns + 2 * swaps, swaps == 1))


func _add_boost(at: Vector2, way: Vector2) -> void:
	_draft.add_marker("boost_strip", _flip * at, {}, false, _flip.basis_xform(way))
