@tool
extends RefCounted
## Draws over the editor's view: the solution, gates with their keys and switches, rooms' names,
## markers and a check's marks.

const BakedLevel := preload("baked_level.gd")
const Glyphs := preload("glyphs.gd")
const TileSpace := preload("tile_space.gd")

const GOOD := Glyphs.GOOD
const BAD := Glyphs.BAD
const INK := Color(Glyphs.INK, 0.85)
const CENTRE := Vector2(0.5, 0.5)
const MAX_LISTED := 8
const MAX_RINGED := 4
const MAX_MARKERS := 2000
## More lines from keys and switches to their gates would hide the level.
const MAX_JOINED := 16
## A marker's sign in a level's text, and its colour.
const SIGNS: Dictionary[StringName, Array] = {
	&"chest": ["$", Color("ffd75e")],
	&"mimic": ["?", Color("ffa05e")],
	&"enemy": ["!", Color("ff7b9c")],
	&"column": ["|", Color("c9d1d9")],
	&"fountain_blue": ["~", Color("79c0ff")],
	&"fountain_red": ["^", Color("ff6b5e")],
}

var shows_solution := true
var level: GeneratedLevel
var solution: Array[Vector2i] = []
var problems: Array[BakedLevel.Problem] = []
var headline := ""
## The markers that have no scene, and so would not show in the preview.
var markers: Array[LevelMarker] = []
## The name of the room that is selected in the mission editor.
var marked_room := ""

var _headline_color := GOOD
var _space: TileSpace
var _canvas: Control
var _camera: Camera3D
## A tile's side on the screen. Marks shrink a little with it.
var _tile_pixels := INF
var _scale := EditorInterface.get_editor_scale()


func clear() -> void:
	_show(null, null)


func show_preview(builder: Node) -> void:
	_show(builder.level, TileSpace.new(builder, builder))
	var has_scene: Dictionary[StringName, bool] = {}
	for marker: LevelMarker in level.markers.slice(0, MAX_MARKERS) if level else []:
		if marker.kind not in has_scene:
			has_scene[marker.kind] = not builder.get_placed(marker.kind).is_empty()
		if not has_scene[marker.kind]:
			markers.append(marker)
	var generator: Node = builder.get_generator()
	if not level and generator and generator.get(&"last_error"):
		headline = generator.last_error
		_headline_color = BAD


func show_check(baked: BakedLevel) -> void:
	_show(baked.level, baked.space)
	problems = baked.find_problems()
	if solution.is_empty():
		headline = "This level cannot be won."
		_headline_color = BAD
	elif problems.any(func(problem: BakedLevel.Problem) -> bool: return problem.kind == &"trap"):
		headline = "This level can be won, but a player can get stuck."
		_headline_color = BAD
	elif problems:
		headline = "This level can be won, but it has faults."
		_headline_color = Glyphs.DOUBTFUL
	else:
		headline = "This level can be won, in %d steps." % (solution.size() - 1)
		_headline_color = GOOD


## `camera` is null in the 2D view.
func draw(canvas: Control, camera: Camera3D) -> void:
	_canvas = canvas
	_camera = camera
	if _space and is_instance_valid(_space.anchor) and _space.anchor.is_visible_in_tree():
		var first := level.start if level else Vector2i.ZERO
		var side := _centre(first).distance_to(_centre(first + Vector2i.RIGHT))
		_tile_pixels = side if is_finite(side) else INF
		for problem in problems:
			_shade(problem.tiles)
		if level and shows_solution:
			_draw_markers()
			_draw_solution()
			_draw_rooms()
			_draw_gates()
		for index in problems.size():
			_draw_problem(index)
	if headline:
		_draw_report()


func _show(new_level: GeneratedLevel, space: TileSpace) -> void:
	if new_level != level:
		solution.assign(new_level.get_solution() if new_level else [])
	level = new_level
	_space = space
	problems = []
	markers = []
	headline = ""


func _draw_markers() -> void:
	var font := _canvas.get_theme_font(&"bold", &"EditorFonts")
	var size := roundi(clampf(_tile_pixels * 1.2, 8.0 * _scale, 12.0 * _scale))
	for marker in markers:
		var pen := _centre(marker.at) + Vector2(-20.0, 4.5) * _scale
		if pen.is_finite():
			var look: Array = SIGNS.get(marker.kind, [marker.kind.left(1), Color.WHITE])
			var width := 40.0 * _scale
			_canvas.draw_string(
				font, pen, look[0], HORIZONTAL_ALIGNMENT_CENTER, width, size, look[1]
			)


func _draw_solution() -> void:
	var segments := PackedVector2Array()
	var corner := 0
	for index in range(1, solution.size()):
		var step := solution[index] - solution[index - 1]
		if index + 1 == solution.size() or solution[index + 1] - solution[index] != step:
			var ends: Array[Vector2] = [_centre(solution[corner]), _centre(solution[index])]
			if ends[0].is_finite() and ends[1].is_finite():
				segments.append_array(ends)
			corner = index
	if segments:
		_canvas.draw_multiline(segments, INK, 4.0 * _scale)
		_canvas.draw_multiline(segments, Color.WHITE, 2.0 * _scale)


## A name is written along the top of its room, where it fits.
func _draw_rooms() -> void:
	var font := _canvas.get_theme_font(&"bold", &"EditorFonts")
	var size := roundi(11.0 * _scale)
	var left := HORIZONTAL_ALIGNMENT_LEFT
	for room in level.rooms:
		var corners := _get_corners(room.rect) if room.name else PackedVector2Array()
		if corners.is_empty():
			continue
		if room.name == marked_room:
			var accent := _canvas.get_theme_color(&"accent_color", &"Editor")
			_canvas.draw_primitive(corners, [Color(accent, 0.35)], [])
			_canvas.draw_polyline(corners + corners.slice(0, 1), accent, 2.0 * _scale)
		var width := font.get_string_size(room.name, left, -1, size).x
		if width < corners[0].distance_to(corners[1]):
			var pen := (corners[0] + corners[1]) / 2.0 + Vector2(-width / 2.0, size * 0.3)
			_canvas.draw_string_outline(
				font, pen, room.name, left, -1, size, roundi(6 * _scale), INK
			)
			_canvas.draw_string(font, pen, room.name, left, -1, size)


## A key and its doors carry the key's id, which is what the Inspector shows for them.
func _draw_gates() -> void:
	var openers: Dictionary[Array, Array] = {}
	for key in level.keys:
		openers.get_or_add([key.id, -1], []).append(key)
	for switch in level.switches:
		openers.get_or_add([-1, switch.id], []).append(switch)
	var badges: Array[Array] = [[_centre(level.start), "S", Color.WHITE]]
	var joins: Array[Array] = []
	var gates: Array[Array] = [[_centre(level.exit), "E", [level.exit_key, -1]]]
	for door in level.doors:
		var middle := (_centre(door.tiles.front()) + _centre(door.tiles.back())) / 2.0
		if door.kind in Glyphs.GATE_COLORS:
			var forward := _centre(door.tiles[0] + door.direction) - _centre(door.tiles[0])
			badges.append([middle, door.kind, Glyphs.GATE_COLORS[door.kind], forward])
		else:
			var badge := (
				str(door.key) if door.key >= 0 else Glyphs.of_gate(door.kind, door.open_when)
			)
			gates.append([middle, badge, [door.key, door.switch]])
	for gate in gates:
		var own: Array = openers.get(gate[2], [])
		badges.append([gate[0], gate[1], own[0].color if own else Color.WHITE])
		# Any of several small keys opens any of their doors, so a line would say nothing.
		if own.size() == 1:
			joins.append([_centre(own[0].at), gate[0], own[0].color])
	for key in level.keys:
		badges.append([_centre(key.at), str(key.id), key.color])
	for switch in level.switches:
		badges.append([_centre(switch.at), "switch_off", switch.color])
	for join: Array in joins if joins.size() <= MAX_JOINED else []:
		if join[0].is_finite() and join[1].is_finite():
			_canvas.draw_dashed_line(join[0], join[1], join[2], 2.0 * _scale, 5.0 * _scale)
	for badge in badges:
		_draw_badge.callv(badge)


func _shade(tiles: Array[Vector2i]) -> void:
	for tile in tiles:
		var corners := _get_corners(Rect2i(tile, Vector2i.ONE))
		if corners:
			_canvas.draw_primitive(corners, [Color(BAD, 0.4)], [])


## Clockwise from the top left, or none if one is behind the camera.
func _get_corners(area: Rect2) -> PackedVector2Array:
	var corners := PackedVector2Array()
	for corner: Vector2 in [Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN]:
		corners.append(_space.to_screen(area.position + corner * area.size, _camera))
		if not corners[-1].is_finite():
			return PackedVector2Array()
	return corners


## A small place gets a ring. An area is shaded already.
func _draw_problem(index: int) -> void:
	var tiles := problems[index].tiles
	var at := _centre(tiles[-1]) if tiles else Vector2.INF
	if at.is_finite() and tiles.size() <= MAX_RINGED:
		_canvas.draw_circle(at, 13.0 * _scale, BAD, false, 2.0 * _scale, true)
	_draw_badge(at + Vector2(-24.0, 0.0) * _scale, _letter(index), BAD)


## Badges stand above and beside their tile, so as not to hide what is on it.
func _draw_badge(at: Vector2, text: String, color: Color, forward := Vector2.RIGHT) -> void:
	if at.is_finite() and forward.is_finite():
		var aside := Vector2(1.0, -1.0) * minf(_tile_pixels * 0.7, 11.0 * _scale)
		var radius := clampf(_tile_pixels, 6.0 * _scale, 7.5 * _scale)
		Glyphs.draw(_canvas, text, at + aside, radius, color, forward)


func _draw_report() -> void:
	var lines := PackedStringArray()
	for index in mini(problems.size(), MAX_LISTED):
		lines.append("%s:  %s" % [_letter(index), problems[index].message])
	if problems.size() > MAX_LISTED:
		lines.append("…and %d more." % (problems.size() - MAX_LISTED))
	var font := _canvas.get_theme_font(&"main", &"EditorFonts")
	var size := _canvas.get_theme_font_size(&"main_size", &"EditorFonts")
	var margin := Vector2(10.0, 6.0) * _scale
	var width := _canvas.size.x - 80.0 * _scale
	var left := HORIZONTAL_ALIGNMENT_LEFT
	var body := "\n".join(lines)
	var head := font.get_multiline_string_size(headline, left, width, size)
	var rest := font.get_multiline_string_size(body, left, width, size) if body else Vector2.ZERO
	var box := Vector2(maxf(head.x, rest.x), head.y + rest.y) + margin * 2.0
	var corner := Vector2(28.0 * _scale, _canvas.size.y - box.y - 20.0 * _scale)
	var pen := corner + margin + Vector2(0.0, font.get_ascent(size))
	_canvas.draw_rect(Rect2(corner, box), INK)
	_canvas.draw_multiline_string(font, pen, headline, left, width, size, -1, _headline_color)
	_canvas.draw_multiline_string(font, pen + Vector2(0.0, head.y), body, left, width, size)


func _centre(tile: Vector2i) -> Vector2:
	return _space.to_screen(Vector2(tile) + CENTRE, _camera)


static func _letter(index: int) -> String:
	return char(ord("a") + index) if index < MAX_LISTED else "!"
