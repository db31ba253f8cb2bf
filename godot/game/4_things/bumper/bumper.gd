class_name Bumper
extends Thing
## Throws back whatever rolls or flies into it, and the ball faster than it can roll.

## The spots two tiles from its own, in order round it.
const ROUND: Array[Vector2i] = [
	Vector2i(2, 0),
	Vector2i(2, 2),
	Vector2i(0, 2),
	Vector2i(-2, 2),
	Vector2i(-2, 0),
	Vector2i(-2, -2),
	Vector2i(0, -2),
	Vector2i(2, -2)
]
## Where there is room, two more make a triangle with it.
const PARTNERS: Array[Vector2i] = [Vector2i(5, 0), Vector2i(2, 4)]
## It looks this far, in pixels, for something to throw at.
const AIM_RANGE := 230.0
## What leaves it faster than this, in px/s, has been thrown already.
const LEAVING := 100.0

@export_range(200, 600, 1, "suffix:px/s") var speed := 420.0
## A throw veers by up to this much toward something that it can fell.
@export_range(0, 60, 1, "degrees") var aim_help := 28.0

## Only its first hit pays.
var is_spent := false

@onready var _sprite: AnimatedSprite2D = $Sprite


func place(plot: Plot) -> bool:
	var spot := plot.pick_spot()
	if not _stand(plot, spot):
		return false
	var turn := Vector2i(plot.random.randi() % 2, plot.random.randi() % 2) * 2 - Vector2i.ONE
	for offset in PARTNERS:
		if plot.ground.is_clear(position, Vector2(spot + offset * turn) * Ground.TILE):
			_stand(plot, spot + offset * turn)
	return true


func take_marker(plot: Plot, marker: LevelMarker) -> void:
	position = Vector2(plot.marked_spot(marker)) * Ground.TILE
	plot.keep_clear(Plot.around(plot.marked_spot(marker)))
	plot.add(self)


func begin() -> void:
	_rest()
	_sprite.animation_finished.connect(_rest)


func answer_to(blow: Blow) -> Answer:
	var is_leaving := blow.heading.dot(blow.from - position) > 0.0 and blow.speed > LEAVING
	return Answer.NOTHING if is_leaving or blow.is_airborne else Answer.BOUNCES


## Halfway between a mirror's bounce and straight out, so that no touch is a mere graze.
func throw_of(blow: Blow) -> Vector2:
	var out := position.direction_to(blow.from) if blow.from != position else Vector2.UP
	var mirrored := blow.heading.bounce(out) if blow.heading.dot(out) < 0.0 else blow.heading
	var heading := _helped((mirrored + out).normalized(), out, blow)
	return heading * (blow.speed if blow.missile else speed)


func touch(blow: Blow) -> void:
	if answer_to(blow) != Answer.BOUNCES:
		return
	if blow.missile == null:
		world.ball.bounce(throw_of(blow))
	elif blow.missile is Enemy and blow.speed > 0.0:
		(blow.missile as Enemy).rebound(throw_of(blow))
	_sprite.stop()
	_sprite.play(&"struck")
	tell(&"bounce")
	if not is_spent:
		is_spent = true
		tell(&"stunt")


func fields() -> Dictionary:
	return {"is_spent": TYPE_BOOL}


func _rest() -> void:
	_sprite.play(&"spent" if is_spent else &"ready")


## The heading, turned a little toward a target that the throw can fell if there is one.
func _helped(heading: Vector2, out: Vector2, blow: Blow) -> Vector2:
	var best := heading
	var least := deg_to_rad(aim_help)
	for other in world.targets_near(position, AIM_RANGE):
		var toward := blow.from.direction_to(other.position)
		var half_width := atan2(other.radius, blow.from.distance_to(other.position))
		var turn := absf(heading.angle_to(toward)) - half_width
		if turn >= least or toward.dot(out) < 0.2:
			continue
		var thrown := Blow.made(blow.from, toward, blow.is_fiery, blow.missile)
		thrown.is_rebound = true
		thrown.after = blow.after
		if other.answer_to(thrown) == Answer.FALLS:
			if world.ground.is_clear(blow.from, other.position):
				best = toward
				least = turn
	return best


## It stands only where the ball can roll round it, and would throw nothing straight into a pit.
func _stand(plot: Plot, spot: Vector2i) -> bool:
	if not plot.is_free(Plot.around(spot)):
		return false
	var arcs := 0
	var open := 0
	for index in ROUND.size():
		var is_open := plot.is_open(Plot.around(spot + ROUND[index]))
		open += int(is_open)
		arcs += int(is_open and not plot.is_open(Plot.around(spot + ROUND[index - 1])))
	if arcs > 1 or open < 3:
		return false
	if plot.ground.surfaces.keys().any(Plot.around(spot).grow(5).has_point):
		return false
	position = Vector2(spot) * Ground.TILE
	plot.keep_clear(Plot.around(spot).grow(2))
	return plot.add(self)
