extends "storage_case.gd"
## Storage together with a real Play.

const PLAY = preload("res://game/6_play/play.tscn")


## An internal child, so that it outlives a restart of the storage.
func new_play(bot = null) -> Play:
	var play = PLAY.instantiate()
	play.bot = bot
	add_child(play, false, INTERNAL_MODE_BACK)
	return play


func roll(play, ticks):
	while play.run.floor_ticks < ticks:
		await physics_ticks(1)
