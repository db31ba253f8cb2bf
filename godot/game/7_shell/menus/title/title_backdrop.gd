class_name TitleBackdrop
extends Control
## The mountain behind the title, with a hole burnt in it through which the bot is seen playing.

## The bot's run starts over after this floor, before levels grow slow to build.
const LAST_FLOOR := 8
## It begins between these floors, which have more to show than the first.
const FIRST_FLOORS := Vector2i(2, 5)
## The hole as a share of a wide screen and of an upright one.
const WIDE_HOLE := Rect2(0.545, 0.5, 0.41, 0.47)
const UPRIGHT_HOLE := Rect2(0.14, 0.345, 0.72, 0.2)
## The share of an upright screen's height that the mountain has; the menu is below it.
const UPRIGHT_MOUNTAIN := 0.64

@onready var demo: Play = %Demo
@onready var _mountain: Mountain = %Mountain
@onready var _scrim: Control = %Scrim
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
	options.first_floor = randi_range(FIRST_FLOORS.x, FIRST_FLOORS.y)
	demo.start(options)


func _on_floor_started() -> void:
	if visible and demo.run.floor_number > LAST_FLOOR:
		_restart()


func _arrange() -> void:
	var upright := size.y > size.x
	var share := UPRIGHT_HOLE if upright else WIDE_HOLE
	_scrim.visible = not upright
	_mountain.anchor_bottom = UPRIGHT_MOUNTAIN if upright else 1.0
	_mountain.offset_bottom = 0.0
	_hole.position = (share.position * size).floor()
	_hole.size = (share.size * size).floor()
	_mountain.peak_position = share.get_center().x
