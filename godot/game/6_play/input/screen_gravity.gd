class_name ScreenGravity
extends Node
## Gravity in the screen's axes, which Godot 4.6 promises but does not always give.
##
## On iOS it asks a window that no longer exists how it is turned, and so always assumes portrait.
## On Android it looks again only when the configuration changes, which a half turn does not do.
## A system turns the screen so that gravity points to its foot, and that tells which way it went.

enum Axes { SCREEN, ALWAYS_PORTRAIT, MISS_HALF_TURNS }

## A reading weaker than this, in m/s², is no reading.
const SILENT := 1.0
## The screen's foot or head must be lowered this many degrees to tell which is which.
const CLEAR_DEGREES := 10.0
## iOS tells of no half turn, but it has made one when the head is lowered this far.
const STEEP_DEGREES := 40.0
const POLL_SECONDS := 0.1

var axes: Axes = {"iOS": Axes.ALWAYS_PORTRAIT, "Android": Axes.MISS_HALF_TURNS}.get(
	OS.get_name(), Axes.SCREEN
)
## Returns how many quarter turns Android has given the screen.
var display_rotation := _android_rotation

## From the engine's axes to the screen's.
var _turn := 0.0
## Whether [member _turn] may be a half turn off.
var _is_in_doubt := false
var _quarters := -1


func _ready() -> void:
	# The phone may be turned in a menu too.
	var timer := Timer.new()
	timer.process_mode = PROCESS_MODE_ALWAYS
	timer.timeout.connect(follow_screen)
	add_child(timer)
	if axes != Axes.SCREEN:
		timer.start(POLL_SECONDS)


## Zero if the sensors are silent.
func read() -> Vector3:
	var reading := Input.get_gravity()
	if reading.length() < SILENT:
		# Cheap phones have only this sensor.
		reading = Input.get_accelerometer()
	if reading.length() < SILENT or not reading.is_finite():
		return Vector3.ZERO
	return reading.rotated(Vector3.BACK, _turn)


func follow_screen() -> void:
	if axes == Axes.MISS_HALF_TURNS:
		_follow_android()
	elif axes == Axes.ALWAYS_PORTRAIT:
		_follow_ios()
	var head_lowered := rad_to_deg(asin(read().normalized().y))
	var is_steep := axes == Axes.ALWAYS_PORTRAIT and _turns_over() and head_lowered > STEEP_DEGREES
	if is_steep or (_is_in_doubt and absf(head_lowered) > CLEAR_DEGREES):
		_turn = fposmod(_turn + (PI if head_lowered > 0.0 else 0.0), TAU)
		_is_in_doubt = false


func _follow_android() -> void:
	var quarters: int = display_rotation.call()
	if quarters != _quarters:
		_is_in_doubt = _quarters >= 0 and absi(quarters - _quarters) == 2
		_turn = _turn + PI if _is_in_doubt else 0.0
		_quarters = quarters


func _follow_ios() -> void:
	var quarters := int(get_window().size.x > get_window().size.y)
	if quarters != _quarters:
		_quarters = quarters
		_turn = quarters * PI / 2.0
		_is_in_doubt = _turns_over()


## An upright iPhone does not follow a half turn.
func _turns_over() -> bool:
	return _quarters == 1 or OS.get_model_name().begins_with("iPad")


static func _android_rotation() -> int:
	var activity: Object = Engine.get_singleton(&"AndroidRuntime").getActivity()
	return activity.getWindowManager().getDefaultDisplay().getRotation()
