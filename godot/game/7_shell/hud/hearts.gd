class_name Hearts
extends HBoxContainer
## A heart for each life. Lost ones, of those that a run starts with, stay as empty outlines.

const FLASH := Color(4.0, 4.0, 4.0)
const FLASH_SECONDS := 0.5

@export var full: Texture2D
@export var empty: Texture2D

var _lives := -1


func show_lives(lives: int, at_start: int) -> void:
	if lives == _lives:
		return
	while get_child_count() < maxi(lives, at_start):
		add_child(get_child(0).duplicate())
	for heart: TextureRect in get_children():
		var index := heart.get_index()
		heart.visible = index < maxi(lives, at_start)
		heart.texture = full if index < lives else empty
		if _lives >= 0 and (index < lives) != (index < _lives):
			create_tween().tween_property(heart, ^"modulate", Color.WHITE, FLASH_SECONDS).from(
				FLASH
			)
	_lives = lives


## Makes the next count appear without a flash, as at the start of a run.
func forget() -> void:
	_lives = -1
