extends "addon_case.gd"
## MazewrightMission: built from a script, kept in both kinds of file, proved and laid out.

const FILE = """{"format": 1, "start": "gate", "exit": "throne", "used_up": ["small"],
 "rooms": [
  {"name": "gate"},
  {"name": "hall", "tags": ["fight"], "keys": ["small"], "size": [7, 5], "intensity": 0.5},
  {"name": "crank", "switches": ["red"]},
  {"name": "cellar", "keys": ["big"]},
  {"name": "throne"}],
 "links": [
  {"from": "gate", "to": "hall"},
  {"from": "hall", "to": "crank", "key": "small"},
  {"from": "crank", "to": "cellar", "kind": "switch", "switch": "red", "open_when": false},
  {"from": "cellar", "to": "gate", "kind": "shortcut"},
  {"from": "hall", "to": "throne", "key": "big", "tags": ["grand"]}]}"""


func keep():
	return MazewrightMission.from_json(FILE)


func write(file, text):
	FileAccess.open(file, FileAccess.WRITE).store_string(text)


func reload(file):
	return ResourceLoader.load(file, "", ResourceLoader.CACHE_MODE_IGNORE)


func test_a_script_builds_the_same_mission_as_a_file():
	var mission = MazewrightMission.new()
	mission.start = "gate"
	mission.exit = "throne"
	mission.used_up.append("small")
	mission.add_room("gate")
	var room = mission.add_room("hall")
	room.tags = ["fight"]
	room.keys.append(&"small")
	room.size = Vector2i(7, 5)
	room.intensity = 0.5
	mission.add_room("crank").switches = ["red"]
	mission.add_room("cellar").keys = ["big"]
	mission.add_room("throne")
	mission.add_link("gate", "hall")
	mission.add_link("hall", "crank").key = "small"
	mission.add_link("crank", "cellar").switch = "red"
	mission.links[-1].open_when = false
	mission.add_link("cellar", "gate").kind = "shortcut"
	mission.add_link("hall", "throne").key = "big"
	mission.links[-1].tags = ["grand"]
	check_eq(mission.to_json(), keep().to_json())
	check_eq(mission.verify(), [])


func test_every_kind_of_file_keeps_the_whole_mission():
	var mission = keep()
	# A key that is left over from an earlier lock must not come back.
	mission.links[0].key = "big"
	mission.links[0].kind = &"open"
	mission.rooms[1].graph_position = Vector2(30, -20)
	for file in ["user://keep.tres", "user://keep.res", "user://Keep.Mission.JSON"]:
		check_eq(ResourceSaver.save(mission, file), OK)
		check_eq(reload(file).to_json(), keep().to_json(), file)
	check_eq(reload("user://keep.tres").rooms[1].graph_position, Vector2(30, -20))
	check_eq(FileAccess.get_file_as_string("user://Keep.Mission.JSON"), keep().to_json())


func test_a_link_keeps_its_key_and_switch_however_its_kind_is_spelt():
	var mission = keep()
	mission.links[1].kind = &"Lock"
	mission.links[2].kind = &" SWITCH"
	mission.links[4].kind = &"Open"
	mission.links[4].key = "big"
	check_eq(ResourceSaver.save(mission, "user://spelt.tres"), OK)
	check_eq(reload("user://spelt.tres").to_json(), keep().to_json())


func test_a_file_loads_as_people_save_it_and_on_a_thread():
	write("user://typed.mission.json", "\ufeff" + FILE.replace("\n", "\r\n") + "\r\n\r\n")
	ResourceLoader.load_threaded_request("user://typed.mission.json")
	var mission = ResourceLoader.load_threaded_get("user://typed.mission.json")
	check_eq(mission.to_json(), keep().to_json())


func test_other_json_files_stay_json():
	write("user://plain.json", FILE)
	check(reload("user://plain.json") is JSON)
	check(ResourceLoader.load("user://plain.json", "MazewrightMission") is MazewrightMission)


func test_a_misspelt_name_is_given_with_its_line():
	check_eq(MazewrightMission.from_json(FILE.replace('"to": "crank"', '"to": "crane"')), null)
	var reason = MazewrightMission.get_parse_error()
	check("crane" in reason and "line 10" in reason, reason)
	write("user://misspelt.mission.json", FILE.replace('"keys"', '"kees"'))
	expect_error("kees")
	expect_error("Failed loading resource")
	expect_error("Error loading resource")
	check_eq(ResourceLoader.load("user://misspelt.mission.json", "MazewrightMission"), null)


func test_a_half_drawn_mission_is_saved_and_loads_with_a_warning():
	var mission = keep()
	mission.get_room("cellar").keys = []
	ResourceSaver.save(mission, "user://half.mission.json")
	expect_error('no room holds the key "big"')
	var problem = reload("user://half.mission.json").verify()[0]
	check_eq([problem.kind, problem.links], [&"invalid", PackedInt32Array([4])])


func test_a_save_that_fails_leaves_the_old_file():
	var mission = keep()
	ResourceSaver.save(mission, "user://kept.mission.json")
	mission.links[0].kind = &"portal"
	check("portal" in mission.verify()[0].message)
	expect_error("portal")
	check(ResourceSaver.save(mission, "user://kept.mission.json") != OK)
	check_eq(reload("user://kept.mission.json").to_json(), keep().to_json())


func test_links_and_ends_follow_a_renamed_or_removed_room():
	var mission = keep()
	mission.rename_room(" GATE", "porch")
	check_eq(mission.to_json(), keep().to_json().replace('"gate"', '"porch"'))
	expect_error('Another room is named "Hall"')
	mission.rename_room("porch", "Hall")
	mission.remove_room("porch")
	check_eq([mission.start, mission.rooms.size(), mission.links.size()], ["", 4, 3])
	expect_error('No room is named "porch"')
	mission.remove_room("porch")


func test_a_trap_comes_with_its_moves_and_gives_no_level():
	var mission = keep()
	mission.add_room("pit")
	mission.add_link("hall", "pit").kind = &"one_way"
	var trap = mission.verify()[0]
	check_eq([trap.kind, Array(trap.rooms), Array(trap.links)], [&"trap", [5], [5]])
	check_eq([Array(trap.move_rooms), Array(trap.crossed_links)], [[1, 5], [0, 5]])
	check("from hall to pit" in trap.moves[1], trap.moves[1])
	var generator = add("MissionDungeonGenerator", {"mission": mission})
	check_eq(generator.generate(), null)
	check("from hall to pit" in generator.last_error, generator.last_error)


func test_links_that_must_cross_are_a_problem():
	var mission = make("MazewrightMission", {"start": "0", "exit": "4"})
	for room in 5:
		mission.add_room(str(room))
		for other in room:
			mission.add_link(str(other), str(room))
	var problem = mission.verify()[0]
	check_eq(problem.kind, &"links_cross")
	mission.links.remove_at(problem.links[0])
	check_eq(mission.verify(), [])


func test_the_level_holds_the_mission_in_its_colours_on_a_thread_too():
	var mission = keep()
	var generator = add("MissionDungeonGenerator", {"mission": mission, "seed": 4})
	var level = generator.generate()
	check_eq(
		level.rooms.map(func(room): return room.name), ["gate", "hall", "crank", "cellar", "throne"]
	)
	check_eq(
		level.doors.map(func(door): return door.kind), [&"lock", &"switch", &"shortcut", &"lock"]
	)
	for key in level.keys:
		check_eq(
			[mission.get_key_names()[key.id], mission.get_key_color(key.name)],
			[key.name, key.color]
		)
	check_eq(mission.get_switch_color("RED"), level.switches[0].color)
	var made_later = record(generator.generated)
	generator.generate_async()
	mission.remove_room("gate")
	await until(func(): return not made_later.is_empty())
	check_eq(made_later[0].to_json(), level.to_json())


func test_a_drawn_mission_gives_the_same_level_when_it_is_handed_back():
	var generator = add("MissionDungeonGenerator", {"rooms": 9, "seed": 11})
	var level = generator.generate()
	generator.mission = generator.draw_mission()
	check_eq(generator.mission.rooms.size(), 9)
	check_eq(generator.generate().to_json(), level.to_json())
	generator.mission = null
	generator.rooms = 3
	check_eq(generator.draw_mission(), null)
	check("rooms" in generator.last_error, generator.last_error)
