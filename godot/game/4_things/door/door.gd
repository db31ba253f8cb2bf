class_name Door
extends Thing
## One of the level's doors. The addon's passage says whether it lets the ball through.

## It opens this many pixels before the ball would touch it, so that the ball keeps its speed.
const OPENS_EARLY := 10.0
const TOUCHED_EARLY := 1.0
## A ball that has been away for this many ticks is refused anew.
const FORGETS_AFTER := 20

## In the level's doors.
var index := 0
var is_shut := true

var _area: Rect2
var _refused_at := -FORGETS_AFTER

@onready var _look: DoorLook = $Look
@onready var _shape: CollisionShape2D = $Body/Shape


func begin() -> void:
	var level := world.ground.level
	var door := level.doors[index]
	_area = Ground.area_of(door)
	position = _area.get_center()
	radius = _area.size.length() / 2.0 + OPENS_EARLY
	color = level.get_key(door.key).color
	(_shape.shape as RectangleShape2D).size = _area.size
	_look.show_door(door.key, color, door.tiles.size(), door.facing.y != 0)
	if index in world.passage.to_dictionary().opened:
		_open(false)


func gap_to(point: Vector2) -> float:
	var early := OPENS_EARLY if world.passage.can_cross(index) else TOUCHED_EARLY
	return point.distance_to(point.clamp(_area.position, _area.end)) - early


func answer_to(_blow: Blow) -> Answer:
	return Answer.FALLS if is_shut and world.passage.can_cross(index) else Answer.NOTHING


func touch(_blow: Blow) -> void:
	if not is_shut:
		return
	if world.passage.cross(index):
		world.ground.set_barred(barred_tiles(), false)
		_open(true)
		tell(&"door_open")
		return
	if world.tick - _refused_at >= FORGETS_AFTER:
		_look.refuse()
		tell(&"locked")
	_refused_at = world.tick


func barred_tiles() -> Array[Vector2i]:
	return world.ground.level.doors[index].tiles if is_shut else super()


func map_mark() -> String:
	return "door" if is_shut else ""


func hint_places() -> Array[Vector2]:
	return super() if is_shut else ([] as Array[Vector2])


func is_saved() -> bool:
	return false


func _open(animate: bool) -> void:
	is_shut = false
	_shape.disabled = true
	_look.open(animate)
