class_name Secret
extends Gate
## A stretch of wall with gold in its cracks, which gives way to any touch. The floor paints the
## wall itself, over each gate that is hidden and shut.

const PICTURE := preload("secret.png")
const CRACK := Rect2(0, 0, 16, 16)
const RUBBLE := Rect2(16, 0, 16, 16)

var is_found := false

@onready var _twinkle: Node2D = $Twinkle


func _draw() -> void:
	if is_shut:
		draw_texture_rect_region(PICTURE, Rect2(-CRACK.size / 2.0, CRACK.size), CRACK)
		return
	for tile in tiles:
		var at := Rect2(Vector2(tile) * Ground.TILE - position, RUBBLE.size)
		draw_texture_rect_region(PICTURE, at, RUBBLE, world.wall_color)


func begin() -> void:
	super()
	color = world.wall_color
	_twinkle.visible = is_shut


func stands_open() -> bool:
	return is_found


## A ball that only rolls by leaves it be.
func gap_to(point: Vector2) -> float:
	var is_coming := absf(world.ball.velocity().normalized().dot(ahead)) > 0.5
	return super(point) + (0.0 if is_coming else OPENS_EARLY - TOUCHED_EARLY)


func on_opened() -> void:
	is_found = true
	_twinkle.hide()
	tell(&"secret")


func is_saved() -> bool:
	return true


func fields() -> Dictionary:
	return {"index": Fields.count(), "is_found": TYPE_BOOL}


func fault(ground: Ground) -> String:
	var doors := ground.level.doors
	var is_known := index < doors.size() and doors[index].kind == &"secret"
	return super(ground) if is_known else "is no secret door of the level"
