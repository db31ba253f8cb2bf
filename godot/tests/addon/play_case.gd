extends "addon_case.gd"
## Walks real bodies through small levels. A suite's twin for 3D sets [member is_3d].

const DEFAULTS = "res://addons/mazewright/defaults/"
const TILES_PER_SECOND = 12.0

var is_3d = false
var builder
var player


## A row of 11 floor tiles from the start at x = 1 to the exit, with a niche below each odd x.
func row(changes := {}) -> GeneratedLevel:
	var tiles = ["#".repeat(13), "#...........#", "#.#.#.#.#.#.#", "#".repeat(13)]
	var fields = {"format": 2, "width": 13, "height": 4, "tiles": tiles, "exit": [11, 1]}
	var level = hall(fields.merged({"keys": [], "doors": []}).merged(changes, true))
	check(level, GeneratedLevel.get_parse_error())
	return level


func gate(x, fields):
	return fields.merged({"tiles": [[x, 1]]})


func typed(type):
	return type + ("3D" if is_3d else "2D")


func default_scene(file) -> PackedScene:
	return load(DEFAULTS + ("3d/" if is_3d else "") + file + ".tscn")


func play(level, properties := {}):
	builder = add(
		typed("LevelBuilder"), properties.merged({"start_scene": default_scene("player")})
	)
	builder.build(level)
	await until(builder.is_built)
	player = builder.get_placed(&"start")[0]
	player.set_physics_process(false)


func new_body(type := "CharacterBody"):
	var body = make(typed(type))
	var shape = make(typed("CollisionShape"))
	shape.shape = make("SphereShape3D" if is_3d else "CircleShape2D", {"radius": side() * 0.25})
	if is_3d:
		shape.position.y = 0.6
	body.add_child(shape)
	shape.owner = body
	return body


func add_body(tile, type := "CharacterBody"):
	var body = new_body(type)
	body.position = builder.tile_to_world(tile)
	add_child(body)
	return body


func side():
	return 2.0 if is_3d else 16.0


func tile_of(body):
	return builder.world_to_tile(body.global_position)


## Goes straight for a tile, and says whether it got there.
func step_to(tile, body = player):
	var goal = builder.tile_to_world(tile)
	var rate = Engine.physics_ticks_per_second
	var speed = TILES_PER_SECOND * side()
	for tick in int(body.global_position.distance_to(goal) / speed * rate) + 20:
		await physics_ticks()
		var way = goal - body.global_position
		if way.length() < side() * 0.02:
			break
		body.velocity = (way * rate).limit_length(speed)
		body.move_and_slide()
	await physics_ticks(3)
	return body.global_position.distance_to(goal) < side() * 0.1


func walk_to(x, body = player):
	return await step_to(Vector2i(x, 1), body)


## Steps into the niche at [param x] and out again.
func visit(x, body = player):
	for y in [1, 2, 1]:
		check(await step_to(Vector2i(x, y), body), "to the niche at %d" % x)


func scripted(type, source) -> Node:
	var script = make("GDScript", {"source_code": "extends %s\n%s" % [typed(type), source]})
	script.reload()
	return make(typed(type), {"script": script})
