class_name Posts
extends Gate
## A row of posts that a switch raises and lowers. Red ones stand at first, and blue ones after.

const MOVE_SECONDS := 0.25

## From 0, sunk, to 1.
var _height := 0.0

@onready var _row: Node2D = $Row


func _process(delta: float) -> void:
	var height := move_toward(_height, float(is_shut), delta / MOVE_SECONDS)
	if height != _height:
		_show(height)


func begin() -> void:
	super()
	color = Palette.RED if door.open_when else Palette.ICE
	for tile in tiles.size() - 1:
		_row.add_child(_row.get_child(0).duplicate())
	for tile in tiles.size():
		(_row.get_child(tile) as Node2D).position = Ground.centre_of(tiles[tile]) - position
	_show(float(is_shut))


## They never rise under the ball, but wait until it has gone.
func stands_open() -> bool:
	return world.passage.is_open(index) or area.grow(1.0).has_point(world.ball.position)


func act(_ticks: int) -> void:
	if is_shut == stands_open():
		set_shut(not is_shut)


func is_hurrying() -> bool:
	return true


func _show(height: float) -> void:
	_height = height
	for post: Sprite2D in _row.get_children():
		post.frame_coords = Vector2i(roundi(height * (post.hframes - 1)), int(not door.open_when))
