extends SceneTree
## Plays a baked scene in a project from which the addon has been deleted: a body fetches each key
## and goes to the exit, along navigation paths and against real collision.

var props
var body
var is_3d


func _initialize():
	expect(not ClassDB.class_exists("LevelBuilder2D"), "the addon is gone")
	var scene = load(OS.get_cmdline_user_args()[0]).instantiate()
	root.add_child(scene)
	props = scene.find_child("Props")
	is_3d = scene is Node3D
	await process_frame
	add_body()
	var exit = props.get_node("Exit")
	var escaped = []
	exit.reached.connect(escaped.append)
	if scene.has_meta("route"):
		await follow(scene.get_meta("route"))
	else:
		await fetch_keys(scene, exit)
	expect(escaped == [body], "the exit is reached")
	print("baked level: finished")
	quit()


## Pushes through gates of every kind, and fails at one that holds the body for two seconds.
func follow(route):
	var shortcut = props.get_node("Door3")
	expect(not shortcut.is_open and not props.get_node("Door1").is_open, "the gates start shut")
	for point in route:
		for tick in 120:
			body.move_and_collide((point - body.position).limit_length(0.5 if is_3d else 4.0))
			await physics_frame
			if body.position.distance_to(point) < 0.1:
				break
		expect(body.position.distance_to(point) < 0.1, "the way is open at %s" % point)
	expect(shortcut.is_open, "the shortcut stays open")


func fetch_keys(scene, exit):
	await walk_to(props.get_node("Key0").global_position)
	if props.has_node("Door0"):
		expect(not find_path(exit.global_position), "a shut door stops navigation")
	if not is_3d:
		var tiles = scene.find_child("Tiles")
		tiles = tiles.get_node("Floor") if tiles.has_node("Floor") else tiles
		var source = tiles.tile_set.get_source(tiles.tile_set.get_source_id(0))
		expect(tiles.get_cell_tile_data(tiles.local_to_map(exit.position)), "the exit has a tile")
		expect(source.texture.get_width() > 0, "the tiles have a picture")
	var far = Vector3.LEFT * 40 if is_3d else Vector2.LEFT * 1000
	expect(body.move_and_collide(far, true), "a wall stops the body")
	for index in props.find_children("Key*", "", false).size():
		await walk_to(props.get_node("Key%d" % index).global_position)
		if props.has_node("Door%d" % index):
			await push_open(props.get_node("Door%d" % index))
	await walk_to(exit.global_position)


func expect(condition, message):
	if not condition:
		push_error("Failed: " + message)


func add_body():
	body = CharacterBody3D.new() if is_3d else CharacterBody2D.new()
	var shape = CollisionShape3D.new() if is_3d else CollisionShape2D.new()
	shape.shape = SphereShape3D.new() if is_3d else CircleShape2D.new()
	shape.shape.radius = 0.45 if is_3d else 3.5
	# Isometric corridors are narrower, and a wide body would open a door from the next tile.
	if props.get_node("Exit").level_isometric:
		shape.shape.radius = 2.0
	shape.position = Vector3.UP if is_3d else Vector2.ZERO
	body.add_child(shape)
	body.position = props.get_node("Start").global_position
	root.add_child(body)


## Empty unless it ends at `target`.
func find_path(target):
	var server = Engine.get_singleton("NavigationServer3D" if is_3d else "NavigationServer2D")
	var map = root.world_3d.navigation_map if is_3d else root.world_2d.navigation_map
	if server.map_get_iteration_id(map) == 0:
		return []
	var path = Array(server.map_get_path(map, body.position, target, true))
	return path if path and path[-1].distance_to(target) < 0.1 else []


func walk_to(target):
	while not find_path(target):
		await physics_frame
	for point in find_path(target):
		while body.position.distance_to(point) > 0.01:
			var step = (point - body.position).limit_length(0.5 if is_3d else 4.0)
			expect(not body.move_and_collide(step), "the path is clear of walls")
			await physics_frame
	for tick in 4:
		await physics_frame


func push_open(door):
	var facing = Vector2(door.level_facing) * door.level_tile_size
	var outward = Vector3(facing.x, 0, facing.y) if is_3d else door.get_slant() * facing
	await walk_to(door.global_position + outward)
	expect(body.move_and_collide(-outward), "the shut door collides")
	while not door.is_open:
		await physics_frame
