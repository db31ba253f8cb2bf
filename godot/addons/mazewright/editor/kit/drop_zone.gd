@tool
extends Button
## Adds the models that are dropped on it, or chosen after a click, to a kit. A builder that has no
## kit gets one.

const TYPES: Array[StringName] = [&"PackedScene", &"Mesh", &"MeshLibrary"]

## A LevelBuilder3D or a MazewrightKit.
var _subject: Object


func _init(subject: Object = null) -> void:
	_subject = subject
	text = "Drop a kit's models here"
	tooltip_text = "Scenes, meshes, a mesh library or a folder of them. Or click to choose files."
	text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	custom_minimum_size.y = 44.0 * EditorInterface.get_editor_scale()
	icon = preload("../../icons/mazewright_kit.svg")


## As one step that can be undone. A model that the kit has already is not added again.
static func add_files(subject: Object, paths: PackedStringArray) -> void:
	var kit: MazewrightKit = subject.kit if subject is LevelBuilder3D else subject
	var pieces: Array = kit.pieces.duplicate() if kit else []
	var known := pieces.map(
		func(piece: Resource) -> Resource: return piece.model if piece else null
	)
	var added := MazewrightKit.new()
	added.pieces = _find_models(paths).map(load).filter(
		func(model: Resource) -> bool: return model not in known
	)
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action("Add Kit Pieces", UndoRedo.MERGE_DISABLE, subject)
	if kit:
		history.add_do_property(kit, &"pieces", pieces + added.pieces)
		history.add_undo_property(kit, &"pieces", pieces)
	else:
		history.add_do_property(subject, &"kit", added)
		history.add_undo_property(subject, &"kit", null)
	history.commit_action()


func _pressed() -> void:
	var dialog := EditorFileDialog.new()
	dialog.title = "Choose a Kit's Models"
	dialog.file_mode = EditorFileDialog.FILE_MODE_OPEN_FILES
	dialog.add_filter(
		"*.glb,*.gltf,*.fbx,*.blend,*.obj,*.tscn,*.scn,*.tres,*.res,*.meshlib", "Models"
	)
	dialog.files_selected.connect(
		func(paths: PackedStringArray) -> void: add_files(_subject, paths), CONNECT_DEFERRED
	)
	add_child(dialog)
	dialog.popup_file_dialog()


func _can_drop_data(_at: Vector2, data: Variant) -> bool:
	return data is Dictionary and not _find_models(data.get("files", [])).is_empty()


func _drop_data(_at: Vector2, data: Variant) -> void:
	add_files(_subject, data.files)


static func _find_models(paths: PackedStringArray) -> Array[String]:
	var files := EditorInterface.get_resource_filesystem()
	var models: Array[String] = []
	for path in paths:
		if DirAccess.dir_exists_absolute(path):
			var inside := DirAccess.get_files_at(path) + DirAccess.get_directories_at(path)
			models += _find_models(
				Array(inside).map(func(file: String) -> String: return path.path_join(file))
			)
			continue
		var type := files.get_file_type(path)
		var is_model := func(base: StringName) -> bool: return ClassDB.is_parent_class(type, base)
		if ClassDB.class_exists(type) and TYPES.any(is_model):
			models.append(path)
	return models
