@tool
extends EditorPlugin
## Joins Mazewright's tools to the editor: toolbar, overlay, and docks for seeds, missions and
## tiles. The extension attaches this script to its own plugin, so there is nothing to enable.

const Bake := preload("bake.gd")
const BakedLevel := preload("baked_level.gd")
const Exporter := preload("exporter.gd")
const KitInspector := preload("kit/inspector.gd")
const MissionEditor := preload("mission/dock.gd")
const NameClashes := preload("name_clashes.gd")
const Overlay := preload("overlay.gd")
const Refit := preload("refit.gd")
const RoomDialog := preload("room_dialog.gd")
const SeedBrowser := preload("seed_browser.gd")
const Subject := preload("subject.gd")
const TilePicker := preload("tiles/dock.gd")
const Toolbar := preload("toolbar.gd")

const PLAYER_2D := "res://addons/mazewright/defaults/player.tscn"
const PLAYER_3D := "res://addons/mazewright/defaults/3d/player.tscn"
const PLAYER_INDOORS := "res://addons/mazewright/defaults/3d/first_person.tscn"

var toolbar: Toolbar = preload("toolbar.tscn").instantiate()
var seed_browser: SeedBrowser = preload("seed_browser.tscn").instantiate()
var mission_editor: MissionEditor = preload("mission/dock.tscn").instantiate()
var tile_picker: TilePicker = preload("tiles/dock.tscn").instantiate()
var room_dialog := RoomDialog.new()
var overlay := Overlay.new()

var _exporter := Exporter.new()
var _kit_inspector := KitInspector.new()
var _name_clashes := NameClashes.new()
var _subject := Subject.new()
var _container := CONTAINER_CANVAS_EDITOR_MENU
var _is_checking := false
## Where the 3D camera was when the overlay was last drawn.
var _view := Transform3D()


func _init() -> void:
	_wait_for_help()
	add_export_plugin(_exporter)
	add_inspector_plugin(_kit_inspector)
	_name_clashes.report()
	EditorInterface.get_resource_filesystem().script_classes_updated.connect(_name_clashes.report)
	add_control_to_container(_container, toolbar)
	for dock: EditorDock in [seed_browser, mission_editor, tile_picker]:
		add_dock(dock)
		dock.close()
	add_child(room_dialog)
	set_force_draw_over_forwarding_enabled()
	set_process(true)
	toolbar.generator_chosen.connect(_add_generator)
	toolbar.solution_toggled.connect(_show_solution)
	toolbar.mission_pressed.connect(_edit_mission)
	toolbar.seeds_pressed.connect(seed_browser.make_visible)
	toolbar.tiles_pressed.connect(tile_picker.make_visible)
	toolbar.player_pressed.connect(_add_player)
	toolbar.room_pressed.connect(func() -> void: room_dialog.ask(_subject.generator))
	toolbar.bake_pressed.connect(func() -> void: Bake.new(_subject.builder).commit())
	toolbar.check_pressed.connect(_check)
	mission_editor.room_selected.connect(_mark_room)
	EditorInterface.get_inspector().edited_object_changed.connect(_follow_inspector)
	EditorInterface.get_selection().selection_changed.connect(_follow_selection)
	scene_changed.connect(_follow_selection.unbind(1))
	for edited: Signal in [get_undo_redo().version_changed, get_undo_redo().history_changed]:
		edited.connect(_refresh, CONNECT_DEFERRED)
		edited.connect(_refresh_door_spots, CONNECT_DEFERRED)
	_follow_selection()


func _exit_tree() -> void:
	set_process(false)
	remove_export_plugin(_exporter)
	remove_inspector_plugin(_kit_inspector)
	remove_control_from_container(_container, toolbar)
	toolbar.free()
	for dock: EditorDock in [seed_browser, mission_editor, tile_picker]:
		remove_dock(dock)
		dock.free()


func _process(_delta: float) -> void:
	if not _subject.is_alive():
		_follow_selection()
	if _subject.builder and _subject.builder.level != overlay.level:
		_refresh()
	# The 3D view does not redraw its overlay when the camera moves.
	if overlay.level and _subject.is_3d() and _camera().global_transform != _view:
		_view = _camera().global_transform
		update_overlays()


## Called before a scene is saved or run, so hand-painted walls never lack their collision.
func _apply_changes() -> void:
	for scene in EditorInterface.get_open_scene_roots():
		for baked in BakedLevel.find_all(scene):
			Refit.apply(BakedLevel.new(baked))


func _forward_canvas_force_draw_over_viewport(canvas: Control) -> void:
	if _subject.is_alive() and not _subject.is_3d():
		overlay.draw(canvas, null)


func _forward_3d_force_draw_over_viewport(canvas: Control) -> void:
	var viewport := EditorInterface.get_editor_viewport_3d()
	if _subject.is_alive() and _subject.is_3d() and canvas.get_parent().is_ancestor_of(viewport):
		overlay.draw(canvas, _camera())


## When the editor finds a new extension it reloads its help on a thread, and crashes if it quits
## before that ends, as `--import` does. The Inspector waits for that thread to get its tooltips.
func _wait_for_help() -> void:
	var inspector := EditorInterface.get_inspector()
	if not inspector.get_edited_object():
		var anything := Gradient.new()
		inspector.edit(anything)
		inspector.edit(null)


func _follow_selection() -> void:
	var selected := EditorInterface.get_selection().get_selected_nodes()
	# A click on empty canvas should not take the marks away.
	if not selected.is_empty() or not _subject.is_alive():
		var next := Subject.new(selected[0] if selected else null)
		_is_checking = _is_checking and _subject.is_alive() and next.baked == _subject.baked
		_subject = next
		mission_editor.edit(next.generator)
		# A large preview has its scenes some frames after it has its level.
		if next.builder and not next.builder.previewed.is_connected(_on_previewed):
			next.builder.previewed.connect(_on_previewed)
	var container := (
		CONTAINER_SPATIAL_EDITOR_MENU if _subject.is_3d() else CONTAINER_CANVAS_EDITOR_MENU
	)
	if container != _container:
		remove_control_from_container(_container, toolbar)
		add_control_to_container(container, toolbar)
		_container = container
	_refresh()


## A mission that is opened from the FileSystem dock has no generator.
func _follow_inspector() -> void:
	var mission := EditorInterface.get_inspector().get_edited_object() as MazewrightMission
	if mission:
		var is_generators: bool = (
			_subject.is_alive()
			and _subject.generator
			and _subject.generator.get(&"mission") == mission
		)
		mission_editor.edit(_subject.generator as Object if is_generators else mission)
		mission_editor.make_visible()


func _on_previewed(_level: GeneratedLevel) -> void:
	_refresh.call_deferred()


func _edit_mission() -> void:
	mission_editor.edit(_subject.generator)
	mission_editor.make_visible()


func _mark_room(room_name: String) -> void:
	overlay.marked_room = room_name
	update_overlays()


func _refresh() -> void:
	if not is_inside_tree() or not _subject.is_alive():
		return
	if _subject.builder:
		overlay.show_preview(_subject.builder)
	elif _is_checking:
		overlay.show_check(BakedLevel.new(_subject.baked))
	else:
		overlay.clear()
	# A node does not hear of a change inside its mission.
	if _subject.generator is MissionDungeonGenerator:
		_subject.generator.update_configuration_warnings()
	toolbar.show_for(_subject, _is_checking)
	seed_browser.generator = _subject.generator if _subject.has_seeds() else null
	tile_picker.builder = _subject.builder as LevelBuilder2D
	update_overlays()


## Painting may move a room's outer wall, and a layer has no signal for it.
func _refresh_door_spots() -> void:
	var scene := EditorInterface.get_edited_scene_root()
	for spot: RoomDoorSpot in scene.find_children("*", "RoomDoorSpot") if scene else []:
		spot.queue_redraw()
		spot.update_configuration_warnings()


func _add_generator(type: StringName) -> void:
	var generator: Node = ClassDB.instantiate(type)
	var history := get_undo_redo()
	history.create_action("Add Generator", UndoRedo.MERGE_DISABLE, _subject.builder)
	history.add_do_method(_subject.builder, &"add_child", generator, true)
	history.add_do_method(generator, &"set_owner", EditorInterface.get_edited_scene_root())
	history.add_do_reference(generator)
	history.add_undo_method(_subject.builder, &"remove_child", generator)
	history.add_do_method(self, &"_select", generator)
	history.add_undo_method(self, &"_select", _subject.builder)
	history.commit_action()
	if generator is MissionDungeonGenerator:
		mission_editor.make_visible()


func _add_player() -> void:
	var player := load(PLAYER_3D if _subject.is_3d() else PLAYER_2D)
	if _subject.is_3d() and _subject.builder.kit and _subject.builder.kit.ceiling_enabled:
		player = load(PLAYER_INDOORS)
	var history := get_undo_redo()
	history.create_action("Add Player", UndoRedo.MERGE_DISABLE, _subject.builder)
	history.add_do_property(_subject.builder, &"start_scene", player)
	history.add_undo_property(_subject.builder, &"start_scene", null)
	history.commit_action()


func _select(node: Node) -> void:
	EditorInterface.get_selection().clear()
	EditorInterface.get_selection().add_node(node)


func _show_solution(is_shown: bool) -> void:
	overlay.shows_solution = is_shown
	update_overlays()


func _check() -> void:
	_is_checking = true
	if Refit.apply(BakedLevel.new(_subject.baked)):
		EditorInterface.mark_scene_as_unsaved()
	_refresh()


func _camera() -> Camera3D:
	return EditorInterface.get_editor_viewport_3d().get_camera_3d()
