class_name Ranks
extends Object
## Finds ranks by number. A run has the rule of its rank, and of every rank below.

const FOLDER := "res://game/6_play/ranks/"


## [param number] is from 1 to [constant SeedCode.TOP_RANK].
static func of(number: int) -> Modifier:
	return Modifier.read(FOLDER, "rank_%d" % number)
