extends TestCase
## Levels, builders and waits that the addon's suites share.

const GENERATORS = [
	"EllerMazeGenerator", "RoomDungeonGenerator", "LockKeyGenerator", "CaveGenerator"
]
## A key at (3, 3), and its door at (4, 1) between the start at (1, 1) and the exit at (7, 1).
const HALL = {
	"format": 1,
	"seed": "1",
	"width": 9,
	"height": 5,
	"tiles": ["#########", "#.......#", "#.#######", "#...#####", "#########"],
	"start": [1, 1],
	"exit": [7, 1],
	"exit_key": null,
	"keys": [{"id": 0, "at": [3, 3]}],
	"doors": [{"key": 0, "tiles": [[4, 1]]}],
	"rooms": [],
	"markers": [],
}
## What stands in the way in [method furnished]: a crate, and lava.
const OBSTACLES = [Vector2i(3, 1), Vector2i(3, 2)]


## A room whose two obstacles leave a way round through the water at (3, 3).
func furnished() -> GeneratedLevel:
	return hall(
		{
			"format": 2,
			"tiles": ["#########", "#.......#", "#.......#", "#.......#", "#########"],
			"keys": [],
			"doors": [],
			"markers": [{"kind": "crate", "at": [3, 1], "facing": [0, 1], "solid": true}],
			"grounds":
			[
				{"name": "Lava", "blocks": true, "tiles": [[3, 2]]},
				{"name": "water", "blocks": false, "tiles": [[3, 3]]},
			],
		}
	)


func hall(changes := {}) -> GeneratedLevel:
	return GeneratedLevel.from_json(JSON.stringify(HALL.merged(changes, true)))


func make(type: String, properties := {}):
	var object = ClassDB.instantiate(type)
	for property in properties:
		object.set(property, properties[property])
	return object


func add(type: String, properties := {}):
	var node = make(type, properties)
	add_child(node)
	return node


func generate(type: String, settings := {}) -> GeneratedLevel:
	return add(type, settings).generate()


func maze(width: int, height: int, settings := {}) -> GeneratedLevel:
	return generate("EllerMazeGenerator", settings.merged({"width": width, "height": height}))


## A builder that has finished [param level]. It replaces any other that stands in the same place.
func built(level: GeneratedLevel, properties := {}) -> LevelBuilder2D:
	for other in made(self, "LevelBuilder2D"):
		if other.position == properties.get("position", Vector2.ZERO):
			other.free()
	var builder = add("LevelBuilder2D", properties)
	builder.build(level)
	await until(builder.is_built)
	return builder


## Frames here take no time, so this leaves some for the threads that are waited for.
func until(condition: Callable):
	while not condition.call():
		OS.delay_msec(1)
		await get_tree().process_frame


## An array that gets the argument of each emission.
func record(emitter: Signal) -> Array:
	var seen = []
	emitter.connect(func(argument): seen.append(argument))
	return seen


func tiles_of(level: GeneratedLevel) -> Array:
	return range(level.size.x * level.size.y).map(
		func(index): return Vector2i(index % level.size.x, floori(index / float(level.size.x)))
	)


func made(builder: Node, type: String) -> Array:
	return builder.find_children("*", type, true, false)


func scene_of(root: Node) -> PackedScene:
	var scene = PackedScene.new()
	scene.pack(root)
	root.free()
	return scene


func ray(from: Vector2, to: Vector2, mask := 0xFFFFFFFF) -> Dictionary:
	var query = PhysicsRayQueryParameters2D.create(from, to, mask)
	return get_viewport().world_2d.direct_space_state.intersect_ray(query)


func path(from: Vector2, to: Vector2, layers := 1) -> PackedVector2Array:
	var query = NavigationPathQueryParameters2D.new()
	query.map = get_viewport().world_2d.navigation_map
	query.start_position = from
	query.target_position = to
	query.navigation_layers = layers
	query.path_search_max_polygons = 0
	var result = NavigationPathQueryResult2D.new()
	NavigationServer2D.query_path(query, result)
	return result.path


func reaches(builder: LevelBuilder2D, tile: Vector2i) -> bool:
	var goal = builder.tile_to_world(tile)
	var way = path(builder.tile_to_world(builder.level.start), goal)
	return not way.is_empty() and way[-1].distance_to(goal) < 0.1
