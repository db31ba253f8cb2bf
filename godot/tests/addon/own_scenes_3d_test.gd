extends "own_scenes_test.gd"


func _init():
	is_3d = true
