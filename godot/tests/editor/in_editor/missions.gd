@tool
extends "editor_case.gd"
## The mission editor, through the mouse and its fields.

var builder
var dock:
	get:
		return tools.mission_editor
var mission:
	get:
		return builder.get_generator().mission


func open_dock(file, own = null):
	var made = LevelBuilder2D.new()
	made.name = "Builder"
	made.add_child(MissionDungeonGenerator.new(), true)
	made.get_child(0).mission = own
	builder = await open_with(made, file)
	await select(builder)
	await press("Mission")
	await frames(4)


func open_two_rooms(file):
	await open_dock(file)
	await push("New")
	await frames(3)


func push(button_name):
	var button = dock.get_node("%" + button_name)
	check(button.is_visible_in_tree() and not button.disabled, button_name + " is on")
	button.pressed.emit()
	await frames(2)


func send_button(at, is_pressed, is_double = false):
	var event = InputEventMouseButton.new()
	event.button_index = MOUSE_BUTTON_LEFT
	event.position = dock.graph.get_global_transform() * at
	event.pressed = is_pressed
	event.double_click = is_double
	get_viewport().push_input(event, true)


func click(at, is_double = false):
	send_button(at, true, is_double)
	send_button(at, false)
	await frames(2)


func drag(from, to):
	send_button(from, true)
	var event = InputEventMouseMotion.new()
	event.position = dock.graph.get_global_transform() * to
	event.relative = to - from
	event.button_mask = MOUSE_BUTTON_MASK_LEFT
	get_viewport().push_input(event, true)
	send_button(to, false)
	await frames(2)


func box(room_name):
	return dock.graph.boxes[dock.edits.mission.get_room(room_name)]


func middle(room_name):
	return box(room_name).get_rect().get_center()


func type(field_name, text):
	var field = dock.get_node("%" + field_name)
	check(field.is_visible_in_tree() and field.editable, field_name + " is on")
	field.text = text
	field.text_submitted.emit(text)
	await frames(2)


func choose_gate(kind):
	dock.get_node("%Gate").item_selected.emit(dock.form.GATES.keys().find(kind))
	await frames(2)


func test_a_mission_is_drawn_with_the_mouse_and_every_step_is_undone():
	await open_two_rooms("drawn_by_hand")
	var states = [mission.to_json()]
	var below = Vector2(0, 100) * dock.graph.zoom
	for step in [
		func(): await drag(dock.graph.get_handle(box("entrance")), middle("entrance") + below),
		func(): await type("Name", " study "),
		func(): await type("Keys", "brass, ,"),
		func(): await click(middle("goal") + below, true),
		func(): await drag(dock.graph.get_handle(box("study")), middle("room 4")),
		func(): await choose_gate(&"lock"),
		func(): dock.get_node("%IsUsedUp").button_pressed = true,
	]:
		await step.call()
		check(mission.to_json() != states[-1], "step %d changes the mission" % states.size())
		states.append(mission.to_json())
	await settle(builder)
	var level = builder.level
	check_eq(
		level.rooms.map(func(room): return room.name),
		["entrance", "goal", "study", "room 4"],
		"the level's rooms"
	)
	check_eq([level.keys[0].name, level.keys[0].used_up], ["brass", true], "the level's key")
	check_eq(dock.graph.lines[2].gate_color, level.keys[0].color, "the lock's colour")
	for index in range(states.size() - 2, -1, -1):
		await undo()
		check_eq(mission.to_json(), states[index], "the mission after an undo")
	check_eq(dock.graph.boxes.size(), 2, "rooms on the graph")
	for index in range(1, states.size()):
		await redo()
	await reopen()
	builder = root.get_node("Builder")
	check_eq(mission.to_json(), states[-1], "the saved mission")


func test_a_trap_is_marked_with_its_moves_until_it_is_mended():
	await open_two_rooms("trapped")
	await drag(dock.graph.get_handle(box("entrance")), middle("entrance") + Vector2(0, 100))
	await click((middle("entrance") + middle("room 3")) / 2.0)
	await choose_gate(&"one_way")
	await settle(builder)
	check(box("room 3").is_at_fault and not box("goal").is_at_fault, "the dead end is marked")
	check("1  go from entrance to room 3" in dock.report.get_parsed_text(), "the move is listed")
	check(not builder.level and "stuck" in tools.overlay.headline, tools.overlay.headline)
	await push("Reverse")
	await settle(builder)
	check("never be passed" in tools.overlay.headline, tools.overlay.headline)
	await undo()
	await drag(dock.graph.get_handle(box("room 3")), middle("goal"))
	await settle(builder)
	check("Proved" in dock.get_node("%Verdict").text, "the verdict")
	check(builder.level and not box("room 3").is_at_fault, "the level is back")


func test_moving_a_room_is_saved_and_leaves_the_level_alone():
	await open_two_rooms("moved")
	await settle(builder)
	var level = builder.level
	await drag(middle("entrance"), middle("entrance") + Vector2(0, 60) * dock.graph.zoom)
	await settle(builder)
	check(builder.level == level, "the preview is the same")
	check("graph_position = Vector2(0, 60)" in save(), "the place is saved")
	check_eq(tools.overlay.marked_room, "entrance", "the room marked in the level")
	await undo()
	check_eq(box("entrance").place, Vector2.ZERO, "the place after undo")


func test_delete_removes_the_selection_and_no_node_and_a_taken_name_is_refused():
	await open_two_rooms("removed")
	await click(middle("goal"))
	await type("Name", "Entrance")
	check_eq(dock.get_node("%Name").text, "goal", "the name that stays")
	var event = InputEventKey.new()
	event.keycode = KEY_DELETE
	event.pressed = true
	dock.graph.grab_focus()
	get_viewport().push_input(event)
	await frames(2)
	check_eq([mission.rooms.size(), mission.links.size()], [1, 0], "rooms and links")
	check("exit" in dock.report.get_parsed_text(), "the missing exit is named")
	await undo()
	check_eq([mission.exit, mission.verify()], ["goal", []], "the mission after undo")


func test_a_mission_file_is_linked_and_saved_with_the_scene():
	await open_two_rooms("filed")
	dock.save_file("res://filed.json")
	await frames(3)
	check('path="res://filed.mission.json"' in save(), "the scene names the file")
	await click(middle("goal"))
	await type("Tags", "boss")
	save()
	check("boss" in FileAccess.get_file_as_string("res://filed.mission.json"), "an edit is saved")
	mission.rooms[0].tags = ["from the Inspector"]
	await settle(builder)
	save()
	check("Inspector" in FileAccess.get_file_as_string("res://filed.mission.json"), "so is this")
	check_eq(builder.level.rooms[0].tags[0], "from the Inspector", "the level's tag")

	FileAccess.open("res://bad.json", FileAccess.WRITE).store_string('{"format": 1, "romos": []}')
	var before = mission
	dock.open_file("res://bad.json")
	check(mission == before, "a bad file changes nothing")


func test_sixty_rooms_from_a_file_lie_apart_even_if_they_cannot_be_laid_out():
	var own = MazewrightMission.new()
	for index in 60:
		own.add_room(str(index))
		if index % 10 > 0:
			own.add_link(str(index - 1), str(index)).kind = &"one_way"
		if index >= 10 and index < 50 and index % 3 == 0:
			own.add_link(str(index - 10), str(index))
	own.start = "0"
	own.exit = "59"
	await open_dock("sixty", MazewrightMission.from_json(own.to_json()))
	var areas = dock.graph.boxes.values().map(func(each): return each.get_rect())
	var view = Rect2(Vector2.ZERO, dock.graph.size)
	check(areas.size() == 60 and areas.all(view.encloses), "every room is in view")
	for area in areas:
		check_eq(areas.filter(area.intersects).size(), 1, "rooms at one place")


func test_a_drawn_mission_follows_the_seed_until_it_is_taken_over():
	await open_dock("taken_over")
	var generator = builder.get_generator()
	var first = dock.edits.mission.to_json()
	generator.seed = 3
	await settle(builder)
	check(dock.edits.mission.to_json() != first, "another seed shows another mission")
	await click(Vector2(8, 8), true)
	check_eq([dock.graph.boxes.size(), mission], [generator.rooms, null], "after a double click")
	var level = builder.level.to_json()
	await push("TakeOver")
	await settle(builder)
	check(mission and builder.level.to_json() == level, "the level stays as it was")
	await push("AddRoom")
	check_eq(mission.rooms.size(), generator.rooms + 1, "rooms")
	await undo()
	await undo()
	check(not mission and not dock.graph.is_editable, "undo gives it back to the seed")


func test_links_bend_apart_and_round_a_room_and_an_empty_entry_is_named():
	await open_two_rooms("bent")
	await drag(dock.graph.get_handle(box("goal")), middle("entrance"))
	dock.edits.add_room((box("goal").place + box("entrance").place) / 2.0)
	await frames(2)
	var middles = dock.graph.lines.map(func(line): return line.get_points()[1])
	check(not middles.any(box("room 3").get_rect().has_point), "no link runs under the room")
	check(middles[0].distance_to(middles[1]) > 20 * dock.graph.zoom, "the links lie apart")
	mission.rooms = mission.rooms + [null]
	await settle(builder)
	check("entry 3" in dock.report.get_parsed_text(), dock.report.get_parsed_text())
