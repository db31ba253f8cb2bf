@tool
extends RefCounted
## One undoable bake: swaps a builder for the plain nodes of the level that it shows.

const BakedLevel := preload("baked_level.gd")
const Embedder := preload("embedder.gd")
const Handover := preload("handover.gd")
const Refit := preload("refit.gd")

## The editor's own "Make Scene Root" calls this. No documented method replaces a scene's root.
const SET_ROOT := &"set_edited_scene"

var _builder: Node
var _generator: Node
var _generator_index: int
var _baked: Node
var _parts: Array[Node]


func _init(builder: Node) -> void:
	_builder = builder
	_generator = builder.get_generator()
	_generator_index = _generator.get_index()


## Why the builder cannot be baked, or an empty string if it can.
static func get_refusal(builder: Node) -> String:
	if not builder.level or not builder.get_generator():
		return "There is no level to bake yet. The builder needs a generator as its child."
	var root := EditorInterface.get_edited_scene_root()
	var is_instanced := builder != root and (builder.owner != root or builder.scene_file_path != "")
	if is_instanced or _is_inherited(builder, root):
		return "This builder belongs to another scene. Open that scene to bake it."
	if builder == root and not _get_editor().has_method(SET_ROOT):
		return "Give the builder a parent to bake it."
	return Handover.get_refusal(builder)


func commit() -> void:
	_baked = _builder.create_nodes(_builder.level)
	Embedder.new().embed_tree(_baked)
	_arrange_for_editing(_baked)
	_parts = _baked.get_children()
	Handover.copy(_builder, _baked)
	BakedLevel.mark(_baked, _builder)
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action("Bake Level", UndoRedo.MERGE_DISABLE, _builder)
	history.add_do_method(self, &"_bake")
	history.add_do_reference(_baked)
	history.add_undo_method(self, &"_unbake")
	history.add_undo_reference(_builder)
	history.commit_action()
	Refit.accept(BakedLevel.new(_baked))


func _bake() -> void:
	_builder.clear()
	_swap(_builder, [_generator], _baked)
	for index in _parts.size():
		_baked.move_child(_parts[index], index)
		_own(_parts[index], EditorInterface.get_edited_scene_root())


func _unbake() -> void:
	_swap(_baked, _parts, _builder)
	_builder.move_child(_generator, _generator_index)
	_own(_generator, EditorInterface.get_edited_scene_root())
	_builder.rebuild()


## Hides and locks the collision and navigation, which refit.gd keeps up to date, and makes each
## placed node drag as a whole.
static func _arrange_for_editing(baked: Node) -> void:
	for part in baked.get_children():
		part.set_display_folded(part.name != &"Props")
		if part.name in Refit.PARTS:
			part.set_meta(&"_edit_lock_", true)
			part.set_meta(&"_edit_group_", true)
			# Hidden occluders would cast no shadows, so they go under the tiles instead.
			part.visible = part.name == &"Occluders"
			baked.move_child(part, 0)
	for prop in baked.get_node(^"Props").get_children():
		prop.set_display_folded(true)
		if prop.get_child_count() > 0 and not prop.scene_file_path:
			prop.set_meta(&"_edit_group_", true)


## The children in `staying` leave with the old node. The designer's other ones move over.
static func _swap(old: Node, staying: Array[Node], new: Node) -> void:
	EditorInterface.get_selection().clear()
	for child in staying:
		old.remove_child(child)
	var is_unique := old.unique_name_in_owner
	var is_root := old == EditorInterface.get_edited_scene_root()
	old.replace_by(new, true)
	if is_root:
		new.get_parent().remove_child(new)
		_get_editor().call(SET_ROOT, new)
	new.unique_name_in_owner = is_unique
	Handover.repoint(EditorInterface.get_edited_scene_root(), old, new)
	for child in staying:
		old.add_child(child)
	EditorInterface.get_selection().add_node(new)


## Makes `root` save every node under `node`, but for the insides of instanced scenes.
static func _own(node: Node, root: Node) -> void:
	if not node.owner:
		node.owner = root
	# The builder has fitted it to the level, and only an editable instance saves such a change.
	if node.get_class().begins_with("NavigationAgent"):
		var instance := node.owner
		while instance and instance != root:
			root.set_editable_instance(instance, true)
			instance = instance.owner
	for child in node.get_children():
		_own(child, root)


static func _get_editor() -> Node:
	return EditorInterface.get_base_control().get_parent()


static func _is_inherited(node: Node, root: Node) -> bool:
	if not ResourceLoader.exists(root.scene_file_path):
		return false
	var base := (load(root.scene_file_path) as PackedScene).get_state().get_base_scene_state()
	var path := str(root.get_path_to(node))
	while base:
		for index in base.get_node_count():
			if str(base.get_node_path(index)).trim_prefix("./") == path:
				return true
		base = base.get_base_scene_state()
	return false
