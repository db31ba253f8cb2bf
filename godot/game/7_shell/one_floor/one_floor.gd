extends Node2D
## Plays one floor alone, again and again. Choose it on the Preview node, then press F6.

@export var play_scene: PackedScene

@onready var _preview: FloorPreview = $Preview


func _ready() -> void:
	var play: Play = play_scene.instantiate()
	add_child(play)
	play.climb = _preview.course
	play.failed.connect(push_error)
	play.floor_finished.connect(_replay.bind(play).unbind(1), CONNECT_DEFERRED)
	($Hud as Hud).watch(play, true)
	Sound.enter_play()
	_replay(play)


func _replay(play: Play) -> void:
	var options := RunOptions.new()
	options.seed = _preview.run_seed
	options.first_floor = _preview.floor_number
	play.start(options)
