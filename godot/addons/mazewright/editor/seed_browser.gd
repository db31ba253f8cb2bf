@tool
extends EditorDock
## Shows a page of seeds as thumbnails with their metrics. A click gives the generator that seed.

const PAGE_SIZE := 24
const THUMBNAIL_SIZE := 104
## Measuring a larger level would stall the editor.
const MOST_TILES_MEASURED := 300 * 300

## The generator whose settings are shown. A copy of it does the work, on a thread.
var generator: Node:
	set = _set_generator

var _first_seed := 0
var _worker: Node
var _settings := []

@onready var list: ItemList = %List


func _ready() -> void:
	list.fixed_icon_size = (
		Vector2i.ONE * roundi(THUMBNAIL_SIZE * EditorInterface.get_editor_scale())
	)
	list.fixed_column_width = roundi(list.fixed_icon_size.x * 1.05)


func _process(_delta: float) -> void:
	if not is_visible_in_tree() or not is_instance_valid(generator):
		return
	if get_settings(generator) != _settings:
		_start_page()
	var index: int = generator.seed - _first_seed
	if index < 0 or index >= list.item_count:
		list.deselect_all()
	elif not list.is_selected(index):
		list.select(index)


func turn_page(pages: int) -> void:
	_first_seed += pages * PAGE_SIZE
	_settings = []


func pick(index: int) -> void:
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action("Pick Seed", UndoRedo.MERGE_DISABLE, generator)
	history.add_do_property(generator, &"seed", _first_seed + index)
	history.add_undo_property(generator, &"seed", generator.seed)
	history.commit_action()


func _set_generator(value: Node) -> void:
	if value and is_instance_valid(generator) and value == generator:
		return
	generator = value
	_first_seed = value.seed - posmod(value.seed, PAGE_SIZE) if value else 0
	_settings = []
	_stop()
	%Status.text = "Select a generator to browse its seeds."


func _stop() -> void:
	list.clear()
	if _worker:
		_worker.cancel()
		_worker.queue_free()
		_worker = null


func _start_page() -> void:
	_stop()
	_settings = get_settings(generator)
	_worker = generator.duplicate(DUPLICATE_SCRIPTS)
	_worker.generated.connect(_add_level)
	_worker.failed.connect(_add_failure)
	add_child(_worker)
	%Status.text = "Seeds %d to %d" % [_first_seed, _first_seed + PAGE_SIZE - 1]
	_ask_for_next()


func _ask_for_next() -> void:
	if list.item_count < PAGE_SIZE:
		_worker.seed = _first_seed + list.item_count
		_worker.generate_async()


func _add_level(level: GeneratedLevel) -> void:
	var is_small := level.size.x * level.size.y <= MOST_TILES_MEASURED
	var metrics := level.get_metrics() if is_small else {}
	var caption := "Seed %d" % level.seed
	if metrics:
		caption += "\nSteps: %d\nDead ends: %d" % [metrics.solution_length, metrics.dead_ends]
	var index := list.add_item(caption, _make_thumbnail(level))
	var lines := PackedStringArray()
	for metric: String in metrics:
		lines.append("%s: %s" % [metric.capitalize(), String.num(metrics[metric], 2)])
	list.set_item_tooltip(index, "\n".join(lines))
	_ask_for_next()


func _add_failure(reason: String) -> void:
	var warning := get_theme_icon(&"NodeWarning", &"EditorIcons")
	var index := list.add_item("Seed %d\nNo level" % _worker.seed, warning, false)
	list.set_item_tooltip(index, reason)
	%Status.text = reason
	_ask_for_next()


func _make_thumbnail(level: GeneratedLevel) -> Texture2D:
	var zoom := list.fixed_icon_size.x / float(maxi(level.size.x, level.size.y))
	var image := level.to_image(ceili(zoom))
	var fitted := Vector2i(Vector2(level.size) * zoom).maxi(1)
	image.resize(fitted.x, fitted.y, Image.INTERPOLATE_TRILINEAR)
	return ImageTexture.create_from_image(image)


## Every stored value but the seed, those of hand-made rooms and of a mission included.
static func get_settings(value: Variant) -> Variant:
	if value is Array:
		return value.map(get_settings)
	if value is MazewrightMission:
		# The Inspector adds an empty entry first, and such a mission has no text.
		var is_whole: bool = (
			value.rooms.all(is_instance_valid) and value.links.all(is_instance_valid)
		)
		return value.to_json() if is_whole else ""
	if value is not Node and value is not RoomTemplate:
		return value
	var settings := [value.get_watched_values()] if value.has_method(&"get_watched_values") else []
	for property: Dictionary in value.get_property_list():
		if property.usage & PROPERTY_USAGE_STORAGE and property.name != "seed":
			settings.append(get_settings(value.get(property.name)))
	return settings
