@tool
extends GraphEdit
## Shows a mission as rooms and links, marks a problem on them, and turns the mouse into edits.
##
## Links are drawn here, straight from room to room. GraphEdit's own run from the right of one
## node to the left of the next, which tangles any graph with loops.

## The selected room or link is another one, or none.
signal selection_changed

const Arrangement := preload("arrangement.gd")
const Edits := preload("edits.gd")
const Glyphs := preload("../glyphs.gd")
const LinkLine := preload("link_line.gd")
const RoomBox := preload("room_box.gd")

## The generator lays out no more, and the report says so.
const MOST_ROOMS := 500
const GRAB_DISTANCE := 9.0
const FRAME_MARGIN := 20.0

var edits: Edits
var is_editable := true
var boxes: Dictionary[MazewrightMissionRoom, RoomBox] = {}
var lines: Array[LinkLine] = []
var problem: MazewrightMissionProblem:
	set = _set_problem

var _selected_link: MazewrightMissionLink
var _link_source: RoomBox
## The zoom at which every room was last shown.
var _framed_zoom := 0.0
var _pointer := Vector2.INF
var _scale := EditorInterface.get_editor_scale()

## Drawn over the rooms: the handle, the link that is being dragged, and a problem's moves.
@onready var _marks: Control = $Marks


func _ready() -> void:
	snapping_distance = roundi(10.0 * _scale)
	_marks.draw.connect(_draw_marks)
	node_selected.connect(func(_box: Node) -> void: _select_link(null))
	node_deselected.connect(selection_changed.emit.unbind(1))
	end_node_move.connect(func() -> void: edits.move(_get_places()))
	delete_nodes_request.connect(remove_selected.unbind(1))
	resized.connect(_keep_framed)
	mouse_exited.connect(_point_at.bind(Vector2.INF))


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion:
		_point_at(event.position)
	elif event is InputEventMouseButton and event.button_index == MOUSE_BUTTON_LEFT:
		if event.pressed:
			_press(event.position, event.double_click)
		elif _link_source:
			_drop_link(event.position)
	elif event.is_action_pressed(&"ui_cancel") and _link_source:
		_link_source = null
		_marks.queue_redraw()
		accept_event()


func _get_tooltip(at: Vector2) -> String:
	var line := _get_line_at(at)
	return line.describe() if line else ""


func _draw() -> void:
	if not edits or not edits.mission:
		return
	for line in lines:
		var index := edits.mission.links.find(line.link)
		if line.link == _selected_link:
			line.draw_band(self, Color(get_theme_color(&"accent_color", &"Editor"), 0.6))
		elif problem and index in problem.links:
			line.draw_band(self, Color(Glyphs.BAD, 0.8))
		elif problem and index in problem.crossed_links:
			line.draw_band(self, Color(Glyphs.DOUBTFUL, 0.45))
		line.is_faded = problem and problem.moves and index not in problem.crossed_links
		line.draw_line(self)
	for line in lines:
		line.draw_gate(self)
	_marks.queue_redraw()


## Makes the boxes and lines those of the mission as it now is. `generator` may be null.
func refresh(generator: MissionDungeonGenerator) -> void:
	var mission := (
		edits.mission if edits.mission and edits.mission.rooms.size() <= MOST_ROOMS else null
	)
	var rooms := mission.rooms.filter(is_instance_valid) if mission else []
	for room: MazewrightMissionRoom in boxes.keys():
		if room not in rooms:
			boxes[room].free()
			boxes.erase(room)
	if mission:
		Arrangement.place_new_rooms(mission, generator)
	for room: MazewrightMissionRoom in rooms:
		_show_room(room)
	_make_lines(mission)
	if _selected_link and (not mission or _selected_link not in mission.links):
		_selected_link = null
	_link_source = null
	problem = problem


## The one room or link that is selected, or null.
func get_selection() -> Resource:
	var parts := _get_selected_parts()
	return parts[0] if parts.size() == 1 else null


func select(part: Resource) -> void:
	set_selected(boxes.get(part) if part is MazewrightMissionRoom else null)
	_select_link(part as MazewrightMissionLink)


func remove_selected() -> void:
	if is_editable:
		edits.remove(_get_selected_parts())


## Adds a room beside the selected one and joined to it, or else in the middle of the view.
func add_room() -> void:
	var neighbor := get_selection() as MazewrightMissionRoom
	var near := neighbor.graph_position if neighbor else _to_place(size / 2.0)
	select(edits.add_room(Arrangement.find_space(edits.mission, near), neighbor))


## Zooms and scrolls to show every room.
func frame_all() -> void:
	if boxes.is_empty():
		return
	var area := Rect2(boxes.values()[0].position_offset, Vector2.ZERO)
	for box: RoomBox in boxes.values():
		area = area.merge(Rect2(box.position_offset, box.size))
	var fit := (size - Vector2.ONE * 2.0 * FRAME_MARGIN * _scale) / area.size
	zoom = minf(1.0, minf(fit.x, fit.y))
	_framed_zoom = zoom
	# The range of the scroll bars follows the rooms a frame later.
	await get_tree().process_frame
	scroll_offset = area.get_center() * zoom - size / 2.0


## The dot on a room's right edge, from which a link is dragged.
func get_handle(box: RoomBox) -> Vector2:
	return box.position + box.size * zoom * Vector2(1.0, 0.5)


## A panel that is enlarged shows the same rooms larger, unless the designer has zoomed.
func _keep_framed() -> void:
	if zoom == _framed_zoom:
		frame_all()


func _show_room(room: MazewrightMissionRoom) -> void:
	if room not in boxes:
		boxes[room] = RoomBox.new()
		boxes[room].room = room
		add_child(boxes[room])
	var box := boxes[room]
	box.mission = edits.mission
	box.place = room.graph_position
	box.draggable = is_editable
	box.is_start = Edits.is_same_name(room.name, edits.mission.start)
	box.is_exit = Edits.is_same_name(room.name, edits.mission.exit)


func _make_lines(mission: MazewrightMission) -> void:
	lines.clear()
	var bundles: Dictionary[Array, Array] = {}
	for link: MazewrightMissionLink in mission.links.filter(is_instance_valid) if mission else []:
		var ends := [mission.get_room(link.from), mission.get_room(link.to)]
		if not ends[0] or not ends[1] or ends[0] == ends[1]:
			continue
		var line := LinkLine.new()
		line.link = link
		line.from = boxes[ends[0]]
		line.to = boxes[ends[1]]
		line.gate_color = Glyphs.GATE_COLORS.get(link.kind, mission.get_key_color(link.key))
		if link.kind == &"switch":
			line.gate_color = mission.get_switch_color(link.switch)
		lines.append(line)
		var pair := [line.from.get_instance_id(), line.to.get_instance_id()]
		bundles.get_or_add([pair.min(), pair.max()], []).append(line)
	for bundle: Array in bundles.values():
		for index in bundle.size():
			var side := 1.0 if bundle[index].from == bundle[0].from else -1.0
			bundle[index].bend = side * (index - (bundle.size() - 1) / 2.0) * LinkLine.BUNDLE_GAP
			bundle[index].avoid(boxes.values())


func _set_problem(value: MazewrightMissionProblem) -> void:
	problem = value
	for room in boxes:
		boxes[room].is_at_fault = problem and edits.mission.rooms.find(room) in problem.rooms
		boxes[room].queue_redraw()
	queue_redraw()


func _press(at: Vector2, is_double: bool) -> void:
	var box := _get_box_near(at)
	var line := _get_line_at(at)
	if is_editable and box and at.distance_to(get_handle(box)) <= GRAB_DISTANCE * _scale:
		_link_source = box
	elif box and box.get_rect().has_point(at):
		return
	elif line:
		select(line.link)
	elif is_double and is_editable:
		select(edits.add_room(_to_place(at)))
	else:
		_select_link(null)
		return
	accept_event()


func _drop_link(at: Vector2) -> void:
	var source := _link_source
	var target := _get_box_near(at)
	_link_source = null
	_marks.queue_redraw()
	if target and target != source:
		select(edits.add_link(source.room, target.room))
	elif not target and Rect2(Vector2.ZERO, size).has_point(at):
		select(edits.add_room(_to_place(at), source.room))


func _point_at(at: Vector2) -> void:
	_pointer = at
	_marks.queue_redraw()


func _select_link(link: MazewrightMissionLink) -> void:
	_selected_link = link
	queue_redraw()
	selection_changed.emit()


func _draw_marks() -> void:
	if problem:
		_draw_moves()
	if not is_editable:
		return
	var accent := get_theme_color(&"accent_color", &"Editor")
	var hovered := _get_box_near(_pointer)
	if _link_source and _pointer.is_finite():
		_marks.draw_line(get_handle(_link_source), _pointer, accent, 2.0 * _scale, true)
	for box: RoomBox in boxes.values():
		if box == _link_source or (not _link_source and (box == hovered or box.selected)):
			Glyphs.draw(_marks, "+", get_handle(box), 7.0 * _scale, accent)
		elif _link_source and box == hovered:
			_marks.draw_rect(box.get_rect().grow(2.0 * _scale), accent, false, 2.0 * _scale)


## Under each room, the numbers of the moves that end there.
func _draw_moves() -> void:
	var counts: Dictionary[int, int] = {}
	var radius := 8.5 * RoomBox.get_detail(zoom)
	for move in problem.move_rooms.size():
		var index := problem.move_rooms[move]
		if index < edits.mission.rooms.size() and edits.mission.rooms[index] in boxes:
			var area := boxes[edits.mission.rooms[index]].get_rect()
			var before: int = counts.get(index, 0)
			counts[index] = before + 1
			var at := Vector2(
				area.position.x + radius * (2.0 * before + 0.5), area.end.y + radius * 0.3
			)
			Glyphs.draw(_marks, str(move + 1), at, radius, Glyphs.DOUBTFUL)


func _get_selected_parts() -> Array[Resource]:
	var parts: Array[Resource] = []
	for room in boxes:
		if boxes[room].selected:
			parts.append(room)
	if _selected_link:
		parts.append(_selected_link)
	return parts


func _get_places() -> Dictionary[MazewrightMissionRoom, Vector2]:
	var places: Dictionary[MazewrightMissionRoom, Vector2] = {}
	for room in boxes:
		if boxes[room].selected:
			places[room] = boxes[room].place
	return places


func _get_box_near(at: Vector2) -> RoomBox:
	for box: RoomBox in boxes.values():
		var is_on_handle := at.distance_to(get_handle(box)) <= GRAB_DISTANCE * _scale
		if is_on_handle or box.get_rect().has_point(at):
			return box
	return null


func _get_line_at(at: Vector2) -> LinkLine:
	var nearest: LinkLine = null
	var reach := GRAB_DISTANCE * _scale
	for line in lines:
		if line.get_distance(at) <= reach:
			nearest = line
			reach = line.get_distance(at)
	return nearest


func _to_place(at: Vector2) -> Vector2:
	return ((at + scroll_offset) / zoom / _scale).snappedf(10.0)
