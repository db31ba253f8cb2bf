@tool
class_name RoomCheck
extends Node
## In the workshop, warns of each room that no floor would use as it was meant.

const STRATA := "res://game/5_floors/strata/%s.tres"
const ROLES: Array[String] = [
	"fight", "start", "rest", "hoard", "strongroom", "approach", "getaway"
]
const STRETCH := Vector2i(VaultLayout.STRETCH, VaultLayout.LANE)
## The roles that only a vault has, and the floor that each needs.
const SIZES: Dictionary[String, Vector2i] = {
	"strongroom": VaultLayout.ROOM, "approach": STRETCH, "getaway": STRETCH
}


## What is wrong with a room, or "".
static func problem(template: RoomTemplate) -> String:
	var roles := ROLES.filter(template.tags.has)
	var is_stratum := func(tag: String) -> bool: return ResourceLoader.exists(STRATA % tag)
	if roles.is_empty():
		return "it needs one of the tags %s." % ", ".join(ROLES)
	if not Array(template.tags).any(is_stratum):
		return 'it needs a stratum among its tags, such as "moss".'
	var piece := SetPiece.new(template)
	for role: String in roles:
		var size: Vector2i = SIZES.get(role, piece.size)
		if piece.size != size:
			return 'its floor is %s tiles, and "%s" needs %s.' % [piece.size, role, size]
		if piece.prizes.is_empty() and role not in ["approach", "getaway"]:
			return 'it needs a RoomProp of the kind "prize".'
	return _prop_problem(template.scene)


static func _prop_problem(scene: PackedScene) -> String:
	var room := scene.instantiate()
	var found := ""
	for prop: RoomProp in room.find_children("*", "RoomProp"):
		if found.is_empty() and prop.problem():
			found = "%s: %s" % [prop.name, prop.problem()]
	room.free()
	return found


func _ready() -> void:
	var builder: LevelBuilder2D = get_parent()
	builder.previewed.connect(update_configuration_warnings.unbind(1))


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := PackedStringArray()
	for template: RoomTemplate in get_node(^"../Rooms").get(&"templates"):
		# The generator itself warns of an empty entry.
		var found := problem(template) if template and template.scene else ""
		if found:
			warnings.append("%s: %s" % [template.scene.resource_path.get_file(), found])
	return warnings
