class_name ThemeFitting
## Changes a theme's sizes to suit a screen. Lengths are in logical pixels.

const LETTERING := preload("res://game/1_basics/lettering/lettering.fnt")
const TARGET_DP := 48.0
const DP_PER_INCH := 160.0
## Text grows in these steps with the room that is left between two whole scales.
const TEXT_STEP := 0.25
const MARGINS: Array[StringName] = [
	&"margin_left", &"margin_top", &"margin_right", &"margin_bottom"
]


## [param room] is how many times the smallest view fits across the screen.
static func grow(theme: Theme, room: float, text_scale: float) -> void:
	var growth := maxf(1.0, floorf(room / TEXT_STEP) * TEXT_STEP)
	var factor := growth * text_scale
	for type in theme.get_font_size_type_list():
		for item in theme.get_font_size_list(type):
			theme.set_font_size(item, type, roundi(theme.get_font_size(item, type) * factor))
	theme.set_constant(&"text_percent", &"Label", roundi(factor * 100.0))
	var target := roundi(theme.get_constant(&"target_size", &"Button") * growth)
	theme.set_constant(&"target_size", &"Button", target)


## Rounds the lettering's sizes so that each of its pixels covers whole pixels of the window, of
## which [param scale] make a logical one.
static func keep_lettering_sharp(theme: Theme, scale: float) -> void:
	var step := LETTERING.fixed_size / scale
	for type in theme.get_font_size_type_list():
		if theme.has_font(&"font", type) and theme.get_font(&"font", type) == LETTERING:
			var steps := floorf(theme.get_font_size(&"font_size", type) / step + 0.4)
			theme.set_font_size(&"font_size", type, roundi(maxf(steps, 1.0) * step))


static func keep_targets_touchable(theme: Theme, pixels_per_inch: float) -> void:
	var least := ceili(TARGET_DP * pixels_per_inch / DP_PER_INCH)
	var target := maxi(least, theme.get_constant(&"target_size", &"Button"))
	theme.set_constant(&"target_size", &"Button", target)


## [param cutouts] are covered at the left, top, right and bottom.
static func keep_out_of(theme: Theme, cutouts: Vector4) -> void:
	for side in MARGINS.size():
		var margin := theme.get_constant(MARGINS[side], &"SafeArea") + ceili(cutouts[side])
		theme.set_constant(MARGINS[side], &"SafeArea", margin)
