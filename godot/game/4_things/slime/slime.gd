class_name Slime
extends Enemy
## Comes in packs that patrol in step: a file in a corridor, and a rack of pins in the open.

## Pixels between two of a pack.
const GAP := 19.0
const RACK_ROOM := 2
const RACK_STROLL := 20.0

@export_range(1, 4) var rack_rows := 3
@export_range(1, 4) var longest_file := 3


func place(plot: Plot) -> bool:
	var spot := plot.pick_spot()
	if plot.claim(Plot.around(spot).grow(RACK_ROOM)):
		return _rack(plot, Vector2(spot) * Ground.TILE)
	# In the open it would rather look on, for room for a rack.
	if plot.is_open(Plot.around(spot).grow(1)) and plot.random.randf() < 0.75:
		return false
	var patrol := plot.claim_patrol(spot)
	if patrol.is_empty():
		return false
	var step := patrol[0].direction_to(patrol[1]) * GAP
	var count := clampi(ceili(patrol[0].distance_to(patrol[1]) / GAP), 1, longest_file)
	for index in count:
		post(plot, patrol[0] + step * index, patrol[1] - step * (count - 1 - index))
	return true


## A triangle that points at the start.
func _rack(plot: Plot, middle: Vector2) -> bool:
	var away := Ground.centre_of(plot.ground.level.start).direction_to(middle)
	var stroll := away.orthogonal() * RACK_STROLL / 2.0
	for row in rack_rows:
		for pin in row + 1:
			var offset := (
				away * (row - rack_rows * 0.6 + 0.5) + away.orthogonal() * (pin - row / 2.0)
			)
			var at := middle + offset * GAP
			post(plot, (at - stroll).round(), (at + stroll).round())
	return true
