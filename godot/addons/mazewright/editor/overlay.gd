@tool
extends RefCounted
## Draws over the editor's view: the solution, key-to-door links, markers and a check's marks.

const BakedLevel := preload("baked_level.gd")
const TileSpace := preload("tile_space.gd")

const GOOD := Color("7ee787")
const BAD := Color("ff5f5f")
const DOUBTFUL := Color("ffca5f")
const INK := Color(0.06, 0.06, 0.09, 0.85)
const CENTRE := Vector2(0.5, 0.5)
const MAX_LISTED := 8
const MAX_RINGED := 4
const MAX_MARKERS := 2000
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
## Those that the builder has no scene for, and that would not show at all.
var markers: Array[LevelMarker] = []

var _headline_color := GOOD
var _space: TileSpace
var _canvas: Control
var _camera: Camera3D
var _scale := EditorInterface.get_editor_scale()


func clear() -> void:
	_show(null, null)


func show_preview(builder: Node) -> void:
	_show(builder.level, TileSpace.new(builder, builder))
	for marker: LevelMarker in level.markers.slice(0, MAX_MARKERS) if level else []:
		if marker.kind in SIGNS and not builder.marker_scenes.get(marker.kind):
			markers.append(marker)
	var generator: Node = builder.get_generator()
	if not level and generator:
		headline = generator.last_error
		_headline_color = BAD


func show_check(baked: BakedLevel) -> void:
	_show(baked.level, baked.space)
	problems = baked.find_problems()
	if solution.is_empty():
		headline = "This level cannot be won."
		_headline_color = BAD
	elif problems:
		headline = "This level can be won, but it has faults."
		_headline_color = DOUBTFUL
	else:
		headline = "This level can be won, in %d steps." % (solution.size() - 1)
		_headline_color = GOOD


## `camera` is null in the 2D view.
func draw(canvas: Control, camera: Camera3D) -> void:
	_canvas = canvas
	_camera = camera
	if _space and is_instance_valid(_space.anchor) and _space.anchor.is_visible_in_tree():
		for problem in problems:
			_shade(problem.tiles)
		if level and shows_solution:
			_draw_markers()
			_draw_solution()
			_draw_links()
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
	var size := roundi(12.0 * _scale)
	for marker in markers:
		var pen := _centre(marker.at) + Vector2(-20.0, 4.5) * _scale
		if pen.is_finite():
			var look := SIGNS[marker.kind]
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
	_draw_badge(_centre(level.start), "S", Color.WHITE)
	var exit_key := level.get_key(level.exit_key)
	_draw_badge(_centre(level.exit), "E", exit_key.color if exit_key else Color.WHITE)


## A key and its doors carry the key's id, which is what the Inspector shows for them.
func _draw_links() -> void:
	var locks: Dictionary[int, Array] = {}
	for door in level.doors:
		var middle := (_centre(door.tiles.front()) + _centre(door.tiles.back())) / 2.0
		locks.get_or_add(door.key, []).append(middle)
	locks.get_or_add(level.exit_key, []).append(_centre(level.exit))
	for key in level.keys:
		var from := _centre(key.at)
		for to: Vector2 in locks.get(key.id, []):
			if from.is_finite() and to.is_finite():
				_canvas.draw_dashed_line(from, to, key.color, 2.0 * _scale, 5.0 * _scale)
			if to != _centre(level.exit):
				_draw_badge(to, str(key.id), key.color)
		_draw_badge(from, str(key.id), key.color)


func _shade(tiles: Array[Vector2i]) -> void:
	for tile in tiles:
		var corners := PackedVector2Array()
		for corner: Vector2 in [Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN]:
			corners.append(_space.to_screen(Vector2(tile) + corner, _camera))
		if Array(corners).all(func(corner: Vector2) -> bool: return corner.is_finite()):
			_canvas.draw_primitive(corners, [Color(BAD, 0.4)], [])


## A small place gets a ring. An area is shaded already.
func _draw_problem(index: int) -> void:
	var tiles := problems[index].tiles
	var at := _centre(tiles[-1]) if tiles else Vector2.INF
	if at.is_finite() and tiles.size() <= MAX_RINGED:
		_canvas.draw_circle(at, 13.0 * _scale, BAD, false, 2.0 * _scale, true)
	_draw_badge(at + Vector2(-24.0, 0.0) * _scale, _letter(index), BAD)


## Badges stand above and beside their tile, so as not to hide what is on it.
func _draw_badge(at: Vector2, text: String, color: Color) -> void:
	if not at.is_finite():
		return
	var centre := at + Vector2(11.0, -11.0) * _scale
	var font := _canvas.get_theme_font(&"bold", &"EditorFonts")
	var size := roundi(11.0 * _scale)
	_canvas.draw_circle(centre, 9.0 * _scale, INK, true, -1.0, true)
	_canvas.draw_circle(centre, 7.5 * _scale, color, true, -1.0, true)
	var baseline := centre + Vector2(-20.0, 4.0) * _scale
	_canvas.draw_string(font, baseline, text, HORIZONTAL_ALIGNMENT_CENTER, 40.0 * _scale, size, INK)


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
