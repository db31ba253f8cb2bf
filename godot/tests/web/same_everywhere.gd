extends Node
## Prints lines of JSON that must be the same in a browser and on Linux.

const GENERATORS = [
	"EllerMazeGenerator",
	"RoomDungeonGenerator",
	"LockKeyGenerator",
	"CaveGenerator",
	"MissionDungeonGenerator",
]
const FLOORS = 20


## A step that stops its own job.
class Canceller:
	extends MazewrightStep

	var calls = 0

	func _apply(_draft):
		calls += 1
		get_parent().cancel()


func _ready():
	process_mode = PROCESS_MODE_ALWAYS
	await get_tree().process_frame
	for kind in GENERATORS:
		await _generate(kind)
	await _cancel()
	await _build_large()
	await _make_floors()
	_say({"done": true})
	if not OS.has_feature("web"):
		get_tree().quit()


func _say(line):
	print(JSON.stringify(line))


func _wait(frames):
	for _frame in frames:
		await get_tree().process_frame


func _generate(kind):
	var generator = ClassDB.instantiate(kind)
	generator.seed = 9007199254740993
	var direct = generator.generate().to_json()
	generator.generate_async()
	var level = await generator.generated
	_say({"generator": kind, "level": direct.sha256_text(), "async": level.to_json() == direct})
	generator.queue_free()


func _cancel():
	var maze = EllerMazeGenerator.new()
	var heard = []
	maze.generated.connect(heard.append)
	maze.failed.connect(heard.append)
	maze.generate_async()
	maze.cancel()
	await _wait(5)
	var steps = [Canceller.new(), Canceller.new()]
	for step in steps:
		maze.add_child(step)
	maze.generate_async()
	while steps[0].calls == 0:
		await _wait(1)
	await _wait(5)
	_say({"signals_after_cancel": heard.size(), "steps_after_cancel": steps[1].calls})
	maze.free()


func _build_large():
	var cave = CaveGenerator.new()
	cave.width = 201
	cave.height = 201
	var builder = LevelBuilder2D.new()
	add_child(builder)
	var began = Engine.get_process_frames()
	builder.build(cave.generate())
	await builder.built
	var layers = builder.find_children("*", "TileMapLayer", true, false)
	var tiles = layers.map(func(layer): return layer.get_used_cells().size())
	_say({"tiles": tiles, "gradual": Engine.get_process_frames() > began})
	cave.free()
	builder.queue_free()


func _make_floors():
	var play = load("res://game/6_play/play.tscn").instantiate()
	add_child(play)
	for number in range(1, FLOORS + 1):
		var options = NewRun.seeded(Run.Mode.CLIMB, 7)
		options.first_floor = number
		play.start(options)
		var saved = play.snapshot().floor
		var things = saved.things.map(func(thing): return thing.kind)
		_say({"floor": number, "level": saved.level.sha256_text(), "things": things})
		play.stop()
		await _wait(1)
	play.free()
