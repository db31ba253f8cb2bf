class_name ExitSign
extends Node2D
## The board over an exit: what lies beyond it, and what it gives.

const PICTURES := preload("signs.png")
const BOARDS := preload("boards.png")
## In the order of the pictures.
const NAMES: Array[String] = [
	"maze",
	"dungeon",
	"vault",
	"cave",
	"keep",
	"boss",
	"forge",
	"summit",
	"coins",
	"seconds",
	"shield",
	"relic",
]
const PICTURE := 16.0
## The board for one picture, and for two.
const BOARD_AREAS: Array[Rect2] = [Rect2(0, 0, 22, 22), Rect2(22, 0, 38, 22)]

var subjects: Array[String] = []:
	set(value):
		subjects = value
		queue_redraw()


static func picture_of(subject: String) -> AtlasTexture:
	var picture := AtlasTexture.new()
	picture.atlas = PICTURES
	picture.region = _area_of(subject)
	return picture


static func _area_of(subject: String) -> Rect2:
	return Rect2(NAMES.find(subject) * PICTURE, 0.0, PICTURE, PICTURE)


func _draw() -> void:
	if subjects.is_empty():
		return
	var board := BOARD_AREAS[subjects.size() - 1]
	draw_texture_rect_region(BOARDS, Rect2(-board.size / 2.0, board.size), board)
	for index in subjects.size():
		var corner := Vector2(index - subjects.size() / 2.0, -0.5) * PICTURE
		var place := Rect2(corner, Vector2.ONE * PICTURE)
		draw_texture_rect_region(PICTURES, place, _area_of(subjects[index]))
