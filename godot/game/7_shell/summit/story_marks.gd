class_name StoryMarks
extends Node2D
## Marks each floor of a run on the mountain's trail: its medal, the lives it cost, and its boss.

const MEDALS: Array[Color] = [Palette.SLATE, Palette.TAN, Palette.SILVER, Palette.GOLD]
const LOST_LIFE := preload("res://game/1_basics/icons/skull.png")

@export var mountain: Mountain

var _floors: Array[Dictionary] = []
var _bosses: Dictionary[int, Texture2D] = {}


func _draw() -> void:
	for entry in _floors:
		var at := mountain.get_floor_position(entry.floor)
		draw_circle(at, 4.5, Palette.INK)
		draw_circle(at, 3.5, MEDALS[entry.medal])
		if entry.lives_lost > 0:
			draw_texture(LOST_LIFE, at - Vector2(20, 8))
	for number in _bosses:
		draw_texture(_bosses[number], mountain.get_floor_position(number) + Vector2(6, -8))


## [param bosses] has the icon of each, by the number of its floor.
func tell(story: Story, bosses: Dictionary[int, Texture2D]) -> void:
	_floors = story.floors
	_bosses = bosses
	queue_redraw()
