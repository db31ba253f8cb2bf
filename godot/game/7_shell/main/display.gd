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
## A wide view may be this low, so that a laptop's window that is a little too low for a scale does
## not drop to the one below.
const LOWEST_WIDE_VIEW := 320
## An enlarged window leaves room for its title bar.
const MOST_OF_SCREEN := 0.9
## In a phone's browser, a whole scale must be at least this share of the scale that would fit.
const LEAST_FILL := 0.8
const ORDINARY_DPI := 96.0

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
	if Browser.page:
		Browser.page.onFullScreen(Browser.callback(&"full_screen", _on_page_full_screen))
	else:
		get_window().min_size = Vector2i(SMALLEST_VIEW.y, SMALLEST_VIEW.x)
		_enlarge_window()
	get_window().size_changed.connect(_measure, CONNECT_DEFERRED)
	Settings.changed.connect(_on_setting_changed)
	_apply_language()
	_measure()


func _input(event: InputEvent) -> void:
	# A page may fill the screen only just after a touch or a key, so not at the start.
	if Browser.page and Settings.full_screen and event.is_released():
		_apply_full_screen()


func _exit_tree() -> void:
	theme.merge_with(_designed)


## How many window pixels one logical pixel covers.
static func scale_for(size: Vector2i) -> int:
	if size.x > size.y:
		return maxi(
			1, floori(minf(float(size.x) / SMALLEST_VIEW.y, float(size.y) / LOWEST_WIDE_VIEW))
		)
	return maxi(1, floori(_room_in(size)))


## The size at which to open a window that was [param designed] for a screen of ordinary density.
static func opening_size(designed: Vector2i, density: float, room: Vector2i) -> Vector2i:
	var fitting := Vector2(room) * MOST_OF_SCREEN / Vector2(designed)
	return Vector2i(designed * maxf(1.0, minf(density, minf(fitting.x, fitting.y))))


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
	get_window().content_scale_factor = _scale()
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
	var dpi := DisplayServer.screen_get_dpi()
	if Browser.page and Host.is_phone():
		# A browser counts 96 of its pixels to the inch, but on a phone each is one dp.
		dpi = roundi(DisplayServer.screen_get_scale() * ThemeFitting.DP_PER_INCH)
	fit(dpi, cutouts)


## A whole number, except on a page that is too small for the smallest view, or on which a phone's
## browser bars leave just too little for the next scale.
func _scale() -> float:
	var is_wide := _window_size.x > _window_size.y
	var least := Vector2i(SMALLEST_VIEW.y, LOWEST_WIDE_VIEW) if is_wide else SMALLEST_VIEW
	var room := Vector2(_window_size) / Vector2(least)
	var share := minf(room.x, room.y)
	var whole := float(scale_for(_window_size))
	if not Browser.page or share == 0.0:
		return whole
	return share if share < 1.0 or (Host.is_phone() and whole < share * LEAST_FILL) else whole


## Godot counts a window in the screen's own pixels, of which a Retina screen has twice as many.
func _enlarge_window() -> void:
	var window := get_window()
	var density := DisplayServer.screen_get_max_scale()
	if OS.get_name() == "Windows":
		density = DisplayServer.screen_get_dpi() / ORDINARY_DPI
	var designed := Vector2i(
		ProjectSettings.get_setting("display/window/size/window_width_override"),
		ProjectSettings.get_setting("display/window/size/window_height_override")
	)
	var is_as_opened := window.size == designed and window.mode == Window.MODE_WINDOWED
	if density > 1.0 and is_as_opened and not Engine.is_embedded_in_editor():
		window.size = opening_size(designed, density, DisplayServer.screen_get_usable_rect().size)
		window.move_to_center()


## The player may leave full screen by the browser's own means. Its Esc never reaches the game.
func _on_page_full_screen(is_full: bool) -> void:
	Settings.full_screen = is_full
	if not is_full:
		Controls.interrupt()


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
	if Browser.page and Settings.full_screen and not Browser.page.wasJustUsed():
		return
	var is_full := get_window().mode in [Window.MODE_FULLSCREEN, Window.MODE_EXCLUSIVE_FULLSCREEN]
	if Host.can_choose_full_screen() and Settings.full_screen != is_full:
		get_window().mode = Window.MODE_FULLSCREEN if Settings.full_screen else Window.MODE_WINDOWED


func _apply_theme() -> void:
	var scale := _scale()
	var fitted: Theme = _designed.duplicate()
	if Settings.high_contrast:
		fitted.merge_with(high_contrast)
	ThemeFitting.grow(fitted, _room_in(_window_size) / scale, Settings.text_scale)
	ThemeFitting.keep_lettering_sharp(fitted, scale)
	ThemeFitting.keep_targets_touchable(fitted, _dpi / scale)
	ThemeFitting.keep_out_of(fitted, Vector4(_cutouts) / scale)
	theme.merge_with(fitted)
