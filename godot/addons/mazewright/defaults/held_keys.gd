extends Control
## Shows the keys that the players hold, while its player's camera is the one in use.

const SIDE := 16.0
const ZOOM := 3.0

@export var sheet: Texture2D
@export var camera: Node
@export_storage var progress_script: GDScript

var _progress: RefCounted


func _ready() -> void:
	_progress = progress_script.of(self)
	_progress.changed.connect(queue_redraw)


func _process(_delta: float) -> void:
	visible = camera.is_current()


func _draw() -> void:
	var size_on_screen := Vector2.ONE * SIDE * ZOOM
	var at := Vector2(0.0, -size_on_screen.y)
	for id: int in _progress.get_keys():
		if id in _progress.icons:
			var frame := Rect2(Vector2(_progress.icons[id][0]) * SIDE, Vector2.ONE * SIDE)
			draw_rect(Rect2(at, size_on_screen), Color(0.07, 0.075, 0.11, 0.7))
			draw_texture_rect_region(
				sheet, Rect2(at, size_on_screen), frame, _progress.icons[id][1]
			)
			at.x += size_on_screen.x
