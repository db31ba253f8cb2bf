extends Node
## Takes the 2D pictures of docs/your-art.md. It needs a window.

const SampleArt = preload("res://tests/addon/sample_art.gd")
const SIZE = Vector2i(400, 224)
const ROOMS = [
	"##########   ##########",
	"#........#   #........#",
	"#........#####........#",
	"#.....................#",
	"#...##................#",
	"#...##................#",
	"#........#####........#",
	"#........#   #........#",
	"#........#   #........#",
	"##########   ##########",
]


func _ready():
	var maze = {"width": 11, "height": 6, "locks": 1}
	await _take("picked", "plain", _generate("EllerMazeGenerator", maze))
	await _take("blob", "hedges", _generate("EllerMazeGenerator", maze))
	await _take("dual-grid", "rocks", _generate("CaveGenerator", {"width": 25, "height": 14}))
	await _take("tall", "tall", _rooms(), Vector2i(6, 3))
	await _take("thin", "thin", _rooms(), Vector2i(6, 3))
	await _take("rooms", "thin", _rooms(true))
	maze.merge({"width": 4, "height": 3, "corridor_width": 2}, true)
	await _take("isometric", "isometric", _generate("EllerMazeGenerator", maze))
	get_tree().quit()


func _generate(type, settings):
	var generator = ClassDB.instantiate(type)
	for setting in settings:
		generator.set(setting, settings[setting])
	add_child(generator)
	return generator.generate()


func _rooms(is_furnished := false):
	var data = {"format": 2, "seed": "3", "width": 23, "height": 10, "tiles": ROOMS}
	data.merge({"start": [2, 6], "exit": [19, 4], "keys": [{"id": 0, "at": [7, 6]}]})
	data.exit_key = 0
	if is_furnished:
		data.rooms = [{"rect": [14, 1, 8, 8], "tags": ["throne"]}]
		var pool = range(6).map(func(index): return [3 + index % 3, 7 + (index & 1)])
		data.grounds = [{"name": "water", "blocks": false, "tiles": pool}]
	return GeneratedLevel.from_json(JSON.stringify(data))


func _take(file, style, level, behind = null):
	var view = SubViewport.new()
	view.size = SIZE
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	add_child(view)
	var builder = SampleArt.dress(LevelBuilder2D.new(), style)
	if file == "rooms":
		var own = {"floor@throne": [[3, 0]], "wall:face@throne": [[4, 1]], "water": [[0, 3]]}
		SampleArt.pick(builder, own)
	builder.start_scene = load("res://addons/mazewright/defaults/player.tscn")
	view.add_child(builder)
	builder.build(level)
	var player = builder.get_placed(&"start")[0]
	player.get_node("Camera").enabled = false
	if behind:
		player.position = builder.tile_to_world(behind) + Vector2(-8, -8 if style == "tall" else 2)
	var middle = (
		builder.get_tile_transform() * (level.size / 2.0) - Vector2(0, 16 if style == "tall" else 0)
	)
	view.canvas_transform = Transform2D(0.0, (SIZE / 2.0 - middle).round())
	await RenderingServer.frame_post_draw
	await RenderingServer.frame_post_draw
	var image = view.get_texture().get_image()
	image.resize(SIZE.x * 2, SIZE.y * 2, Image.INTERPOLATE_NEAREST)
	image.save_png(ProjectSettings.globalize_path("res://") + "../docs/images/art-%s.png" % file)
	view.free()
