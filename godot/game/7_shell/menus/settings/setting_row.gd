class_name SettingRow
extends MarginContainer
## One setting: a switch, a slider or a list of choices, by the kind of its value.
##
## The whole row is one stop for the focus, and left and right change the value.

## A click or a touch is about to change the value.
signal pointed_at

## A finger that has moved this far is either dragging the slider or scrolling the page.
const DRAG_PIXELS := 6.0
## The room for a value, and for the percentage beside a slider, in heights of the font.
const VALUE_WIDTH := 9.0
const PERCENT_WIDTH := 3.0

## The property of [code]Settings[/code].
@export var setting := &""
@export var text := ""
## For a list of choices: the label of each value.
@export var choices: Dictionary = {}
@export var on_picture: Texture2D
@export var off_picture: Texture2D

var _is_switch := false
## Where a finger came down on the slider, until it lifts or turns out to be scrolling.
var _touched := Vector2.INF
var _dragging := false

@onready var button: Button = %Button
@onready var _switch: TextureRect = %Switch
@onready var _slider: HSlider = %Slider
@onready var _value: Label = %Value


func _ready() -> void:
	(%Name as Label).text = text
	_is_switch = Settings.get(setting) is bool
	_switch.visible = _is_switch
	(%Stepper as Control).visible = not _is_switch
	_slider.visible = not _is_switch and choices.is_empty()
	if _slider.visible:
		var limits: Vector3 = Settings.limits(setting)
		_slider.set_block_signals(true)
		_slider.min_value = snappedf(limits.x, 0.01)
		_slider.max_value = snappedf(limits.y, 0.01)
		_slider.step = snappedf(limits.z, 0.01)
		_slider.set_block_signals(false)
	Settings.changed.connect(_refresh.unbind(1))
	Controls.device_changed.connect(_refresh)
	_value.size_flags_horizontal = SIZE_FILL if _slider.visible else SIZE_EXPAND_FILL
	_value.theme_changed.connect(_reserve_room, CONNECT_DEFERRED)
	_reserve_room()
	_refresh()


## Moves the value one step; a list of choices goes round.
func step(direction: int) -> void:
	if _is_switch:
		_change(not Settings.get(setting))
	elif choices:
		var values := choices.keys()
		_change(values[posmod(values.find(Settings.get(setting)) + direction, values.size())])
	else:
		_slider.value += direction * _slider.step


func _change(value: Variant) -> void:
	if Controls.device in [Controls.Device.MOUSE, Controls.Device.TOUCH]:
		pointed_at.emit()
	Settings.set(setting, value)
	Sound.play(&"menu_adjust")


## Keeps the arrows still while the value between them changes.
func _reserve_room() -> void:
	var font_size := get_theme_font_size(&"font_size", &"Label")
	(%Middle as Control).custom_minimum_size.x = font_size * VALUE_WIDTH
	_value.custom_minimum_size.x = font_size * PERCENT_WIDTH


func _refresh() -> void:
	var value: Variant = Settings.get(setting)
	if _is_switch:
		_switch.texture = on_picture if value else off_picture
	elif choices:
		_value.text = choices.get(value, "")
	else:
		_slider.set_value_no_signal(value)
		_value.text = "%d%%" % roundi(value * 100.0)
		# The slider would take a finger that is scrolling the page, so the row follows it instead.
		var touch: bool = Controls.device == Controls.Device.TOUCH
		_slider.mouse_filter = MOUSE_FILTER_IGNORE if touch else MOUSE_FILTER_STOP


func _on_button_pressed() -> void:
	if not _slider.visible:
		step(1)


func _follow_finger(event: InputEventMouse) -> void:
	var track := _slider.get_global_rect()
	var at := button.global_position + event.position
	if event is InputEventMouseButton and event.is_pressed():
		var on_track := at.x >= track.position.x - DRAG_PIXELS and at.x <= track.end.x + DRAG_PIXELS
		_touched = at if on_track else Vector2.INF
		_dragging = false
		return
	if _touched.is_finite() and not _dragging and at.distance_to(_touched) > DRAG_PIXELS:
		_dragging = (at - _touched).abs().max_axis_index() == Vector2.AXIS_X
		_touched = _touched if _dragging else Vector2.INF
	var lifted := event is InputEventMouseButton
	if _touched.is_finite() and (_dragging or lifted):
		_slider.ratio = (at.x - track.position.x) / track.size.x
		if lifted:
			_touched = Vector2.INF
		else:
			button.accept_event()


func _on_button_input(event: InputEvent) -> void:
	if event is InputEventMouse and _slider.visible and Controls.device == Controls.Device.TOUCH:
		_follow_finger(event)
	for direction: int in [-1, 1]:
		if event.is_action_pressed(&"ui_left" if direction < 0 else &"ui_right", not _is_switch):
			step(direction)
			button.accept_event()
