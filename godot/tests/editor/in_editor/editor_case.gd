@tool
extends Node
## What the in-editor suites share: checks, and the steps that a designer takes.

var checks := 0
var tools:
	get:
		return get_tree().root.find_children("*", "MazewrightEditorPlugin", true, false)[0]
var root:
	get:
		return EditorInterface.get_edited_scene_root()


func check(condition, message):
	checks += 1
	if not condition:
		push_error("Failed: " + message)


func check_eq(actual, expected, message):
	check(actual == expected, "%s: %s, not %s" % [message, actual, expected])


func frames(count):
	for frame in count:
		await get_tree().process_frame


## Levels come from threads, so this counts on no number of frames.
func until(condition):
	while not condition.call():
		await get_tree().process_frame


func settle(builder):
	await frames(3)
	await until(func(): return not builder.get_generator().is_generating())
	await frames(3)


func maze(builder = LevelBuilder2D.new(), locks = 2):
	var generator = EllerMazeGenerator.new()
	generator.width = 8
	generator.height = 6
	generator.locks = locks
	generator.name = "Generator"
	builder.name = "Builder"
	builder.add_child(generator)
	return builder


## Opens a new scene whose root has `builder` as its child, and returns the editor's builder.
func open_with(builder, file):
	var top = Node3D.new() if builder is Node3D else Node2D.new()
	top.name = "Top"
	top.add_child(builder)
	await open_new(top, file)
	await settle(root.get_node("Builder"))
	return root.get_node("Builder")


func open_new(top, file):
	for node in top.find_children("*", "", true, false):
		node.owner = top
	var scene = PackedScene.new()
	scene.pack(top)
	top.free()
	ResourceSaver.save(scene, "res://%s.tscn" % file)
	EditorInterface.open_scene_from_path("res://%s.tscn" % file)
	await frames(2)


## Saves the scene and returns its text.
func save():
	EditorInterface.save_scene_as(root.scene_file_path, false)
	return FileAccess.get_file_as_string(root.scene_file_path)


func reopen():
	var path = root.scene_file_path
	save()
	EditorInterface.close_scene()
	await frames(2)
	EditorInterface.open_scene_from_path(path)
	await frames(2)


func close_scenes():
	while root:
		EditorInterface.close_scene()
		await frames(1)


func select(node):
	EditorInterface.get_selection().clear()
	EditorInterface.get_selection().add_node(node)
	await frames(2)


func press(button_name):
	var button = tools.toolbar.get_node(button_name)
	check(tools.toolbar.visible and button.visible and not button.disabled, button_name + " is on")
	button.pressed.emit()
	await frames(2)


func bake(builder):
	var path = root.get_path_to(builder)
	await select(builder)
	await press("Bake")
	return root.get_node(path)


## Chooses one of the editor's own commands by its shortcut.
func shortcut(keycode, shift = false):
	var event = InputEventKey.new()
	event.keycode = keycode
	event.command_or_control_autoremap = true
	event.shift_pressed = shift
	event.pressed = true
	get_viewport().push_input(event)
	await frames(2)


func undo():
	await shortcut(KEY_Z)


func redo():
	await shortcut(KEY_Z, true)


func layers_under(node):
	var found = [node] if node is TileMapLayer else []
	for child in node.get_children(true):
		found += layers_under(child)
	return found
