extends CanvasLayer
## Shows the keys that the players hold, in the level in which it stands.

const SIDE := 16.0
const ZOOM := 3.0
const BACKING := Color(0.07, 0.075, 0.11, 0.7)

@export var sheet: Texture2D
## If set, it shows only while this camera is in use, so that two levels can each have one.
@export var camera: Node
@export_storage var progress_script: GDScript

var _progress: RefCounted

@onready var _row: Control = $Row


func _ready() -> void:
	_progress = progress_script.of(self)
	_progress.changed.connect(_row.queue_redraw)
	_row.draw.connect(_draw_keys)


func _process(_delta: float) -> void:
	_row.visible = not camera or camera.is_current()


func _draw_keys() -> void:
	var slot := Rect2(0.0, -SIDE * ZOOM, SIDE * ZOOM, SIDE * ZOOM)
	for id: int in _progress.get_keys():
		if id in _progress.icons:
			var frame := Rect2(Vector2(_progress.icons[id][0]) * SIDE, Vector2(SIDE, SIDE))
			_row.draw_rect(slot, BACKING)
			_row.draw_texture_rect_region(sheet, slot, frame, _progress.icons[id][1])
			slot.position.x += slot.size.x
