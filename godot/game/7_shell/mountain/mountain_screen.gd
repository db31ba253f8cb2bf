class_name MountainScreen
extends MenuScreen
## A screen with one panel, and the mountain in the room that is left: above the panel on an upright
## screen, and to its right on a wide one. Its scene needs a %Page, a %Panel and a %Mountain.

## How far the mountain reaches under the panel, so that no gap shows round the panel's corners.
const TUCK := 12.0

## The share of a wide screen that the panel may cover.
@export_range(0.3, 0.8, 0.01) var panel_share := 0.62

@onready var _page: Page = %Page
@onready var _panel: Control = %Panel
@onready var _mountain: Mountain = %Mountain


func _ready() -> void:
	_page.resized.connect(_arrange)
	theme_changed.connect(_arrange, CONNECT_DEFERRED)
	_panel.item_rect_changed.connect(_place_mountain)
	_arrange()


func go_back() -> void:
	Sound.play(&"menu_back")
	requested.emit(Request.MAIN_MENU)


func _arrange() -> void:
	var upright := size.y > size.x
	_page.gravity = Vector2(0.5, 1.0) if upright else Vector2(0.04, 0.5)
	_page.width_share = 1.0 if upright else panel_share
	_page.queue_sort()


func _place_mountain() -> void:
	var upright := size.y > size.x
	var panel := Rect2(_panel.global_position - global_position, _panel.size)
	_mountain.size = Vector2(size.x, panel.position.y + TUCK) if upright else size
	_mountain.peak_position = 0.5 if upright else (panel.end.x / size.x + 1.0) / 2.0
