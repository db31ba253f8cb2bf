class_name LayoutAudit
extends RefCounted
## Finds what is cut off, overlapping, outside the safe area or too small to touch.

const SLACK := 0.5

var faults: PackedStringArray = []

var _root: Node
var _safe: Rect2
var _least_target: float


func _init(root: Node, shape: Array):
	_root = root
	var scale = root.get_window().content_scale_factor
	var cutouts = Vector4(shape[2]) / scale
	var view = Rect2(Vector2.ZERO, Vector2(shape[0]) / scale)
	_safe = view.grow_individual(-cutouts.x, -cutouts.y, -cutouts.z, -cutouts.w)
	_least_target = 48.0 * shape[1] / 160.0 / scale
	var parts = root.find_children("*", "Control", true, false).filter(_is_content)
	var seen = {}
	for part in parts:
		_check_alone(part)
		var rect = _seen_rect(part).grow(-SLACK)
		if not rect.has_area():
			continue
		for other in seen:
			if rect.intersects(seen[other]) and not _lies_on(part, other):
				_note(part, "overlaps %s" % root.get_path_to(other))
		seen[part] = rect


func _is_content(part: Control) -> bool:
	var drawn = part is Label or part is Button or part is LineEdit or part is TextureRect
	var scenery = part.find_parent("Mountain") != null
	return (
		(drawn or part is Slider or part is Minimap) and part.is_visible_in_tree() and not scenery
	)


## A row's contents are meant to lie on the button that fills the row.
func _lies_on(part: Control, other: Control) -> bool:
	var is_backing = other.theme_type_variation == &"RowButton" or other.get_parent() is RelicCard
	return is_backing and other.get_parent().is_ancestor_of(part)


func _seen_rect(part: Control) -> Rect2:
	var scroll = part.find_parent("Scroll")
	var rect = part.get_global_rect()
	return rect.intersection(scroll.get_global_rect()) if scroll else rect


func _check_alone(part: Control):
	var rect = part.get_global_rect()
	var scroll = part.find_parent("Scroll")
	if scroll:
		var frame = scroll.get_global_rect()
		if rect.position.x < frame.position.x - SLACK or rect.end.x > frame.end.x + SLACK:
			_note(part, "is wider than its scroll")
		if part is Button and frame.size.y < rect.size.y - SLACK:
			_note(part, "is taller than its scroll")
		var needed = part.has_focus() or _root is TitleScreen or _root is PauseScreen
		if needed and not frame.grow(SLACK).encloses(rect):
			_note(part, "is scrolled out of view")
		rect = frame
	if not _safe.grow(SLACK).encloses(rect):
		_note(part, "leaves the safe area: %s" % rect)
	var is_target = part is Button or part is LineEdit
	if is_target and minf(part.size.x, part.size.y) < _least_target - 0.01:
		_note(part, "is under 48 dp: %s" % part.size)
	if part is Label and part.get_visible_line_count() < part.get_line_count():
		_note(part, "hides a line")
	if (part is Label or part is Button) and part.autowrap_mode != TextServer.AUTOWRAP_OFF:
		_check_words_fit(part)


func _check_words_fit(part: Control):
	if part.auto_translate_mode == Node.AUTO_TRANSLATE_MODE_DISABLED:
		return
	var font = part.get_theme_font(&"font")
	var font_size = part.get_theme_font_size(&"font_size")
	var room = part.size.x - part.get_theme_stylebox(&"normal").get_minimum_size().x
	for word in part.atr(part.text).replace("\n", " ").split(" "):
		if font.get_string_size(word, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x > room + 1.0:
			_note(part, "breaks the word %s" % word)


func _note(part: Control, fault: String):
	faults.append("%s %s" % [_root.get_path_to(part), fault])
