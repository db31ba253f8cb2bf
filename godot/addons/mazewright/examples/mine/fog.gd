extends Sprite2D
## Fog of war: a picture with one pixel for each tile, stretched over the level.

const UNKNOWN := Color(0.03, 0.03, 0.06)
const REMEMBERED := Color(UNKNOWN, 0.68)

## How many tiles far the player sees.
@export var radius := 9

var _image: Image
var _in_sight: Array[Vector2i] = []


func cover(level: GeneratedLevel, tile_size: Vector2) -> void:
	_image = Image.create_empty(level.size.x, level.size.y, false, Image.FORMAT_RGBA8)
	_image.fill(UNKNOWN)
	_in_sight = []
	texture = ImageTexture.create_from_image(_image)
	scale = tile_size


func look_from(level: GeneratedLevel, eye: Vector2i) -> void:
	for tile in _in_sight:
		_image.set_pixelv(tile, REMEMBERED)
	_in_sight = level.get_visible_tiles(eye, radius)
	for tile in _in_sight:
		var dimness := pow(eye.distance_to(tile) / radius, 2.0)
		_image.set_pixelv(tile, Color(UNKNOWN, REMEMBERED.a * minf(dimness, 1.0)))
	(texture as ImageTexture).update(_image)
