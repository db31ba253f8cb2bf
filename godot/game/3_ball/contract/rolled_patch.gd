class_name RolledPatch
extends Patch
## A ground that is seen and heard as the ball rolls over it.

## It tells [code]wade[/code] once in this many ticks while the ball is faster than this, in px/s.
const WADE_TICKS := 30
const WADE_SPEED := 60.0

var _reach := 0.0
var _oval := Rect2()


## With [code]oval[/code] in its data, it covers only the oval within the marker's size.
func take_marker(plot: Plot, marker: LevelMarker) -> void:
	var size := Fields.to_point(marker.data.get("size", [2, 2]))
	_oval = Rect2(marker.at, size) if option_of(marker, "oval") else Rect2()
	super(plot, marker)


## Trims it to its oval. A random one also keeps a tile away from another of its kind, since their
## edges would meet in a seam.
func settle(plot: Plot) -> bool:
	for tile: Vector2i in tiles.keys() if _oval.has_area() else []:
		var offset := (Vector2(tile) + Vector2(0.5, 0.5) - _oval.get_center()) / _oval.size
		if offset.length() > 0.53:
			tiles.erase(tile)
	for tile: Vector2i in tiles.keys() if plot.placing_kind else []:
		for side in Ground.SIDES:
			if plot.ground.surfaces.get(tile + side) == states[0]:
				tiles.erase(tile)
	return not tiles.is_empty() and super(plot)


func begin() -> void:
	super()
	var own_tile := position / Ground.TILE - Vector2(0.5, 0.5)
	for tile in tiles:
		_reach = maxf(_reach, (own_tile.distance_to(tile) + 1.0) * Ground.TILE)


func gap_to(point: Vector2) -> float:
	return 0.0 if tiles.has(Ground.tile_at(point)) else INF


func touch(blow: Blow) -> void:
	var is_due := world.tick % WADE_TICKS == 0 and blow.speed > WADE_SPEED
	if is_due and not blow.is_airborne and state_at(Ground.tile_at(blow.from)) == 0:
		tell_at(&"wade", blow.from)


func _get_reach() -> float:
	return _reach
