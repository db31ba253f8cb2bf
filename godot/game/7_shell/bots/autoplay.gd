class_name Autoplay
extends Node
## Lets a [RouteBot] play a run, prints a JSON line for each level, and quits.
##
## The exit status is 0 once [member levels] are cleared, and 1 at game over.

## 0 plays until game over.
var levels := 0
## One of [constant BotSkill.NAMES].
var skill := "expert"

var _cleared := 0


func run(play: Play, options: RunOptions) -> void:
	play.bot = RouteBot.new(skill)
	play.floor_finished.connect(_on_floor_finished)
	play.failed.connect(_on_failed)
	play.start(options)


func _on_floor_finished(report: Dictionary) -> void:
	print(JSON.stringify(report, "", false))
	_cleared += int(report.cleared)
	if not report.cleared:
		get_tree().quit(1)
	elif _cleared == levels:
		get_tree().quit(0)


func _on_failed(reason: String) -> void:
	printerr("A floor could not be generated: ", reason)
	get_tree().quit(1)
