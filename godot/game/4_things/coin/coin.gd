class_name Coin
extends Thing
## Lies in rows and arcs that a rolling ball can sweep up in one go.

const SHORTEST := 3
const LONGEST := 7
const MARGIN := Vector2(7, 7)

## How far a trail in the open turns from one coin to the next.
@export_range(0, 45, 1, "degrees") var curve := 16.0


## Lays a whole trail.
func place(plot: Plot) -> bool:
	var spot := plot.pick_spot()
	if not plot.is_free(Plot.around(spot)):
		return false
	var heading := Vector2(plot.long_axis(spot)).angle() + plot.random.randi_range(0, 1) * PI
	var turn := 0.0
	if plot.is_open(Plot.around(spot).grow(2)):
		heading = plot.random.randf() * TAU
		turn = deg_to_rad(curve) * (plot.random.randi_range(0, 1) * 2 - 1)
	var at := Vector2(spot) * Ground.TILE
	var trail: Array[Vector2] = []
	while trail.size() < LONGEST and plot.is_free(_tiles_under(at)):
		trail.append(at.round())
		at += Vector2.from_angle(heading) * Ground.TILE
		heading += turn
	if trail.size() < SHORTEST:
		return false
	for point in trail:
		position = point
		plot.keep_clear(_tiles_under(point))
		plot.add(self)
	return true


func begin() -> void:
	var sprite: AnimatedSprite2D = $Sprite
	var frames := sprite.sprite_frames.get_frame_count(sprite.animation)
	# Out of step, or a whole trail would vanish at once when edge-on.
	sprite.frame = posmod(int((position.x + position.y) / Ground.TILE), frames)


func answer_to(_blow: Blow) -> Answer:
	return Answer.GIVES


func touch(_blow: Blow) -> void:
	tell(&"coin")
	world.remove(self)


func _tiles_under(at: Vector2) -> Rect2i:
	var first := Ground.tile_at(at - MARGIN)
	return Rect2i(first, Ground.tile_at(at + MARGIN) - first + Vector2i.ONE)
