@tool
extends RefCounted
## The changes that a designer makes to a mission, each as one step of the editor's undo.

## The mission was changed, or a change was undone or redone.
signal applied

## What undo restores, in this order. A link's kind comes after its key and its switch, since
## setting those may change it.
const PROPERTIES: Dictionary[String, Array] = {
	"MazewrightMission": ["start", "exit", "exit_key", "used_up", "rooms", "links"],
	"MazewrightMissionRoom": ["name", "tags", "keys", "switches", "graph_position"],
	"MazewrightMissionLink": ["from", "to", "key", "switch", "kind", "open_when", "tags"],
}

var mission: MazewrightMission
## The steps go into the history of this object's scene.
var context: Object


## Adds a room, joined to `neighbor` if there is one.
func add_room(at: Vector2, neighbor: MazewrightMissionRoom = null) -> MazewrightMissionRoom:
	var before := _record()
	var number := mission.rooms.size() + 1
	while mission.get_room("room %d" % number):
		number += 1
	var room := mission.add_room("room %d" % number)
	room.graph_position = at
	if neighbor:
		mission.add_link(neighbor.name, room.name)
	if not mission.start:
		mission.start = room.name
	elif not mission.exit:
		mission.exit = room.name
	_commit("Add Room", before)
	return room


func add_link(from: MazewrightMissionRoom, to: MazewrightMissionRoom) -> MazewrightMissionLink:
	var before := _record()
	var link := mission.add_link(from.name, to.name)
	_commit("Link Rooms", before)
	return link


## Removes rooms with their links, and links.
func remove(parts: Array[Resource]) -> void:
	var before := _record()
	for part in parts:
		if part is MazewrightMissionRoom:
			mission.remove_room(part.name)
		else:
			mission.links = mission.links.filter(func(link: Resource) -> bool: return link != part)
	_forget_unused_keys()
	_commit("Remove from Mission", before)


func move(places: Dictionary[MazewrightMissionRoom, Vector2]) -> void:
	var before := _record()
	for room in places:
		room.graph_position = places[room]
	_commit("Move Rooms", before)


## Returns why the room cannot have that name, or an empty string.
func rename(room: MazewrightMissionRoom, name: String) -> String:
	if name.is_empty():
		return "A room needs a name."
	if mission.get_room(name) and mission.get_room(name) != room:
		return 'Another room is named "%s".' % name
	var before := _record()
	mission.rename_room(room.name, name)
	_commit("Rename Room", before)
	return ""


## A new lock or switch gate takes a key or a switch that no gate has yet, if there is one.
func set_gate(link: MazewrightMissionLink, kind: StringName) -> void:
	var before := _record()
	if kind == &"lock" and not link.key:
		link.key = _suggest(mission.get_key_names(), &"key")
	elif kind == &"switch" and not link.switch:
		link.switch = _suggest(mission.get_switch_names(), &"switch")
	link.kind = kind
	_commit("Set Gate", before)


func reverse(link: MazewrightMissionLink) -> void:
	var before := _record()
	var from := link.from
	link.from = link.to
	link.to = from
	_commit("Reverse Link", before)


func set_used_up(key: String, is_used_up: bool) -> void:
	var others := mission.used_up.filter(
		func(each: String) -> bool: return not is_same_name(each, key)
	)
	set_value(mission, &"used_up", others + [key] if is_used_up else others)


func set_value(part: Resource, property: StringName, value: Variant) -> void:
	var before := _record()
	part.set(property, value)
	if property == &"keys":
		_forget_unused_keys()
	_commit("Set " + property.capitalize(), before)


static func is_same_name(one: String, other: String) -> bool:
	return one.strip_edges().to_lower() == other.strip_edges().to_lower()


func _suggest(names: PackedStringArray, property: StringName) -> String:
	for name in names:
		var has_it := func(link: Resource) -> bool:
			return link and is_same_name(link.get(property), name)
		if not mission.links.any(has_it):
			return name
	return names[-1] if names else str(property)


## Takes keys that no room holds and no lock needs out of `used_up`. They would be an error that has
## no place on the graph to mark.
func _forget_unused_keys() -> void:
	var names := Array(mission.get_key_names())
	for link: MazewrightMissionLink in mission.links:
		if link and link.kind == &"lock":
			names.append(link.key)
	mission.used_up = mission.used_up.filter(
		func(key: String) -> bool: return names.any(is_same_name.bind(key))
	)


## The values of the mission and of each of its parts.
func _record() -> Dictionary[Resource, Dictionary]:
	var state: Dictionary[Resource, Dictionary] = {}
	var parts := [mission]
	parts.append_array(mission.rooms)
	parts.append_array(mission.links)
	for part: Resource in parts.filter(is_instance_valid):
		state[part] = {}
		for property: String in PROPERTIES[part.get_class()]:
			state[part][property] = _copy(part.get(property))
	return state


func _commit(action: String, before: Dictionary[Resource, Dictionary]) -> void:
	var after := _record()
	if after == before:
		return
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action(action, UndoRedo.MERGE_DISABLE, context)
	history.force_fixed_history()
	history.add_do_method(self, &"_restore", after)
	history.add_undo_method(self, &"_restore", before)
	history.commit_action()


func _restore(state: Dictionary[Resource, Dictionary]) -> void:
	for part in state:
		for property: String in state[part]:
			if part.get(property) != state[part][property]:
				part.set(property, _copy(state[part][property]))
		# So that a mission in a file of its own is saved with the scene.
		if part is MazewrightMission:
			EditorInterface.set_object_edited(part, true)
	applied.emit()


static func _copy(value: Variant) -> Variant:
	return value.duplicate() if value is Array else value
