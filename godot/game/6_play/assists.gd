class_name Assists
extends Node
## Applies the settings that change play, as soon as they change. A bot always plays without them.

@export var play: Play
@export var low_inertia_tuning: BallTuning

## True while a setting makes the game easier, which marks the run's score.
var in_use := false

var _normal_tuning: BallTuning
var _flame_tuning: FlameTuning
var _speed := 1.0
var _engine_speed := 1.0


func _ready() -> void:
	Settings.changed.connect(_on_setting_changed)


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_PAUSED, NOTIFICATION_EXIT_TREE:
			_set_engine_speed(1.0)
		NOTIFICATION_UNPAUSED:
			_set_engine_speed(_speed)


func apply() -> void:
	var helped := play.bot == null and play.can_save()
	in_use = helped and Settings.is_assisted()
	if _normal_tuning == null:
		_normal_tuning = play.ball.tuning
		_flame_tuning = play.ball.flame_tuning
	var tuning := low_inertia_tuning if helped and Settings.low_inertia else _normal_tuning
	play.ball.tuning = play.build.tuned(tuning, "ball")
	play.ball.flame_tuning = play.build.tuned(_flame_tuning, "flame")
	_speed = Settings.game_speed if helped else 1.0
	_set_engine_speed(_speed if can_process() else 1.0)
	if play.can_save():
		var clock := Settings.clock if helped else Settings.Clock.NORMAL
		var factor := play.run.rules.longer_clock if clock == Settings.Clock.LONGER else 1.0
		play.run.clock.set_stretch(roundi(factor * 100.0))
		play.run.clock.stopped = clock == Settings.Clock.NONE


## Ticks come less often but stay as long in game time, so slow play follows the same rules.
func _set_engine_speed(speed: float) -> void:
	if speed == _engine_speed:
		return
	_engine_speed = speed
	Engine.physics_ticks_per_second = Ticks.of(speed)
	Engine.time_scale = Ticks.to_seconds(Engine.physics_ticks_per_second)


func _on_setting_changed(setting: StringName) -> void:
	apply()
	if setting == &"high_contrast" and play.level:
		play.stage.paint(play.stratum())
