class_name Door
extends StaticBody2D
## A locked door across a way. [Doors] opens it.

## It opens this many pixels before the ball would touch it, so that the ball keeps its speed.
const OPENS_FROM := Ball.RADIUS + 10.0
const TOUCHED_FROM := Ball.RADIUS + 1.0

var key: LevelKey
var area: Rect2
var reach := 0.0

var _across := false

@onready var look: DoorLook = $Look


func _ready() -> void:
	var shape: RectangleShape2D = ($Shape as CollisionShape2D).shape
	shape.size = area.size
	if key:
		look.show_door(key.id, key.color, roundi(area.get_area() / Ground.TILE ** 2), _across)


func fit(door: LevelDoor, door_key: LevelKey) -> void:
	key = door_key
	area = Ground.area_of(door)
	position = area.get_center()
	reach = area.size.length() / 2.0 + OPENS_FROM
	_across = door.facing.y != 0


func distance_to(point: Vector2) -> float:
	return point.distance_to(point.clamp(area.position, area.end))


func open(animate: bool) -> void:
	collision_layer = 0
	collision_mask = 0
	look.open(animate)
