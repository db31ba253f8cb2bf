class_name Mountain
extends Control
## The mountain from the side, as the cave generator makes it, filling a rectangle of any shape.
## It can show how far a run has climbed, but writes no text.

## Positions from [method get_floor_position] have changed.
signal laid_out

## The share of the height that the mountain would like to fill.
const HEIGHT_SHARE := 0.8
## Pixels always left above the summit. A low rectangle loses the mountain's foot instead.
const HEADROOM := 28.0
## Where the sun is, measured from the summit, at dawn and by day.
const SUN_AT: Array[Vector2] = [Vector2(0, 8), Vector2(84, -22)]

## Where the summit stands, from 0 at the left to 1 at the right.
@export_range(0.0, 1.0) var peak_position := 0.5:
	set(value):
		peak_position = value
		_lay_out()

## It is dawn until a run has reached the summit.
@export var is_day := false:
	set(value):
		is_day = value
		_lay_out()

var _level_size := Vector2.ZERO
var _summit_tile := Vector2.ZERO

@onready var _generator: CaveGenerator = $Generator
@onready var _sky: ShaderMaterial = ($Picture/View/Sky as ColorRect).material
@onready var _rock: ShaderMaterial = ($Picture/View/Rock as ColorRect).material
@onready var _embers: CPUParticles2D = $Embers
@onready var _trail: MountainTrail = $Trail


func _ready() -> void:
	var level := _generator.generate()
	var codes := "".join(level.get_rows()).to_ascii_buffer()
	var tiles := Image.create_from_data(level.size.x, level.size.y, false, Image.FORMAT_R8, codes)
	_rock.set_shader_parameter(&"tiles", ImageTexture.create_from_image(tiles))
	_rock.set_shader_parameter(&"strata", ImageTexture.create_from_image(level.to_image()))
	var first_rock := codes.find("#".unicode_at(0))
	_level_size = level.size
	_summit_tile = Vector2(first_rock % level.size.x, floorf(first_rock / _level_size.x))
	resized.connect(_lay_out)
	_lay_out()


## The ball climbs to [param floor_reached], and a flag marks [param best_floor] unless that is 0.
## [param cause] is the picture of what ended the run.
func show_progress(floor_reached: int, best_floor: int, cause: Texture2D = null) -> void:
	_trail.climb(floor_reached, best_floor, cause)


func show_knight(knight: String) -> void:
	_trail.ball.wear(Knights.of(knight).armour)


## Where a floor lies on the trail, in this control's own space.
func get_floor_position(floor_number: int) -> Vector2:
	return _trail.get_point(floor_number)


func _lay_out() -> void:
	if _level_size == Vector2.ZERO:
		return
	var wanted := minf(size.y * HEIGHT_SHARE, size.x * 1.3)
	var tile_size := maxf(2.0, roundf(wanted / (_level_size.y - _summit_tile.y)))
	var origin := Vector2(
		roundf(size.x * peak_position - _summit_tile.x * tile_size),
		maxf(size.y - _level_size.y * tile_size, HEADROOM - _summit_tile.y * tile_size)
	)
	var summit := origin + _summit_tile * tile_size
	for shader: ShaderMaterial in [_sky, _rock]:
		shader.set_shader_parameter(&"size", size)
	_sky.set_shader_parameter(&"sun_at", summit + SUN_AT[int(is_day)])
	_sky.set_shader_parameter(&"hour", 2.0 if is_day else 1.0)
	_rock.set_shader_parameter(&"daylight", float(is_day))
	_rock.set_shader_parameter(&"summit", summit)
	_rock.set_shader_parameter(&"origin", origin)
	_rock.set_shader_parameter(&"tile_size", tile_size)
	_embers.position = Vector2(summit.x, size.y)
	_embers.emission_rect_extents = Vector2(size.x / 2.0, size.y / 2.0)
	_trail.span(Vector2(summit.x, size.y - 44.0), summit)
	laid_out.emit()
