class_name BoostStrip
extends Thing
## Hurls the ball along its arrows. It lets a ball that comes against them pass, so it bars no way.

## Tiles of the route that must run straight on from it.
const STRAIGHT := 6
const RESTS_FOR := 40

@export_range(200, 600, 1, "suffix:px/s") var speed := 430.0

var heading := Vector2.RIGHT
var ready_at := 0


func place(plot: Plot) -> bool:
	var step := plot.pick_step()
	if step + STRAIGHT >= plot.route().size():
		return false
	var spot := plot.spot_for(plot.route()[step])
	var ahead := plot.route()[step + STRAIGHT] - plot.route()[step]
	var along := ahead.abs().max_axis_index()
	var toward := Vector2i.ZERO
	toward[along] = signi(ahead[along])
	if absi(ahead[along]) < STRAIGHT - 1 or plot.straight(spot, toward).y < STRAIGHT:
		return false
	position = Vector2(spot) * Ground.TILE
	heading = toward
	return plot.claim(Plot.around(spot), 1) and plot.add(self)


func take_marker(plot: Plot, marker: LevelMarker) -> void:
	heading = marker.facing if plot.ground.set_pieces else Vector2i.RIGHT
	super(plot, marker)


func begin() -> void:
	($Sprite as Node2D).rotation = heading.angle()


func touch(blow: Blow) -> void:
	if world.tick < ready_at or blow.heading.dot(heading) < 0.3:
		return
	ready_at = world.tick + RESTS_FOR
	world.ball.launch(heading * speed)
	tell(&"boost")


func fields() -> Dictionary:
	return {"heading": Fields.point(), "ready_at": Fields.count()}
