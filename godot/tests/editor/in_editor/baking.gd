@tool
extends "editor_case.gd"
## Bake and its undo. The scenes that these tests save as baked_*.tscn are then played by
## without_addon.gd.


func check_is_plain(text):
	check("addons/mazewright" not in text, "the scene names no file of the addon")
	check("LevelBuilder" not in text and "Generator" not in text, "nor any of its classes")


func test_bake_gives_plain_nodes_in_the_builders_place():
	var builder = await open_with(maze(), "baked_2d")
	builder.position = Vector2(40, -24)
	builder.add_to_group("mine", true)
	var cells = layers_under(builder)[0].tile_map_data
	var baked = await bake(builder)
	check_eq(baked.get_class(), "Node2D", "class")
	check_eq(baked.position, Vector2(40, -24), "position")
	check(baked.is_in_group("mine"), "groups are kept")
	await select(baked.get_node("Props/Key0"))
	await frames(30)
	check_eq(EditorInterface.get_inspector().get_edited_object().name, "Key0", "the inspected node")
	check_is_plain(save())
	await reopen()
	check_eq(root.get_node("Builder/Tiles").tile_map_data, cells, "tiles")
	check_eq(root.get_node("Builder/Props/Door1").key_id, 1, "what the door was told")


func test_bake_in_3d():
	await bake(await open_with(maze(LevelBuilder3D.new()), "baked_3d"))
	check_is_plain(save())


func test_undo_restores_the_scene_and_redo_the_bake():
	var made = maze()
	var mine = Sprite2D.new()
	mine.name = "Mine"
	mine.add_child(Node2D.new(), true)
	made.add_child(mine)
	made.move_child(mine, 0)
	var builder = await open_with(made, "undone")
	var before = save()
	var baked = await bake(builder)
	check(baked.has_node("Mine/Node2D"), "the designer's children move over")
	var after = save()
	for turn in 2:
		await undo()
		check_eq(save(), before, "the scene after undo")
		await settle(builder)
		check_eq(layers_under(root).size(), 1, "previews after undo")
		await redo()
		check_eq(save(), after, "the scene after redo")
		check_eq(layers_under(root).size(), 1, "layers after redo")


func test_a_builder_that_is_the_scenes_root_bakes_and_undoes():
	await open_new(maze(), "baked_root")
	await settle(root)
	var before = save()
	await bake(root)
	check_eq(root.get_class(), "Node2D", "the root's class")
	await undo()
	check_eq(save(), before, "the scene after undo")
	await redo()
	check_is_plain(save())


func test_a_bake_keeps_what_agents_were_given():
	var walker = Node2D.new()
	walker.name = "Walker"
	walker.add_child(NavigationAgent2D.new(), true)
	walker.get_child(0).owner = walker
	var scene = PackedScene.new()
	scene.pack(walker)
	walker.free()
	ResourceSaver.save(scene, "res://agent.tscn")
	var made = maze()
	made.start_scene = load("res://agent.tscn")
	await bake(await open_with(made, "agents"))
	save()
	await reopen()
	var agent = root.get_node("Builder/Props/Start/NavigationAgent2D")
	check_eq(agent.path_desired_distance, 3.0, "the fitted distance")


func test_the_designers_scenes_stay_linked():
	var key = Sprite2D.new()
	key.name = "MyKey"
	key.self_modulate = Color.RED
	await open_new(key, "my_key")
	var builder = maze()
	builder.key_scene = load("res://my_key.tscn")
	var baked = await bake(await open_with(builder, "linked"))
	check_eq(baked.get_node("Props/Key0").scene_file_path, "res://my_key.tscn", "the key's scene")
	check("\nself_modulate" not in save(), "its own values are not frozen into the level")


func script_file(file, source):
	FileAccess.open("res://%s.gd" % file, FileAccess.WRITE).store_string(source)
	return load("res://%s.gd" % file)


func test_what_the_designer_put_on_the_builder_is_handed_over():
	var builder = await open_with(maze(), "handed_over")
	var source = "extends Node2D\n@export var stage: Node2D\n@export var lives := 1\n"
	var script = script_file("mine", source + "func won(_body):\n\tpass\n")
	root.set_script(script)
	root.stage = builder
	builder.set_script(script)
	builder.lives = 7
	builder.set_meta("theme", "ice")
	builder.exit_reached.connect(Callable(root, "won"), CONNECT_PERSIST)
	builder.hidden.connect(root.hide, CONNECT_PERSIST)
	var before = save()
	await bake(builder)
	await undo()
	check_eq(save(), before, "the scene after undo")
	await redo()
	await reopen()
	var baked = root.get_node("Builder")
	check_eq([baked.lives, baked.get_meta("theme")], [7, "ice"], "its script and metadata")
	check_eq(root.stage, baked, "another node's reference to it")
	check(baked.hidden.is_connected(root.hide), "a plain signal stays connected")
	check('"reached" from="Builder/Props/Exit" to="." method="won"' in save(), "so does the exit")


func test_what_cannot_be_handed_over_is_named_and_stops_the_bake():
	var builder = await open_with(maze(), "not_handed_over")
	var button = tools.toolbar.get_node("Bake")
	builder.built.connect(root.set_name.unbind(1).bind("Built"), CONNECT_PERSIST)
	await select(builder)
	check(button.disabled and "built" in button.tooltip_text, button.tooltip_text)
	builder.set_script(script_file("builders", "extends LevelBuilder2D\n"))
	await select(builder.get_generator())
	check(button.disabled and "script" in button.tooltip_text, button.tooltip_text)
