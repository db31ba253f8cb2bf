class_name TitleBackdrop
extends Control
## The mountain behind the title, with a hole burnt in it through which the bot is seen playing.

## The bot's run starts over after this floor, and begins on any floor up to it.
const LAST_FLOOR := 8
## The hole as a share of a wide screen and of an upright one.
const WIDE_HOLE := Rect2(0.47, 0.4, 0.53, 0.6)
const UPRIGHT_HOLE := Rect2(0.04, 0.31, 0.92, 0.3)

@onready var demo: Play = %Demo
@onready var _mountain: Mountain = %Mountain
@onready var _hole: SubViewportContainer = %Hole


func _ready() -> void:
	demo.bot = RouteBot.new()
	demo.run_ended.connect(_restart.unbind(1))
	demo.floor_started.connect(_on_floor_started, CONNECT_DEFERRED)
	resized.connect(_arrange)
	_arrange()


func start() -> void:
	show()
	process_mode = PROCESS_MODE_INHERIT
	_restart()


func stop() -> void:
	demo.stop()
	hide()
	process_mode = PROCESS_MODE_DISABLED


func _restart() -> void:
	var options := NewRun.fresh(Run.Mode.CLIMB)
	options.first_floor = randi_range(2, 5)
	demo.start(options)


func _on_floor_started() -> void:
	if visible and demo.run.floor_number > LAST_FLOOR:
		_restart()


func _arrange() -> void:
	var share := UPRIGHT_HOLE if size.y > size.x else WIDE_HOLE
	_hole.position = (share.position * size).floor()
	_hole.size = (share.size * size).floor()
	_mountain.peak_position = share.get_center().x
