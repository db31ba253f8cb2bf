@tool
extends RefCounted
## Hands what the designer has put on a builder over to the plain node that replaces it.


## Why a plain node cannot take the builder's place, or an empty string if it can.
static func get_refusal(builder: Node) -> String:
	var script: Script = builder.get_script()
	if script and script.get_instance_base_type() == builder.get_class():
		return "Its script extends %s, and a baked level is none. Detach it." % builder.get_class()
	for signal_name: StringName in [&"built", &"placed", &"previewed"]:
		if _saved_connections(builder, signal_name):
			return "A baked level never emits %s. Disconnect it to bake." % signal_name
	return ""


static func copy(builder: Node, baked: Node) -> void:
	baked.name = builder.name
	# Tall and isometric walls are sorted by y, whatever the builder says.
	var is_sorted: bool = baked is Node2D and baked.y_sort_enabled
	var properties := ClassDB.class_get_property_list(baked.get_class())
	if builder.get_script():
		baked.set_script(builder.get_script())
		properties += builder.get_script().get_script_property_list()
	for property in properties:
		if property.usage & PROPERTY_USAGE_STORAGE:
			baked.set(property.name, builder.get(property.name))
	if is_sorted:
		baked.y_sort_enabled = true
	for entry in builder.get_meta_list():
		baked.set_meta(entry, builder.get_meta(entry))
	for about in builder.get_signal_list():
		var is_exit: bool = about.name == "exit_reached"
		var source := baked.get_node(^"Props/Exit") if is_exit else baked
		var signal_name: StringName = &"reached" if is_exit else about.name
		for connection in _saved_connections(builder, about.name):
			if source.has_signal(signal_name):
				source.connect(signal_name, connection.callable, connection.flags)


## Makes the exported variables of `scene`'s scripts that held `old` hold `new`.
static func repoint(scene: Node, old: Node, new: Node) -> void:
	for node: Node in [scene] + scene.find_children("*"):
		var script: Script = node.get_script()
		for property: Dictionary in script.get_script_property_list() if script else []:
			if property.hint == PROPERTY_HINT_NODE_TYPE and is_same(node.get(property.name), old):
				node.set(property.name, new)


static func _saved_connections(node: Node, signal_name: StringName) -> Array[Dictionary]:
	return node.get_signal_connection_list(signal_name).filter(
		func(connection: Dictionary) -> bool: return connection.flags & CONNECT_PERSIST
	)
