class_name Adaptation
extends RefCounted
## Watches how floors go and says which way the next one should lean.

const EASED := -1
const PRESSED := 1

var enabled := false
var floor_deaths := 0
var clean_floors := 0


static func shape() -> Dictionary:
	return {"enabled": TYPE_BOOL, "floor_deaths": Fields.count(), "clean_floors": Fields.count()}


## Closes a floor. Returns [constant EASED], 0 or [constant PRESSED] for the next.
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
