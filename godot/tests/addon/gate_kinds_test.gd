extends TestCase
## Names each list that a new kind of gate has yet to join.

const Door = preload("res://addons/mazewright/defaults/door.gd")
const Glyphs = preload("res://addons/mazewright/editor/glyphs.gd")


func choices_of(property, list):
	return Array(list.filter(func(it): return it.name == property)[0].hint_string.split(","))


func kinds():
	return choices_of("kind", MazewrightMissionLink.new().get_property_list()).slice(1)


func test_every_kind_is_kept_by_a_mission_its_level_and_their_files():
	check(kinds().size() >= 5)
	for kind in kinds():
		var mission = MazewrightMission.new()
		var hall = mission.add_room("hall")
		hall.keys = ["brass"]
		hall.switches = ["red"]
		mission.add_room("cell")
		mission.start = "hall"
		mission.exit = "hall"
		var link = mission.add_link("hall", "cell")
		link.kind = kind
		link.key = "brass"
		link.switch = "red"
		mission.add_link("cell", "hall")
		var generator = MissionDungeonGenerator.new()
		add_child(generator)
		generator.mission = MazewrightMission.from_json(mission.to_json())
		var level = generator.generate()
		if check(level, "%s: %s" % [kind, generator.last_error]):
			check_eq(GeneratedLevel.from_json(level.to_json()).doors[0].kind, StringName(kind))
			check_eq(GeneratedLevel.from_text(level.to_text()).doors[0].kind, StringName(kind))


func test_the_default_door_and_the_editor_know_every_kind():
	var door = Door.new()
	var shown = choices_of("door_kind", door.get_property_list())
	door.free()
	var offered = load("res://addons/mazewright/editor/mission/form.gd").GATES
	for kind in kinds():
		check(kind in shown, "door_kind in defaults/door.gd lacks " + kind)
		check(kind in offered, "GATES in editor/mission/form.gd lacks " + kind)
		var has_color = kind in Glyphs.GATE_COLORS or kind in ["lock", "switch"]
		check(has_color, "GATE_COLORS in editor/glyphs.gd lacks " + kind)
