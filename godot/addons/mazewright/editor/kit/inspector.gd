@tool
extends EditorInspectorPlugin
## Puts a place to drop a kit's models at the top of a 3D builder's Inspector, and a list of what
## came of them in a kit's.

const DropZone := preload("drop_zone.gd")
const PieceList := preload("piece_list.gd")


func _can_handle(object: Object) -> bool:
	return object is LevelBuilder3D or object is MazewrightKit


func _parse_begin(object: Object) -> void:
	var kit: MazewrightKit = object.kit if object is LevelBuilder3D else object
	var is_nested := object != EditorInterface.get_inspector().get_edited_object()
	if is_nested and EditorInterface.get_inspector().get_edited_object() is LevelBuilder3D:
		return
	add_custom_control(DropZone.new(object))
	if kit:
		add_custom_control(PieceList.new(kit))
