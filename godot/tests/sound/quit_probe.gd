extends Node
## Quits, paused, with every kind of sound playing. See tests/tests/sound.rs.


func _ready():
	Sound.audible = true
	var rolling = preload("res://game/1_basics/audio/rolling_sound.tscn").instantiate()
	add_child(rolling)
	rolling.speed_ratio = 1.0
	Sound.enter_play()
	for frame in 5:
		await get_tree().process_frame
	Sound.play(&"game_over")
	var players = Sound.find_children("*", "AudioStreamPlayer") + [rolling]
	print("playing: ", players.filter(func(player): return player.playing).size())
	get_tree().paused = true
	get_tree().quit()
