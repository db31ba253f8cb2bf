@tool
class_name KeepLayout
extends RefCounted
## Makes a keep: a mission that the addon draws, with the gates that the recipe names, laid out
## with a hand-made room for each of its rooms.
##
## The stair is behind a door of the first room, whose key lies at the mission's end. So the way
## back pays for each shortcut that was opened.

const MOST_MISSIONS := 600
## A switch counts as a key here.
const FEWEST_KEYS := 2
const MOST_KEYS := 3
## The most links at a room, and at the start's, which is a hall.
const MOST_LINKS := 4
const MOST_HALL_LINKS := 6

## Why [method generate] gave null.
var last_error := ""

var _generator: MissionDungeonGenerator
var _kind: FloorKind
var _random := RandomNumberGenerator.new()
## How many links each room of the mission has.
var _links: Dictionary[String, int] = {}


func _init(generator: MissionDungeonGenerator, kind: FloorKind) -> void:
	_generator = generator
	_kind = kind
	_random.seed = generator.seed


func generate() -> GeneratedLevel:
	var mission := _draw_mission()
	if mission == null:
		return null
	var pieces := _deal(mission)
	if last_error:
		return null
	_generator.mission = mission
	var level := _generator.generate()
	last_error = _generator.last_error
	return _furnish(level, pieces) if level else null


func _draw_mission() -> MazewrightMission:
	for attempt in MOST_MISSIONS:
		_generator.seed = _random.randi()
		var mission := _generator.draw_mission()
		if mission == null:
			last_error = _generator.last_error
			return null
		if _adapt(mission) and mission.verify().is_empty():
			return mission
	last_error = (
		"no drawn mission of %d rooms has just the gates %s" % [_generator.rooms, _kind.gates]
	)
	return null


## Gives it the recipe's gates. False if it doesn't suit.
func _adapt(mission: MazewrightMission) -> bool:
	if not _has_gates_and_keys(mission):
		return false
	_links.clear()
	for link: MazewrightMissionLink in mission.links:
		for room: String in [link.from, link.to]:
			_links[room] = _links.get(room, 0) + 1
	for room: MazewrightMissionRoom in mission.rooms:
		var most := MOST_HALL_LINKS - 1 if room.name == mission.start else MOST_LINKS
		var ends := int(room.name == mission.start) + int(room.name == mission.exit)
		if _links[room.name] > most or room.keys.size() + room.switches.size() + ends > 1:
			return false
	_keep_all_keys(mission)
	mission.get_room(mission.exit).keys = ["stair"]
	mission.exit = "stair"
	_add_room(mission, "stair", "rest", mission.start).key = "stair"
	return "secret" not in _kind.gates or _add_hoard(mission)


## Turns its ledges into shortcuts, if the recipe has none.
func _has_gates_and_keys(mission: MazewrightMission) -> bool:
	var gates: Dictionary[String, bool] = {}
	var switches: Dictionary[String, bool] = {}
	var locks := 0
	for link: MazewrightMissionLink in mission.links:
		var gate := link.kind
		if gate == &"one_way" and "one_way" not in _kind.gates:
			gate = &"shortcut"
			link.kind = gate
		if gate == &"switch":
			switches[link.switch] = true
		locks += int(gate == &"lock")
		gates[gate] = true
	for gate in FloorKind.GATES:
		# The hoard's secret door is added later.
		if gates.has(gate) != (gate in _kind.gates and gate != "secret"):
			return false
	return locks + switches.size() >= FEWEST_KEYS and locks <= MOST_KEYS and switches.size() <= 1


## A key that a door spends would look like any other, so each gets a door of its own.
func _keep_all_keys(mission: MazewrightMission) -> void:
	for spent: String in mission.used_up:
		var holders := mission.rooms.filter(
			func(room: MazewrightMissionRoom) -> bool: return spent in room.keys
		)
		for link: MazewrightMissionLink in mission.links:
			if link.key == spent:
				var holder: MazewrightMissionRoom = holders.pop_back()
				link.key = "key of " + holder.name
				holder.keys = [link.key]
	mission.used_up = []


func _add_hoard(mission: MazewrightMission) -> bool:
	var hosts := _links.keys().filter(
		func(room: String) -> bool:
			return _links[room] < MOST_LINKS - 1 and room not in [mission.start, mission.exit]
	)
	if hosts.is_empty():
		return false
	var host: String = hosts[_random.randi_range(0, hosts.size() - 1)]
	_add_room(mission, "hoard", "hoard", host).kind = &"secret"
	return true


func _add_room(
	mission: MazewrightMission, room: String, tag: String, host: String
) -> MazewrightMissionLink:
	mission.add_room(room).tags = [tag]
	_links[room] = 1
	_links[host] += 1
	return mission.add_link(host, room)


## A room for each of the mission's. A tag of their own ties the two together.
func _deal(mission: MazewrightMission) -> Array[SetPiece]:
	var deck := RoomDeck.new(_kind.workshop, _kind.room_strata, _random)
	var pieces: Array[SetPiece] = []
	var templates := []
	for room: MazewrightMissionRoom in mission.rooms:
		var links := _links[room.name]
		var tag: String = room.tags[0] if room.tags[0] in ["start", "hoard"] else "fight"
		if room.tags[0] == "rest" and links < MOST_LINKS:
			tag = "rest"
		var piece := deck.deal(
			tag, func(it: SetPiece) -> bool: return it.prizes and it.door_spots.size() >= links
		)
		if piece == null:
			last_error = 'no room with the tag "%s" has a prize and %d door spots' % [tag, links]
			break
		var template: RoomTemplate = piece.template.duplicate()
		# The editor's preview shows a room's things.
		if not Engine.is_editor_hint():
			template.scene = piece.shell
		template.tags = [room.name]
		template.min_count = 1
		room.tags = [room.name, Ground.SET_PIECE]
		templates.append(template)
		pieces.append(piece)
	_generator.templates = templates
	return pieces


## Puts in each room's things, and moves its key, switch, start or exit to its prize.
func _furnish(level: GeneratedLevel, pieces: Array[SetPiece]) -> GeneratedLevel:
	var draft := level.edit()
	var prizes: Array[Vector2i] = []
	for room in level.rooms:
		var pose := SetPiece.pose(room.rect, room.turns, room.mirrored)
		pieces[prizes.size()].furnish(draft, pose)
		prizes.append(Vector2i(pose * pieces[prizes.size()].prizes[0]))
	draft.start = prizes[level.get_room_at(level.start)]
	draft.exit = prizes[level.get_room_at(level.exit)]
	for index in level.keys.size():
		draft.move_key(index, prizes[level.get_room_at(level.keys[index].at)])
	for index in level.switches.size():
		draft.move_switch(index, prizes[level.get_room_at(level.switches[index].at)])
	var problems := draft.verify()
	last_error = problems[0].message if problems else ""
	return null if last_error else draft.finish()
