class_name Ledge
extends Gate
## A step down. The ball hops off it, and cannot climb back.

const PICTURE := preload("ledge.png")
const STEP := Rect2(0, 0, 16, 24)
const ARROW := Rect2(16, 0, 16, 24)
## It watches the ball from this many pixels away, so that it is solid in time.
const WATCHES := 20.0
## A ball that has dropped is sent back to this far below it, in pixels.
const LANDING := 24.0

@export_range(0.1, 0.6, 0.01, "suffix:s") var hop_seconds := 0.28
## The least speed with which the ball leaves it.
@export_range(60, 300, 1, "suffix:px/s") var hop_speed := 150.0

var _nod := 0


func _process(_delta: float) -> void:
	var nod := floori(4.0 * (world.tick % Beat.TICKS) / Beat.TICKS)
	if nod != _nod:
		_nod = nod
		queue_redraw()


func _draw() -> void:
	draw_facing_forward()
	for part: Rect2 in [STEP, ARROW]:
		for tile in tiles.size():
			var at := Vector2(tile - tiles.size() / 2.0, -0.5) * Ground.TILE
			at.y += _nod - 12 if part == ARROW else 0
			draw_texture_rect_region(PICTURE, Rect2(at, part.size), part)


func begin() -> void:
	super()
	radius += WATCHES


func gap_to(point: Vector2) -> float:
	return point.distance_to(point.clamp(area.position, area.end)) - WATCHES


## It always bars enemies. Only for a ball above it does its body give way.
func touch(blow: Blow) -> void:
	body_shape.disabled = lets_in(blow.from)
	var ball := world.ball
	if not area.has_point(blow.from):
		return
	# Or a fall could put the ball back above the ledge, with what it did below.
	world.safe_ground = position + ahead * LANDING
	var speed := ball.velocity().dot(ahead)
	if speed < hop_speed - 20.0:
		ball.launch(ball.velocity() + ahead * (hop_speed - speed))
	if not ball.is_airborne():
		ball.jump(hop_seconds)
		tell(&"drop")
