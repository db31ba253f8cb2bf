@tool
class_name RoomProp
extends Marker2D
## Marks where a thing stands in a hand-made room: on a corner of the tiles, or over a rectangle.
##
## The props under a ground are further parts of that ground.

## Where the room's key, switch, start or exit goes, if it has one.
const PRIZE := "prize"
const WAYS: Array[Vector2] = [Vector2.RIGHT, Vector2.DOWN, Vector2.LEFT, Vector2.UP]

## A folder of the things' layer, or "prize".
@export var kind := "slime":
	set(value):
		kind = value
		_read_options()
		_refresh()
## Tiles to the right and down, for what covers some. Zero for what stands on a point.
@export var size := Vector2i.ZERO:
	set(value):
		size = value
		_refresh()
@export_enum("Right", "Down", "Left", "Up") var facing := 0:
	set(value):
		facing = value
		_refresh()
## For an enemy, the tiles that it walks along its facing, and back.
@export_range(0, 16) var patrol := 0:
	set(value):
		patrol = value
		_refresh()
## The [member Thing.marker_options] that were set. The Inspector shows each as a property.
@export_storage var data: Dictionary[String, int] = {}:
	set(value):
		data = value
		_refresh()

var _icon: Texture2D
var _options := {}


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		set_notify_local_transform(true)
		_read_options()
	elif what == NOTIFICATION_LOCAL_TRANSFORM_CHANGED:
		_refresh()


func _validate_property(property: Dictionary) -> void:
	if property.name == "kind" and Engine.is_editor_hint():
		property.hint = PROPERTY_HINT_ENUM
		property.hint_string = ",".join([PRIZE] + ThingKinds.names())


func _get_property_list() -> Array[Dictionary]:
	var properties: Array[Dictionary] = []
	for option: String in _options:
		var type := typeof(_options[option])
		properties.append({"name": option, "type": type, "usage": PROPERTY_USAGE_EDITOR})
	return properties


func _get(property: StringName) -> Variant:
	var default: Variant = _options.get(property)
	return null if default == null else type_convert(data.get(property, default), typeof(default))


func _set(property: StringName, value: Variant) -> bool:
	if _options.has(property):
		data[property] = int(value)
		_refresh()
	return _options.has(property)


## Draws it on the nearest corner, which is where it will be.
func _draw() -> void:
	var area := Rect2(position.snappedf(Ground.TILE) - position, Vector2(size) * Ground.TILE)
	var middle := area.get_center()
	var tint := Color.from_hsv(kind.hash() % 97 / 97.0, 0.6, 1.0)
	draw_rect(area, Color(tint, 0.3))
	draw_rect(area, tint, false)
	draw_line(middle, middle + WAYS[facing] * Ground.TILE * maxf(0.75, patrol), tint)
	var path := "%s%s/icon.png" % [ThingKinds.FOLDER, "key" if kind == PRIZE else kind]
	_icon = load(path) if ResourceLoader.exists(path) else null
	if _icon:
		draw_texture(_icon, middle - _icon.get_size() / 2.0)
	var beat: int = get(&"beat") if _options.has("beat") else -1
	var label := str(beat) if beat >= 0 else "" if _icon else kind
	var font := ThemeDB.fallback_font
	draw_string(font, middle + Vector2(9, -2), label, HORIZONTAL_ALIGNMENT_LEFT, -1, 8, tint)


func _get_configuration_warnings() -> PackedStringArray:
	return [problem()] if problem() else []


## Why the game would leave it out, or "".
func problem() -> String:
	var known := ThingKinds.names() + [PRIZE]
	if kind not in known:
		return FloorKind.unknown_name(kind, "a kind of thing", known)
	var whole := get_parent() as RoomProp
	var is_part := whole and whole.kind == kind and size.x * size.y > 0
	if (whole if is_part else self).get_parent() != owner:
		return "Move it right under the room's root. Only a further part of a ground goes deeper."
	return "" if is_part or _is_on_floor() else "Move it onto the floor."


func _is_on_floor() -> bool:
	var layer := get_node_or_null(^"../Tiles") as TileMapLayer
	if layer == null:
		return false
	var cell := Vector2i(((position - layer.position) / Ground.TILE).round())
	var painted := layer.get_cell_tile_data(cell)
	return painted != null and painted.terrain != 0


## The game reads its rooms outside the tree, and so never pays for this.
func _read_options() -> void:
	_options = {}
	if is_inside_tree() and kind in ThingKinds.names():
		var thing := ThingKinds.create(kind)
		_options = thing.marker_options
		thing.free()
	notify_property_list_changed()


func _refresh() -> void:
	if is_inside_tree():
		queue_redraw()
		update_configuration_warnings()
