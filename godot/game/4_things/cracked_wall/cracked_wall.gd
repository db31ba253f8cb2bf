class_name CrackedWall
extends Thing
## Wall that a lit ball or a flying enemy breaks. [CrackStep] digs the shortcut that it hides.

const PICTURE := preload("cracked_wall.png")
const STONES := Rect2(0, 0, 16, 16)
const SEAMS := Rect2(16, 0, 16, 16)
## It breaks this many pixels before it would be touched, so that the ball keeps its speed.
const BREAKS_EARLY := 7.0

## In tiles.
var size := Vector2i(2, 1)


func _draw() -> void:
	var tint := world.wall_color.lightened(0.15) if world else color
	for part: Rect2 in [STONES, SEAMS]:
		for tile in barred_tiles():
			var at := Rect2(Vector2(tile) * Ground.TILE - position, part.size)
			draw_texture_rect_region(PICTURE, at, part, tint if part == STONES else Color.WHITE)


func place(_plot: Plot) -> bool:
	return false


## Each of its tiles has a marker, and the first says how large it is.
func take_marker(plot: Plot, marker: LevelMarker) -> void:
	if marker.data.has("size"):
		size = Fields.to_tile(marker.data.size)
		position = (Vector2(marker.at) + Vector2(size) / 2.0) * Ground.TILE
		plot.add(self)


func begin() -> void:
	color = world.wall_color
	radius = _area().size.length() / 2.0 + BREAKS_EARLY
	(($Body/Shape as CollisionShape2D).shape as RectangleShape2D).size = _area().size


func gap_to(point: Vector2) -> float:
	var area := _area()
	return point.distance_to(point.clamp(area.position, area.end)) - BREAKS_EARLY


func answer_to(blow: Blow) -> Answer:
	return Answer.FALLS if blow.is_fiery or blow.missile else Answer.NOTHING


func touch(blow: Blow) -> void:
	if answer_to(blow) == Answer.FALLS:
		tell(&"smash")
		world.remove(self)


func barred_tiles() -> Array[Vector2i]:
	return Ground.tiles_in(Rect2i(Ground.tile_at(_area().position + Vector2.ONE), size))


func fields() -> Dictionary:
	return {"size": JsonShape.list(JsonShape.whole(1, 16), 2, 2)}


func _area() -> Rect2:
	var pixels := Vector2(size) * Ground.TILE
	return Rect2(position - pixels / 2.0, pixels)
