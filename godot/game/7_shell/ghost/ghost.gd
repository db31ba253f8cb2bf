class_name Ghost
extends Node2D
## Records the player's path, and rolls the best run on the same seed beside it.
## It is a child of [Play], touches nothing, and leaves files to [Storage].

var recording := GhostRun.new()

var _play: Play
var _rival: GhostRun
## The level that the rival was last checked against, and whether its path fits it.
var _level: GeneratedLevel
var _fits := false


func _ready() -> void:
	($Look as BallLook).ghost = true
	hide()


## Follows [param play]. A run that is continued goes on with what was [param recorded] of it.
func watch(play: Play, rival: GhostRun, recorded: GhostRun = null) -> void:
	if not _play:
		play.floor_started.connect(_show_rival)
		play.between_floors.connect(hide)
		play.ticked.connect(_on_ticked)
	_play = play
	_rival = rival
	_level = null
	recording = recorded if recorded else GhostRun.new()
	_show_rival()


func _on_ticked() -> void:
	if _play.run.is_at_forge:
		return
	recording.record(_play.run.floor_number, _seconds(), _play.ball.position)
	_show_rival()


func _show_rival() -> void:
	var racing: bool = _rival != null and Settings.ghost and _play.level != null
	if racing and _level != _play.level:
		_level = _play.level
		_fits = _rival.fits(_play.run.floor_number, _level)
	racing = racing and _fits and not _play.run.is_at_forge
	if not racing or not _rival.covers(_play.run.floor_number, _seconds()):
		hide()
		return
	var next := _rival.position_at(_play.run.floor_number, _seconds())
	var jumped := not visible or position.distance_to(next) > GhostRun.JUMP
	position = next
	show()
	if jumped:
		reset_physics_interpolation()


func _seconds() -> float:
	return Ticks.to_seconds(_play.run.floor_ticks)
