class_name KeyLook
extends Node2D
## The picture of a key, whose bow has the shape and colour of its doors' emblem.

const KEYS := preload("res://game/1_basics/keys/keys.png")
const SHAPES := 12
const KEY_SIZE := Vector2(16, 22)
const FIRST_EMBLEM := Rect2(0, 20, 13, 13)
const BOBS_PER_SECOND := 0.7

var _time := 0.0

@onready var _sprite: Sprite2D = $Sprite
@onready var _glow: Sprite2D = $Glow


## The key with this [param id], in white.
static func get_icon(id: int) -> Texture2D:
	var icon := AtlasTexture.new()
	icon.atlas = KEYS
	icon.region = Rect2(Vector2(posmod(id, SHAPES) * KEY_SIZE.x, 0), KEY_SIZE)
	return icon


static func get_emblem_region(id: int) -> Rect2:
	var shift := Vector2(posmod(id, SHAPES) * FIRST_EMBLEM.size.x, 0)
	return Rect2(FIRST_EMBLEM.position + shift, FIRST_EMBLEM.size)


func _process(delta: float) -> void:
	_time += delta
	_sprite.offset.y = roundf(1.6 * sin(_time * TAU * BOBS_PER_SECOND)) - 2.0


func show_key(id: int, color: Color) -> void:
	_sprite.frame = posmod(id, SHAPES)
	_sprite.self_modulate = color.lightened(0.15)
	_glow.self_modulate = color
