@tool
extends RefCounted
## Finds places on the graph for a mission's rooms. They lie as they do in the level, so links
## seldom cross and a room is easy to find in both.

const Lattice := preload("lattice.gd")
const RoomBox := preload("room_box.gd")

## From one room's middle to the next, with space for a gate between them.
const PITCH := RoomBox.SIZE + Vector2(60, 40)


## Gives a place to each room that has none, such as those of a mission file.
static func place_new_rooms(mission: MazewrightMission, generator: MissionDungeonGenerator) -> void:
	var rooms := mission.rooms.filter(is_instance_valid)
	var unplaced := rooms.filter(
		func(room: Resource) -> bool: return not room.graph_position.is_finite()
	)
	if unplaced.size() > 1 and unplaced.size() == rooms.size():
		var places := arrange(mission, generator)
		for room in places:
			room.graph_position = places[room]
	for room: MazewrightMissionRoom in unplaced:
		if not room.graph_position.is_finite():
			room.graph_position = find_space(mission, Vector2.ZERO)


## The free place that is nearest to `near`.
static func find_space(mission: MazewrightMission, near: Vector2) -> Vector2:
	var places: Array[Vector2] = [near]
	var seen: Dictionary[Vector2, bool] = {near: true}
	for place in places:
		var is_in_the_way := func(room: Resource) -> bool:
			return room and Rect2(place - PITCH * 0.8, PITCH * 1.6).has_point(room.graph_position)
		if not mission.rooms.any(is_in_the_way):
			return place
		for step: Vector2 in [Vector2.RIGHT, Vector2.DOWN, Vector2.UP, Vector2.LEFT]:
			if place + step * PITCH not in seen:
				seen[place + step * PITCH] = true
				places.append(place + step * PITCH)
	return near


## A place for every room. `generator` may be null.
static func arrange(
	mission: MazewrightMission, generator: MissionDungeonGenerator
) -> Dictionary[MazewrightMissionRoom, Vector2]:
	var places: Dictionary[MazewrightMissionRoom, Vector2] = {}
	var level := _lay_out(mission, generator)
	if not level:
		var columns := ceili(sqrt(mission.rooms.size()))
		for room: MazewrightMissionRoom in mission.rooms.filter(is_instance_valid):
			places[room] = (
				Vector2(places.size() % columns, floori(places.size() / float(columns))) * PITCH
			)
		return places
	var middles: Array[Vector2] = []
	for room in level.rooms:
		middles.append(Rect2(room.rect).get_center())
	var indices: Dictionary[MazewrightMissionRoom, int] = {}
	for index in middles.size():
		indices[mission.get_room(level.rooms[index].name)] = index
	var links: Array[Vector2i] = []
	for link: MazewrightMissionLink in mission.links.filter(is_instance_valid):
		var from := mission.get_room(link.from)
		var to := mission.get_room(link.to)
		if from and to and from != to:
			links.append(Vector2i(indices[from], indices[to]))
	var cells := Lattice.new(middles, links).cells
	for room in indices:
		places[room] = cells[indices[room]] * PITCH
	return places


## The level of the mission, or else of as much of it as can be laid out.
static func _lay_out(mission: MazewrightMission, generator: Node) -> GeneratedLevel:
	var worker := MissionDungeonGenerator.new()
	for property in (
		ClassDB.class_get_property_list("MissionDungeonGenerator", true) if generator else []
	):
		if property.usage & PROPERTY_USAGE_STORAGE:
			worker.set(property.name, generator.get(property.name))
	worker.mission = mission
	var level := worker.generate()
	worker.free()
	if not level:
		worker = MissionDungeonGenerator.new()
		worker.mission = _simplify(mission)
		level = worker.generate()
		worker.free()
	return level


## The same rooms in one piece, with no gates and no links that cross.
static func _simplify(mission: MazewrightMission) -> MazewrightMission:
	var plain := MazewrightMission.new()
	var pieces: Dictionary[String, Array] = {}
	for room: MazewrightMissionRoom in mission.rooms:
		if room and room.name.strip_edges() and not plain.get_room(room.name):
			plain.add_room(room.name)
			pieces[room.name] = [room.name]
	if pieces.is_empty():
		return plain
	plain.start = plain.rooms[0].name
	plain.exit = plain.rooms[-1].name
	for link: MazewrightMissionLink in mission.links:
		var ends := [plain.get_room(link.from), plain.get_room(link.to)] if link else [null, null]
		if ends[0] and ends[1] and ends[0] != ends[1]:
			_join(plain, pieces, ends[0].name, ends[1].name)
	for name in pieces:
		if not is_same(pieces[name], pieces[plain.start]):
			_join(plain, pieces, plain.start, name)
	var problems := plain.verify()
	while problems and problems[0].kind == &"links_cross":
		plain.links.remove_at(problems[0].links[0])
		problems = plain.verify()
	return plain


static func _join(
	mission: MazewrightMission, pieces: Dictionary[String, Array], from: String, to: String
) -> void:
	mission.add_link(from, to)
	if not is_same(pieces[from], pieces[to]):
		for name: String in pieces[to]:
			pieces[from].append(name)
			pieces[name] = pieces[from]
