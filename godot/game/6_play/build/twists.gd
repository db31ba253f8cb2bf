class_name Twists
extends Object
## Finds the Daily's twists by name.

const FOLDER := "res://game/6_play/twists/"


static func names() -> Array[String]:
	return Modifier.names_in(FOLDER)


static func of(twist: String) -> Modifier:
	return Modifier.read(FOLDER, twist)
