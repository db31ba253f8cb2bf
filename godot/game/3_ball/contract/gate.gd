class_name Gate
extends Thing
## One of the level's doors, of any kind. The addon's passage says whom it lets through.
##
## Its scene has a rectangle at [code]Body/Shape[/code], which stops the ball while it is shut.

## It opens this many pixels before the ball would touch it, so that the ball keeps its speed.
const OPENS_EARLY := 10.0
const TOUCHED_EARLY := 1.0
## It rattles again only once the ball has been away for this many ticks.
const FORGETS_AFTER := 20

## Whether it looks like wall. A bot that doesn't know the floor then rolls past it.
@export var is_hidden := false

## Its place in the level's list of doors.
var index := 0
var door: LevelDoor
var tiles: Array[Vector2i] = []
## In pixels.
var area := Rect2()
## The way forward through it.
var ahead := Vector2.DOWN
var is_shut := true

var _refused_at := -FORGETS_AFTER

@onready var body_shape: CollisionShape2D = $Body/Shape


## Only the level knows where one may stand.
func place(_plot: Plot) -> bool:
	return false


func begin() -> void:
	door = world.ground.level.doors[index]
	tiles = door.tiles
	area = Ground.area_of(door)
	ahead = door.direction if door.direction else -door.facing
	position = area.get_center()
	radius = area.size.length() / 2.0 + OPENS_EARLY
	(body_shape.shape as RectangleShape2D).size = area.size
	set_shut(not stands_open())


## Whether it is open as the floor begins or is restored.
func stands_open() -> bool:
	return index in world.passage.to_dictionary().opened


## Whether a ball at this point would cross it forward.
func is_before(point: Vector2) -> bool:
	return (point - position).dot(ahead) < Ground.TILE / 2.0


func lets_in(from: Vector2) -> bool:
	return world.passage.can_cross(index, is_before(from))


func gap_to(point: Vector2) -> float:
	var early := OPENS_EARLY if lets_in(point) else TOUCHED_EARLY
	return point.distance_to(point.clamp(area.position, area.end)) - early


func answer_to(blow: Blow) -> Answer:
	return Answer.FALLS if is_shut and lets_in(blow.from) else Answer.NOTHING


func touch(blow: Blow) -> void:
	if not is_shut:
		return
	if world.passage.cross(index, is_before(blow.from)):
		set_shut(false)
		on_opened()
		return
	if world.tick - _refused_at >= FORGETS_AFTER:
		on_refused()
	_refused_at = world.tick


func on_opened() -> void:
	pass


func on_refused() -> void:
	tell(&"locked")


func set_shut(shut: bool) -> void:
	is_shut = shut
	body_shape.disabled = not shut
	world.ground.set_barred(tiles, shut)
	queue_redraw()


func barred_tiles() -> Array[Vector2i]:
	return tiles if is_shut else super()


func map_mark() -> String:
	return kind if is_shut else ""


func hint_places() -> Array[Vector2]:
	return super() if is_shut else ([] as Array[Vector2])


func is_saved() -> bool:
	return false


## Turns its drawing so that forward is down, and its tiles run from left to right.
func draw_facing_forward(shift := Vector2.ZERO) -> void:
	draw_set_transform(shift, Vector2.DOWN.angle_to(ahead))
