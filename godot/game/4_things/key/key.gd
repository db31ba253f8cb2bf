class_name LooseKey
extends Thing
## One of the level's keys, lying on the floor.

var key: LevelKey


func begin() -> void:
	position = world.ground.place_for(key.at)
	color = key.color
	($Look as KeyLook).show_key(key.id, key.color)


func answer_to(_blow: Blow) -> Answer:
	return Answer.GIVES


func touch(_blow: Blow) -> void:
	world.take_key(key.id, position)
	world.remove(self)


func held_key() -> int:
	return key.id


func map_mark() -> String:
	return "key"


func is_saved() -> bool:
	return false
