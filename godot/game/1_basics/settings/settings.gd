extends Node
## The player's preferences, as the `Settings` autoload.
##
## It only holds values and says when they change. Each feature applies its own,
## and [Storage] keeps every exported property between runs.

signal changed(setting: StringName)

enum Clock { NORMAL, LONGER, NONE }

## The empty code follows the system.
const LANGUAGES: Array[String] = ["", "en", "uk", "ru", "fr"]

@export_group("Sound")
@export_range(0.0, 1.0, 0.05) var master_volume := 1.0:
	set(value):
		master_volume = value
		changed.emit(&"master_volume")
@export_range(0.0, 1.0, 0.05) var music_volume := 0.8:
	set(value):
		music_volume = value
		changed.emit(&"music_volume")
@export_range(0.0, 1.0, 0.05) var effects_volume := 1.0:
	set(value):
		effects_volume = value
		changed.emit(&"effects_volume")

@export_group("Display")
@export var full_screen := false:
	set(value):
		full_screen = value
		changed.emit(&"full_screen")
@export_range(0.0, 1.0, 0.25) var shake := 1.0:
	set(value):
		shake = value
		changed.emit(&"shake")
@export var flashes := true:
	set(value):
		flashes = value
		changed.emit(&"flashes")
@export var high_contrast := false:
	set(value):
		high_contrast = value
		changed.emit(&"high_contrast")
@export_range(1.0, 1.5, 0.25) var text_scale := 1.0:
	set(value):
		text_scale = value
		changed.emit(&"text_scale")
## One of LANGUAGES.
@export var language := "":
	set(value):
		language = value
		changed.emit(&"language")

@export_group("Controls")
## How little of a stick, drag or tilt steers at full force.
@export_range(0.5, 2.0, 0.1) var sensitivity := 1.0:
	set(value):
		sensitivity = value
		changed.emit(&"sensitivity")
@export var tilt := false:
	set(value):
		tilt = value
		changed.emit(&"tilt")
@export var vibration := true:
	set(value):
		vibration = value
		changed.emit(&"vibration")
## Keys and buttons as [Bindings] writes them. Empty means the project's input map.
@export var bindings := {}:
	set(value):
		bindings = value
		changed.emit(&"bindings")

@export_group("Game")
@export var adaptation := true:
	set(value):
		adaptation = value
		changed.emit(&"adaptation")
@export var ghost := true:
	set(value):
		ghost = value
		changed.emit(&"ghost")

@export_group("Assists")
@export_range(0.5, 1.0, 0.1) var game_speed := 1.0:
	set(value):
		game_speed = value
		changed.emit(&"game_speed")
@export var clock := Clock.NORMAL:
	set(value):
		clock = value
		changed.emit(&"clock")
@export var low_inertia := false:
	set(value):
		low_inertia = value
		changed.emit(&"low_inertia")


## Whether the game is easier than normal, so that its scores are marked.
func is_assisted() -> bool:
	return game_speed < 0.999 or clock != Clock.NORMAL or low_inertia


func reset() -> void:
	var defaults: Node = get_script().new()
	for setting in names():
		if get(setting) != defaults.get(setting):
			set(setting, defaults.get(setting))
	defaults.free()


func names() -> Array[StringName]:
	var found: Array[StringName] = []
	for property in _exports():
		found.append(property.name)
	return found


## The least value, greatest value and step of a setting that is a number.
func limits(setting: StringName) -> Vector3:
	for property in _exports():
		if property.name == setting and property.hint == PROPERTY_HINT_RANGE:
			var parts: PackedFloat64Array = property.hint_string.split_floats(",")
			return Vector3(parts[0], parts[1], parts[2])
	push_error("The setting '%s' has no range." % setting)
	return Vector3.ZERO


func _exports() -> Array[Dictionary]:
	const EXPORTED := PROPERTY_USAGE_SCRIPT_VARIABLE | PROPERTY_USAGE_STORAGE
	return get_property_list().filter(
		func(property: Dictionary) -> bool: return property.usage & EXPORTED == EXPORTED
	)
