class_name Hearts
extends HBoxContainer
## A heart for each life. Lost ones, of the first three, stay as empty outlines.

const ALWAYS_SHOWN := 3
const FLASH := Color(4.0, 4.0, 4.0)
const FLASH_SECONDS := 0.5

@export var full: Texture2D
@export var empty: Texture2D

var _lives := -1


func show_lives(lives: int) -> void:
	if lives == _lives:
		return
	for heart: TextureRect in get_children():
		var index := heart.get_index()
		heart.visible = index < maxi(lives, ALWAYS_SHOWN)
		heart.texture = full if index < lives else empty
		if _lives >= 0 and (index < lives) != (index < _lives):
			create_tween().tween_property(heart, ^"modulate", Color.WHITE, FLASH_SECONDS).from(
				FLASH
			)
	_lives = lives


## Makes the next count appear without a flash, as at the start of a run.
func forget() -> void:
	_lives = -1
