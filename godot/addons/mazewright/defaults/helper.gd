extends Node
## Holds a hidden default scene that does the work for a scene of the user's own, its parent.


## It copies the parent's facts, such as key_id, to that scene, with any changes that a designer has
## made to them since a bake.
func _enter_tree() -> void:
	var host := get_parent()
	var default := get_child(0)
	for fact in host.get_meta_list():
		if fact.get_slice("_", 0) in ["level", "key", "door", "switch"]:
			var value: Variant = host.get(fact) if fact in host else host.get_meta(fact)
			default.set(
				fact, NodePath("../../%s" % value) if value is NodePath and value else value
			)


func _ready() -> void:
	_stand_square.call_deferred()


## Undoes the parent's rotation and scale, since the default scene must line up with the level.
func _stand_square() -> void:
	set(&"transform", get_parent().get(&"transform").affine_inverse())
	set(&"position", get(&"position") * 0.0)
