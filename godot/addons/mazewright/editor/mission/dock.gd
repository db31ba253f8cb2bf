@tool
extends EditorDock
## The mission editor: a generator's mission, or the one that its seed draws, with its verdict.

## The name is empty when no room is selected.
signal room_selected(room_name: String)

const Arrangement := preload("arrangement.gd")
const Edits := preload("edits.gd")
const Form := preload("form.gd")
const Graph := preload("graph.gd")
const Report := preload("report.gd")
const SeedBrowser := preload("../seed_browser.gd")

const ICONS: Dictionary[String, StringName] = {
	"%TakeOver": &"Edit",
	"%New": &"New",
	"%AddRoom": &"Add",
	"%Remove": &"Remove",
	"%Arrange": &"GridLayout",
	"%Frame": &"CenterView",
	"%Open": &"Load",
	"%SaveAs": &"Save",
	"%Reverse": &"MirrorX",
}
const HELP := """Double-click to add a room.
Drag a room's + to link it.
Click a link to give it a gate."""
const DRAWN_HELP := "The seed draws this mission.\nPress Edit This Mission to make it your own."

var edits := Edits.new()

var _generator: MissionDungeonGenerator
## A mission that was opened by itself, with no generator.
var _lone_mission: MazewrightMission
var _drawn: MazewrightMission
var _drawn_from := []
var _is_stale := false
## The panel was open when it lost its mission, so it opens again with the next one.
var _should_reopen := false
## The mission that was last proved, as the text of its file.
var _proved := ""

@onready var graph: Graph = %Graph
@onready var form: Form = %Form
@onready var report: Report = %Report


func _ready() -> void:
	if is_part_of_edited_scene():
		set_process(false)
		return
	for control: Control in [%Side, graph]:
		control.custom_minimum_size *= EditorInterface.get_editor_scale()
	graph.edits = edits
	form.edits = edits
	edits.applied.connect(_refresh)
	graph.selection_changed.connect(_show_selection)
	report.chosen.connect(func(problem: MazewrightMissionProblem) -> void: graph.problem = problem)
	%TakeOver.pressed.connect(func() -> void: _give("Edit Drawn Mission", _drawn))
	%New.pressed.connect(func() -> void: _give("New Mission", _make_first_rooms()))
	%AddRoom.pressed.connect(graph.add_room)
	%Remove.pressed.connect(graph.remove_selected)
	%Arrange.pressed.connect(_arrange)
	%Frame.pressed.connect(graph.frame_all)
	%Open.pressed.connect(%OpenDialog.popup_file_dialog)
	%SaveAs.pressed.connect(%SaveDialog.popup_file_dialog)
	%OpenDialog.file_selected.connect(open_file)
	%SaveDialog.file_selected.connect(save_file)


func _notification(what: int) -> void:
	if what == NOTIFICATION_THEME_CHANGED and not is_part_of_edited_scene():
		for button in ICONS:
			get_node(button).icon = get_theme_icon(ICONS[button], &"EditorIcons")


func _process(_delta: float) -> void:
	if not is_visible_in_tree():
		return
	if not is_instance_valid(_generator):
		_generator = null
	var mission := _find_mission()
	if mission != edits.mission:
		_show_mission(mission)
	elif _is_stale or graph.is_editable != _is_editable():
		_refresh()


## `subject` is a MissionDungeonGenerator, a MazewrightMission, or anything else, which closes the
## panel until there is a mission again.
func edit(subject: Object) -> void:
	_generator = subject as MissionDungeonGenerator
	_lone_mission = subject as MazewrightMission
	_is_stale = true
	if not _generator and not _lone_mission:
		_should_reopen = _should_reopen or is_visible_in_tree()
		close()
	elif _should_reopen:
		_should_reopen = false
		make_visible()


## A mission resource becomes the generator's own. Any other JSON file is copied into the scene.
func open_file(path: String) -> void:
	var is_linked := path.begins_with("res://") and path.to_lower().ends_with(".mission.json")
	var mission: MazewrightMission
	var reason := "It holds no mission."
	if path.get_extension().to_lower() == "json":
		mission = MazewrightMission.from_json(FileAccess.get_file_as_string(path))
		reason = MazewrightMission.get_parse_error()
	if path.get_extension().to_lower() != "json" or (mission and is_linked):
		mission = load(path) as MazewrightMission
	if mission:
		_give("Open Mission", mission)
	else:
		_complain("Cannot open %s: %s" % [path.get_file(), reason])


## Saves the mission as a file. From then on, the generator's mission is that file, and is saved
## with the scene.
func save_file(chosen: String) -> void:
	var path := chosen
	if path.get_extension() == "json" and not path.ends_with(".mission.json"):
		path = path.get_basename() + ".mission.json"
		if FileAccess.file_exists(path):
			return _complain("%s exists. Choose it by that name to replace it." % path.get_file())
	var mission := edits.mission
	var error := ResourceSaver.save(mission, path)
	if error:
		return _complain("Cannot save %s: %s." % [path, error_string(error)])
	EditorInterface.get_resource_filesystem().update_file(path)
	if _generator and path != mission.resource_path:
		var saved := mission.duplicate_deep(Resource.DEEP_DUPLICATE_ALL)
		saved.take_over_path(path)
		_give("Save Mission As", saved)


func _find_mission() -> MazewrightMission:
	if not _generator:
		return _lone_mission
	if _generator.mission:
		_drawn_from = []
		return _generator.mission
	var settings := [_generator, _generator.seed, SeedBrowser.get_settings(_generator)]
	if settings != _drawn_from:
		_drawn_from = settings
		_drawn = _generator.draw_mission()
		_is_stale = true
	return _drawn


func _is_editable() -> bool:
	return edits.mission and (not _generator or _generator.mission)


func _show_mission(mission: MazewrightMission) -> void:
	if edits.mission:
		edits.mission.changed.disconnect(_mark_stale)
	if mission:
		mission.changed.connect(_mark_stale)
	edits.mission = mission
	_proved = ""
	graph.problem = null
	_refresh()
	# The dock may only just have opened, and has its size a frame later.
	await get_tree().process_frame
	graph.frame_all()


func _mark_stale() -> void:
	_is_stale = true


func _refresh() -> void:
	var mission := edits.mission
	_is_stale = false
	edits.context = _generator as Object if is_instance_valid(_generator) else mission
	graph.is_editable = _is_editable()
	graph.refresh(_generator)
	var text: String = SeedBrowser.get_settings(mission) if mission else ""
	if text != _proved or not text:
		# A change in the Inspector marks only the room or the link as edited, not its file.
		if _proved and mission:
			EditorInterface.set_object_edited(mission, true)
		_proved = text
		var problems: Array[MazewrightMissionProblem] = []
		report.show_problems(mission.verify() if mission else problems)
	%TakeOver.visible = mission and not graph.is_editable
	for button: Button in [%AddRoom, %Remove, %Arrange]:
		button.visible = graph.is_editable
	for button: Button in [%New, %Open]:
		button.visible = _generator != null
	%SaveAs.disabled = not mission
	%Help.text = HELP if graph.is_editable else DRAWN_HELP
	report.visible = not report.problems.is_empty()
	_show_verdict()
	_show_selection()


func _show_verdict() -> void:
	var color_name := &"error_color"
	if not edits.mission:
		%Verdict.text = _generator.last_error if _generator else ""
	elif report.problems:
		var count := report.problems.size()
		%Verdict.text = "1 problem" if count == 1 else "%d problems" % count
	else:
		%Verdict.text = "Proved: nobody can get stuck"
		color_name = &"success_color"
	%Verdict.add_theme_color_override(&"font_color", get_theme_color(color_name, &"Editor"))


func _show_selection() -> void:
	var part := graph.get_selection()
	form.show_part(part if part else edits.mission, graph.is_editable)
	room_selected.emit(part.name if part is MazewrightMissionRoom else "")
	var has_space := not report.visible and part is not MazewrightMissionLink
	%Help.visible = edits.mission and (has_space or not graph.is_editable)
	%Title.text = ""
	if part is MazewrightMissionLink:
		%Title.text = "Link from %s to %s" % [part.from, part.to]
	elif part:
		%Title.text = "Room"
	elif edits.mission:
		var file := edits.mission.resource_path
		var name_shown := file.get_file() if file and "::" not in file else "Mission"
		%Title.text = "%s: %d rooms" % [name_shown, edits.mission.rooms.size()]


func _arrange() -> void:
	edits.move(Arrangement.arrange(edits.mission, _generator))
	graph.frame_all()


func _give(action: String, mission: MazewrightMission) -> void:
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action(action, UndoRedo.MERGE_DISABLE, _generator)
	history.add_do_property(_generator, &"mission", mission)
	history.add_undo_property(_generator, &"mission", _generator.mission)
	history.commit_action()


static func _make_first_rooms() -> MazewrightMission:
	var mission := MazewrightMission.new()
	mission.start = "entrance"
	mission.exit = "goal"
	mission.add_room(mission.start).graph_position = Vector2.ZERO
	mission.add_room(mission.exit).graph_position = Vector2(Arrangement.PITCH.x * 2.0, 0.0)
	mission.add_link(mission.start, mission.exit)
	return mission


static func _complain(message: String) -> void:
	EditorInterface.get_editor_toaster().push_toast(message, EditorToaster.SEVERITY_ERROR)
