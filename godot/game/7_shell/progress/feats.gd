class_name Feats
extends Object
## Finds the feats: each file of their folder is one.

const FOLDER := "res://game/7_shell/progress/feats/"


## From the foot of the mountain up.
static func all() -> Array[Feat]:
	var found: Array[Feat] = []
	for file in ResourceLoader.list_directory(FOLDER):
		found.append(load(FOLDER + file))
	found.sort_custom(
		func(one: Feat, other: Feat) -> bool:
			return [one.height, one.goal, one.name] < [other.height, other.goal, other.name]
	)
	return found
