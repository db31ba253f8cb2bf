@tool
extends "editor_case.gd"
## A modular kit, from the drop of its files to a bake, and a 3D room made for it.

const DropZone = preload("res://addons/mazewright/editor/kit/drop_zone.gd")

var kits = load("res://addons/kits.gd")


func drop_kit(builder):
	var files = []
	for shape in ["floor", "wall", "wall_corner", "wall_t", "wall_x", "wall_end", "wall_doorway"]:
		files.append("res://%s.tscn" % shape)
		if not FileAccess.file_exists(files[-1]):
			ResourceSaver.save(kits.new().scene(shape), files[-1])
			EditorInterface.get_resource_filesystem().update_file(files[-1])
	await select(builder)
	var zones = EditorInterface.get_inspector().find_children("*", "Button", true, false)
	var zone = zones.filter(func(button): return button is DropZone)[0]
	check(not zone._can_drop_data(Vector2.ZERO, {"files": ["res://project.godot"]}), "no model")
	zone._drop_data(Vector2.ZERO, {"files": files})
	await settle(builder)


func doorways(node):
	var pieces = kits.drawn(node).filter(func(piece): return piece[2].begins_with("wall_doorway"))
	var tile = func(piece): return Vector2i(Vector2(piece[1].origin.x, piece[1].origin.z) / 4.0)
	return pieces.map(tile)


func test_dropped_files_make_a_kit_that_the_preview_follows():
	var builder = await open_with(maze(LevelBuilder3D.new()), "dropped")
	await drop_kit(builder)
	await drop_kit(builder)
	check_eq(builder.kit.pieces.size(), 7, "pieces, after the same files came twice")
	check_eq(builder.tile_to_world(Vector2i.ZERO), Vector3(2, 0, 2), "the kit's grid")
	check(doorways(builder), "the preview has doorways")
	builder.kit.pieces[6].role = MazewrightKitPiece.ROLE_UNUSED
	await settle(builder)
	check_eq(doorways(builder), [], "doorways once their piece is unused")
	await undo()
	await undo()
	check_eq(builder.kit, null, "the kit after undo")


func test_a_baked_kits_doorway_follows_its_gate():
	var builder = await open_with(maze(LevelBuilder3D.new(), 1), "baked_kit")
	await drop_kit(builder)
	var level = builder.level
	var was = level.doors[0].tiles[0]
	var way = level.get_solution().slice(level.get_solution().rfind(was))
	var is_along = func(index): return way[index + 1] - way[index - 1] == (way[1] - was) * 2
	var is_in_wall = func(index): return (way[index].x + way[index].y) % 2 == 1
	var now = way[range(2, way.size() - 1).filter(is_along).filter(is_in_wall)[0]]
	await bake(builder)
	await reopen()
	root.get_node("Builder/Props/Door0").position += Vector3(now.x - was.x, 0, now.y - was.y) * 4.0
	await select(root.get_node("Builder"))
	await press("Check")
	check_eq(tools.overlay.problems.map(func(problem): return problem.message), [], "problems")
	var text = save()
	check("addons/mazewright" not in text and "MazewrightKit" not in text, "the bake is plain")
	await reopen()
	check(now in doorways(root) and was not in doorways(root), "the doorway has moved")


func test_a_new_3d_room_shows_its_walls_and_appears_in_the_level():
	var made = LevelBuilder3D.new()
	made.name = "Builder"
	made.add_child(RoomDungeonGenerator.new(), true)
	var builder = await open_with(made, "rooms_3d")
	await drop_kit(builder)
	await press("NewRoom")
	tools.room_dialog.hide()
	tools.room_dialog.file_selected.emit("res://vault.tscn")
	await until(func(): return root.name == "Vault" and doorways(root))
	check_eq(doorways(root).size(), 4 * 3, "the parts of a doorway at each spot")
	root.get_node("North").position = Vector3.ZERO
	await until(func(): return doorways(root).size() == 3 * 3)
	root.get_node("North").free()
	check("MultiMesh" not in save(), "the preview is not saved")
	EditorInterface.open_scene_from_path("res://rooms_3d.tscn")
	await settle(builder)
	check(builder.get_placed(&"room"), "the room is previewed")
	await bake(builder)
	check('type="Mazewright' not in save(), "the bake has none of the addon's classes")
	await press("Check")
	check_eq(tools.overlay.problems.map(func(problem): return problem.message), [], "problems")
