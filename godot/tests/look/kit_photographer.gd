extends SceneTree
## Retakes the manual's pictures of 3D kits. Run it in a window, with `--script`.

const CRYPT = "res://addons/mazewright/examples/crypt/"
const SIZE = Vector2i(640, 360)
const MAZE = {"width": 4, "height": 3, "locks": 1, "seed": 3}
const DUNGEON = {
	"width": 16, "height": 12, "min_rooms": 3, "max_rooms": 3, "max_room_size": 4, "locks": 1
}

var view = SubViewport.new()


func _initialize():
	view.msaa_3d = Viewport.MSAA_4X
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	view.size = SIZE
	root.add_child(view)
	take_all.call_deferred()


func take_all():
	var daylight = add_daylight()
	var plain = [load(CRYPT + "models/floor.glb"), load(CRYPT + "models/wall.glb")]
	var one_sided = [plain[0], load("res://tests/look/wall_panel.glb")]
	await take("centred", {}, "EllerMazeGenerator", MAZE)
	await take("lining", {}, "RoomDungeonGenerator", DUNGEON)
	await take("blocks", {"wall_placement": 3}, "EllerMazeGenerator", MAZE)
	await take("plain", {"pieces": plain}, "EllerMazeGenerator", MAZE)
	await take("one-sided", {"pieces": one_sided}, "RoomDungeonGenerator", DUNGEON)
	var tomb = RoomTemplate.new()
	tomb.scene = load(CRYPT + "rooms/tomb.tscn")
	tomb.role = RoomTemplate.ROLE_EXIT
	await take(
		"room", {}, "RoomDungeonGenerator", DUNGEON.merged({"templates": [tomb], "width": 20}, true)
	)
	daylight.free()
	await take_crypt()
	quit()


func add_daylight():
	var world = WorldEnvironment.new()
	world.environment = Environment.new()
	world.environment.background_mode = Environment.BG_COLOR
	world.environment.background_color = Color(0.07, 0.075, 0.11)
	world.environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	world.environment.ambient_light_color = Color(0.6, 0.6, 0.7)
	var sun = DirectionalLight3D.new()
	sun.rotation = Vector3(-0.8, 0.3, 0)
	sun.light_energy = 0.6
	world.add_child(sun)
	view.add_child(world)
	return world


func take(title, changes, type, settings):
	var builder = LevelBuilder3D.new()
	builder.kit = load(CRYPT + "kit.tres").duplicate()
	var own = changes.merged({"ceiling_enabled": false, "decoration_chance": 0.1})
	for setting in own:
		builder.kit.set(setting, own[setting])
	builder.add_child(ClassDB.instantiate(type))
	for setting in settings:
		builder.get_child(0).set(setting, settings[setting])
	view.add_child(builder)
	await builder.built
	var camera = Camera3D.new()
	builder.add_child(camera)
	var middle = Vector3(builder.level.size.x, 0, builder.level.size.y) * 1.5
	var far = middle.length() * (2.15 if settings == MAZE else 1.6)
	if title == "room":
		middle = builder.tile_to_world(builder.level.exit)
		far = 30.0
	camera.fov = 38.0
	camera.look_at_from_position(middle + Vector3(0.25, 0.75, 0.65) * far, middle + Vector3.BACK)
	await save(title)
	builder.free()


func take_crypt():
	view.size = Vector2i(960, 540)
	var crypt = load(CRYPT + "crypt.tscn").instantiate()
	view.add_child(crypt)
	var builder = crypt.get_node("LevelBuilder3D")
	await builder.built
	var explorer = builder.get_placed(&"start")[0]
	explorer.set_physics_process(false)
	for key in builder.level.keys:
		builder.get_progress().add_key(key.id)
	crypt.get_node("Hud/Curtain").hide()
	var goal = builder.tile_to_world(builder.level.exit)
	explorer.look_at_from_position(goal + Vector3(1.2, 0, 6.2), goal + Vector3.LEFT)
	await save("crypt")
	crypt.free()


func save(title):
	await process_frame
	await process_frame
	RenderingServer.force_draw()
	var folder = ProjectSettings.globalize_path("res://").path_join("../docs/images")
	view.get_texture().get_image().save_jpg(folder.path_join("kit-%s.jpg" % title), 0.88)
