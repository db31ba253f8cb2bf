class_name PlayerInput
extends CanvasLayer
## Turns keys, pads, the mouse, touch and tilt into one [Steering].
##
## It moves nothing itself, and leaves menus and pausing to the screens.

## Off while a bot steers: nothing is then written, drawn or vibrated.
@export var enabled := true:
	set(value):
		enabled = value
		if is_node_ready():
			_let_go()
## The mouse steers from this node toward the pointer.
@export var ball: Node2D

var steering := Steering.new()

@onready var _mouse: MouseSteering = $Mouse
@onready var _stick: TouchStick = $TouchStick
@onready var _tilt: TiltSteering = $Tilt


func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED or what == NOTIFICATION_UNPAUSED:
		_interrupt()


func _ready() -> void:
	Controls.interrupted.connect(_interrupt)


func _physics_process(delta: float) -> void:
	if enabled:
		# Every device pushes along the screen, and the view of the level may be turned.
		steering.vector = _read(delta).rotated(-get_viewport().canvas_transform.get_rotation())


# Moves and releases are followed here, before a HUD button can swallow them.
func _input(event: InputEvent) -> void:
	if enabled:
		_mouse.follow(event)
		_stick.follow(event)


func _unhandled_input(event: InputEvent) -> void:
	if not enabled:
		return
	_mouse.grab(event)
	_stick.grab(event)
	if event.is_action_pressed(&"interact"):
		_interact()


## Takes the way that the device is held now as level.
func recenter() -> void:
	_tilt.recenter()


func vibrate(strength: float, seconds := 0.1) -> void:
	if enabled:
		Controls.vibrate(strength, seconds)


func _read(delta: float) -> Vector2:
	var tilt := _tilt.read(delta) if Settings.tilt else Vector2.ZERO
	if _stick.is_held():
		# A finger that only taps must not take the steering from the tilt.
		return _stick.read() if _stick.read() else tilt
	if _mouse.is_held() and ball:
		return _mouse.read(ball.get_global_transform_with_canvas().origin)
	# Polling, unlike counting presses, cannot miss a release that came during a pause.
	var push := Input.get_vector(&"steer_left", &"steer_right", &"steer_up", &"steer_down")
	if push == Vector2.ZERO:
		return tilt
	# A curve rather than a factor, so that a key or a full stick always gives full force.
	return push.normalized() * pow(push.length(), 1.0 / Settings.sensitivity)


func _interact() -> void:
	steering.press_interact()


func _interrupt() -> void:
	if enabled and is_node_ready():
		_let_go()


func _let_go() -> void:
	_mouse.release()
	_stick.release()
	_tilt.recenter()
	steering.clear()
