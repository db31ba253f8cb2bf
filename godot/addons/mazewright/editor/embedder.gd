@tool
extends RefCounted
## Copies into a tree of nodes all that it uses from the addon's folder, so that the tree outlives
## the addon. The designer's own scenes and resources stay linked to their files.

const ADDON := "res://addons/mazewright/"

var _copies: Dictionary[Resource, Resource] = {}


func embed_tree(node: Node) -> void:
	if node.scene_file_path.begins_with(ADDON):
		for inner in node.find_children("*"):
			if inner.owner == node:
				inner.owner = null
		node.scene_file_path = ""
	if node.scene_file_path.is_empty():
		_embed_properties(node)
	for child in node.get_children():
		embed_tree(child)


func _embed_properties(object: Object) -> void:
	var values := _get_stored_values(object)
	var has_new_script := false
	for property in values:
		var value: Variant = values[property]
		var embedded: Variant = _embed(value) if value is Resource else value
		# A new script resets the variables, which are listed after it.
		if has_new_script or (value is Resource and embedded != value):
			object.set(property, embedded)
			has_new_script = has_new_script or property == "script"


func _embed(resource: Resource) -> Resource:
	if resource.resource_path.is_empty():
		if not _copies.has(resource) and resource is not Script:
			_copies[resource] = resource
			_embed_properties(resource)
		return resource
	if not resource.resource_path.begins_with(ADDON):
		return resource
	if not _copies.has(resource):
		_copies[resource] = _copy(resource)
	return _copies[resource]


func _copy(resource: Resource) -> Resource:
	if resource is GDScript:
		var script := GDScript.new()
		script.source_code = resource.source_code
		script.resource_name = resource.resource_path.get_file().get_basename()
		# The Inspector looks a script up by its path, even before the scene is saved.
		script.resource_scene_unique_id = "GDScript_" + Resource.generate_scene_unique_id()
		var scene := EditorInterface.get_edited_scene_root().scene_file_path
		script.resource_path = (
			"%s::%s" % [scene if scene else "res://", script.resource_scene_unique_id]
		)
		script.reload()
		return script
	if resource is CompressedTexture2D:
		var texture := PortableCompressedTexture2D.new()
		texture.keep_compressed_buffer = true
		var lossless := PortableCompressedTexture2D.COMPRESSION_MODE_LOSSLESS
		texture.create_from_image(resource.get_image(), lossless)
		return texture
	return _embed(resource.duplicate(true))


static func _get_stored_values(object: Object) -> Dictionary[String, Variant]:
	var values: Dictionary[String, Variant] = {"script": object.get_script()}
	for property in object.get_property_list():
		if property.usage & PROPERTY_USAGE_STORAGE:
			values[property.name] = object.get(property.name)
	return values
