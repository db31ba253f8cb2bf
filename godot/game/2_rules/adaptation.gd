class_name Adaptation
extends RefCounted
## Makes the next floor easier after lost lives, and harder after several floors with none lost.

const EASED := -1
const PRESSED := 1

var enabled := false
## Lives lost on this floor. Medals and feats read it too, so it counts even when not enabled.
var floor_deaths := 0
## Floors in a row with no life lost.
var clean_floors := 0


static func shape() -> Dictionary:
	return {"enabled": TYPE_BOOL, "floor_deaths": Fields.count(), "clean_floors": Fields.count()}


## Closes a floor. Returns the next one's lean: [constant EASED], 0 or [constant PRESSED].
func close_floor(rules: RunRules) -> int:
	var deaths := floor_deaths
	floor_deaths = 0
	clean_floors = clean_floors + 1 if deaths == 0 else 0
	if not enabled:
		return 0
	if deaths >= rules.deaths_to_ease:
		return EASED
	return PRESSED if clean_floors >= rules.clean_floors_to_press else 0


func save() -> Dictionary:
	return Fields.save(self, shape())


func restore(data: Dictionary) -> void:
	Fields.restore(self, shape(), data)
