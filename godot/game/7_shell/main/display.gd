class_name Display
extends Node
## Fits the game to the window and applies the settings that change how menus look.
##
## It picks a whole-number scale and tells every screen the rest through the shared theme:
## the text size, the size of a touch target and the safe area.

## The window has gone from wide to upright, or back.
signal turned

## The fewest logical pixels along the window's short and long sides.
const SMALLEST_VIEW := Vector2i(360, 480)
## A wide window may be this low, so that one a little short of a scale, as on a laptop, keeps it.
const LOWEST_WIDE_VIEW := 320

## The theme of every screen, changed in place while this node is in the tree.
@export var theme: Theme
## Laid over the theme for the high-contrast setting.
@export var high_contrast: Theme

var _designed: Theme
var _window_size := Vector2i.ZERO
var _dpi := 96
var _cutouts := Vector4i.ZERO


func _ready() -> void:
	_designed = theme.duplicate()
	get_window().min_size = Vector2i(SMALLEST_VIEW.y, SMALLEST_VIEW.x)
	get_window().size_changed.connect(_measure, CONNECT_DEFERRED)
	Settings.changed.connect(_on_setting_changed)
	_apply_language()
	_measure()


func _exit_tree() -> void:
	theme.merge_with(_designed)


## How many window pixels one logical pixel covers.
static func scale_for(size: Vector2i) -> int:
	if size.x > size.y:
		return maxi(
			1, floori(minf(float(size.x) / SMALLEST_VIEW.y, float(size.y) / LOWEST_WIDE_VIEW))
		)
	return maxi(1, floori(_room_in(size)))


## How many times the smallest view fits across a window.
static func _room_in(size: Vector2i) -> float:
	var by_short_side := float(mini(size.x, size.y)) / SMALLEST_VIEW.x
	var by_long_side := float(maxi(size.x, size.y)) / SMALLEST_VIEW.y
	return minf(by_short_side, by_long_side)


## Lays the game out for a screen of this density, whose notches and system bars cover
## [param cutouts] window pixels at the left, top, right and bottom.
func fit(dpi: int, cutouts: Vector4i) -> void:
	_dpi = dpi
	_cutouts = cutouts
	var before := _window_size
	_window_size = get_window().size
	get_window().content_scale_factor = scale_for(_window_size)
	_apply_theme()
	if before and before.max_axis_index() != _window_size.max_axis_index():
		turned.emit()


func _measure() -> void:
	if not is_inside_tree() or get_window().size == _window_size:
		return
	var cutouts := Vector4i.ZERO
	# On a desktop the "safe area" is the screen less its task bar, which says nothing of a window.
	if OS.has_feature("mobile"):
		var safe := DisplayServer.get_display_safe_area()
		var beyond := get_window().size - safe.end
		# Turning a phone right round moves its notch to the other side with no change of size.
		var side := maxi(safe.position.x, beyond.x)
		cutouts = Vector4i(side, safe.position.y, side, beyond.y).maxi(0)
	fit(DisplayServer.screen_get_dpi(), cutouts)


func _on_setting_changed(setting: StringName) -> void:
	match setting:
		&"language":
			_apply_language()
		&"full_screen":
			_apply_full_screen()
		&"text_scale", &"high_contrast":
			_apply_theme()


func _apply_language() -> void:
	TranslationServer.set_locale(Settings.language if Settings.language else OS.get_locale())


func _apply_full_screen() -> void:
	var is_full := get_window().mode in [Window.MODE_FULLSCREEN, Window.MODE_EXCLUSIVE_FULLSCREEN]
	if not OS.has_feature("mobile") and Settings.full_screen != is_full:
		get_window().mode = Window.MODE_FULLSCREEN if Settings.full_screen else Window.MODE_WINDOWED


func _apply_theme() -> void:
	var scale := float(scale_for(_window_size))
	var fitted: Theme = _designed.duplicate()
	if Settings.high_contrast:
		fitted.merge_with(high_contrast)
	ThemeFitting.grow(fitted, _room_in(_window_size) / scale, Settings.text_scale)
	ThemeFitting.keep_lettering_sharp(fitted, scale)
	ThemeFitting.keep_targets_touchable(fitted, _dpi / scale)
	ThemeFitting.keep_out_of(fitted, Vector4(_cutouts) / scale)
	theme.merge_with(fitted)
