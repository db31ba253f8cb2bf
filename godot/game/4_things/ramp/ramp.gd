class_name Ramp
extends Thing
## Throws a ball that rolls up it clear over the chasm ahead, however slowly it came.

## It looks this many tiles ahead for the far side.
const LONGEST := 8
## In tiles from its middle: the shortest jump, and how far past the last drop the ball comes down.
const SHORTEST := 3
const SPARE := 2

@export_range(150, 400, 1, "suffix:px/s") var speed := 270.0

var heading := Vector2.RIGHT
## Only its first jump pays.
var is_spent := false


## [ChasmStep] stands ramps at the chasms that it digs.
func place(_plot: Plot) -> bool:
	return false


func take_marker(plot: Plot, marker: LevelMarker) -> void:
	var spot := plot.marked_spot(marker)
	position = Vector2(spot) * Ground.TILE
	heading = Fields.to_point(marker.data.get("facing", Fields.plain(marker.facing)))
	# A ball in the air cannot dodge, and the ramp opposite is where it lands.
	plot.keep_clear(Plot.around(spot), 3)
	plot.add(self)


func begin() -> void:
	($Sprite as Node2D).rotation = heading.angle()


func answer_to(blow: Blow) -> Answer:
	var rolls_up := blow.heading.dot(heading) > 0.45 and not blow.is_airborne
	return Answer.JUMPS if rolls_up and blow.missile == null else Answer.NOTHING


func throw_of(_blow: Blow) -> Vector2:
	return heading * speed


func air_seconds() -> float:
	var far_side := SHORTEST
	for along in range(SHORTEST, LONGEST + 1):
		if not world.ground.surface_at(position + heading * (along - 0.5) * Ground.TILE).is_firm:
			far_side = along
	return (reach + (far_side + SPARE) * Ground.TILE) / speed


func touch(blow: Blow) -> void:
	if answer_to(blow) != Answer.JUMPS:
		return
	world.ball.launch(throw_of(blow))
	world.ball.jump(air_seconds())
	tell(&"jump")
	if not is_spent:
		is_spent = true
		tell(&"stunt")


func fields() -> Dictionary:
	return {"heading": JsonShape.list(JsonShape.number(-1, 1), 2, 2), "is_spent": TYPE_BOOL}
