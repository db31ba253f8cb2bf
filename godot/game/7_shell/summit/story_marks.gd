class_name StoryMarks
extends Node2D
## Marks each floor of a run on the mountain's trail: its medal, the lives it cost, and its boss.

const MEDALS: Array[Color] = [Palette.SLATE, Palette.TAN, Palette.SILVER, Palette.GOLD]
const LOST_LIFE := preload("res://game/1_basics/icons/skull.png")
## From a floor's mark to the middle of an icon beside it, in pixels.
const ICON_GAP := 15.0

@export var mountain: Mountain

var _floors: Array[Dictionary] = []
var _bosses: Dictionary[int, Texture2D] = {}


func _draw() -> void:
	for entry in _floors:
		var at := mountain.get_floor_position(entry.floor)
		_draw_dot(at, 5.0, Palette.INK)
		_draw_dot(at, 4.0, MEDALS[entry.medal])
		if entry.lives_lost > 0:
			_draw_beside(entry.floor, LOST_LIFE, -1.0)
	for number in _bosses:
		_draw_beside(number, _bosses[number], 1.0)


## [param bosses] has the icon of each, by the number of its floor.
func tell(story: Story, bosses: Dictionary[int, Texture2D]) -> void:
	_floors = story.floors
	_bosses = bosses
	queue_redraw()


## Of whole pixels, like the trail.
func _draw_dot(at: Vector2, radius: float, color: Color) -> void:
	for corner: float in [0.0, 1.0, 2.0]:
		var half := Vector2(radius - corner, radius - 2.0 + corner)
		draw_rect(Rect2(at - half, 2.0 * half), color)


## At a right angle to the trail, so that it covers no mark. [param side] is 1 for the right.
func _draw_beside(number: int, icon: Texture2D, side: float) -> void:
	var along := mountain.get_floor_position(number + 1) - mountain.get_floor_position(number - 1)
	var at := (
		mountain.get_floor_position(number) - along.normalized().orthogonal() * side * ICON_GAP
	)
	draw_texture(icon, (at - icon.get_size() / 2.0).round())
