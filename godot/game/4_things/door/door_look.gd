@tool
class_name DoorLook
extends Node2D
## The picture of a locked gate of any length, with its key's emblem. It blocks nothing.

const PICTURE := preload("res://game/1_basics/keys/doors.png")
const TILE := float(Ground.TILE)
const ACROSS := Vector2(0, 0)
const ALONG := Vector2(16, 0)
const PLATE := Rect2(32, 0, 19, 19)
## An open gate still shows this many pixels at each wall.
const STUB := 3.0

@export var key_id := 0
@export var color := Color("ff4d6d")
@export var length_in_tiles := 2
## Whether the gate's tiles run along x.
@export var horizontal := true

var _openness := 0.0:
	set(value):
		_openness = value
		queue_redraw()
var _rattle := 0.0:
	set(value):
		_rattle = value
		queue_redraw()


func _draw() -> void:
	var half := length_in_tiles * TILE / 2.0
	var shown := roundf(lerpf(half, STUB, _openness))
	_draw_bars(-half, shown)
	_draw_bars(half - shown, shown)
	if _openness == 0.0:
		var shift := Vector2(roundf(2.0 * sin(_rattle * TAU * 3.0) * _rattle), 0)
		_draw_centered(PLATE, shift)
		_draw_centered(KeyLook.get_emblem_region(key_id), shift)


func show_door(id: int, key_color: Color, tiles: int, runs_along_x: bool) -> void:
	key_id = id
	color = key_color
	length_in_tiles = tiles
	horizontal = runs_along_x
	_openness = 0.0


func open(animate := true) -> void:
	if animate:
		create_tween().tween_property(self, ^"_openness", 1.0, 0.15)
	else:
		_openness = 1.0


## Rattles the lock, for a player who has come without the key.
func refuse() -> void:
	if _rattle == 0.0:
		_rattle = 1.0
		create_tween().tween_property(self, ^"_rattle", 0.0, 0.35)


func _draw_bars(from: float, length: float) -> void:
	for done in range(0, int(length), int(TILE)):
		var size := Vector2(minf(TILE, length - done), TILE)
		var corner := Vector2(from + done, -TILE / 2.0)
		if not horizontal:
			size = Vector2(size.y, size.x)
			corner = Vector2(corner.y, corner.x)
		var region := Rect2(ACROSS if horizontal else ALONG, size)
		draw_texture_rect_region(PICTURE, Rect2(corner, size), region, color)


func _draw_centered(region: Rect2, at: Vector2) -> void:
	var corner := at - (region.size / 2.0).floor()
	draw_texture_rect_region(PICTURE, Rect2(corner, region.size), region, color)
