extends "playing_missions_test.gd"


func _init():
	is_3d = true
