class_name Knights
extends Object
## Finds knights by name.

const FOLDER := "res://game/6_play/knights/"
## In the order in which they are shown.
const NAMES: Array[String] = ["plain", "heavy", "bouncy", "ember"]


static func names() -> Array[String]:
	return NAMES.duplicate()


static func of(knight: String) -> Knight:
	return Modifier.read(FOLDER, knight)
