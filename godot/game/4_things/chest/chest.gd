class_name Chest
extends Thing
## Opens at a bump or the action button, and tells what it held.

const CONTENTS: Array[String] = ["coins", "time", "shield", "key"]
## Chests without the key draw from this list.
const LOOT: Array[String] = ["coins", "coins", "coins", "coins", "time", "time", "shield"]

## The action button works from here: a tile of floor between ball and chest, but never a wall.
@export_range(14, 30, 0.5, "suffix:px") var use_reach := 30.0

var holds := "coins"
var is_open := false

@onready var _sprite: AnimatedSprite2D = $Sprite


## It needs a marker, since only the generator knows where a solid thing blocks no way.
func place(_plot: Plot) -> bool:
	return false


func take_marker(plot: Plot, marker: LevelMarker) -> void:
	position = Ground.centre_of(marker.at)
	holds = LOOT[plot.random.randi_range(0, LOOT.size() - 1)]
	if _key_here(plot.ground.level) >= 0:
		holds = "key"
	plot.keep_clear(Rect2i(marker.at, Vector2i.ONE), 2)
	plot.add(self)


func begin() -> void:
	_sprite.play(&"open" if is_open else &"closed")


func answer_to(_blow: Blow) -> Answer:
	return Answer.NOTHING if is_open else Answer.GIVES


func touch(_blow: Blow) -> void:
	if not is_open:
		use()


func is_usable_from(point: Vector2) -> bool:
	return not is_open and position.distance_to(point) <= use_reach


func use() -> void:
	var key := held_key()
	is_open = true
	_sprite.play(&"opening")
	tell(&"chest_open")
	if holds == "key":
		world.take_key(key, position)
	else:
		tell("find_" + holds)


func barred_tiles() -> Array[Vector2i]:
	return [Ground.tile_at(position)]


func held_key() -> int:
	return _key_here(world.ground.level) if holds == "key" and not is_open else -1


func may_hold_key() -> bool:
	return held_key() >= 0 or not (is_open or world.passage.can_leave())


func map_mark() -> String:
	return "" if is_open else "chest"


func hint_places() -> Array[Vector2]:
	return ([] as Array[Vector2]) if is_open else super()


func fields() -> Dictionary:
	return {"holds": JsonShape.one_of(CONTENTS), "is_open": TYPE_BOOL}


func _key_here(level: GeneratedLevel) -> int:
	for key in level.keys:
		if key.at == Ground.tile_at(position):
			return key.id
	return -1
