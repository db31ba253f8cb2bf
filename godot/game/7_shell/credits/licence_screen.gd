class_name LicenceScreen
extends MenuScreen
## A long text, a page at a time so that a phone lays it out at once.
##
## Left and right turn the page; up and down scroll it.

const LINES_A_PAGE := 40
## A line end that only wraps a paragraph at 80 columns, where the page is to do the wrapping.
const HARD_WRAP := r'(?<=.{55})\n *(?!License:|Copyright)(?=[\p{L}("])'

var heading := ""
var text := ""

var _lines: PackedStringArray
var _page := 0

@onready var _scroll: ScrollContainer = %Scroll


func _ready() -> void:
	(%Header as PageHeader).text = heading
	_lines = RegEx.create_from_string(HARD_WRAP).sub(text, " ", true).split("\n")
	turn(0)


func _input(event: InputEvent) -> void:
	if not visible or event is not InputEventKey and event is not InputEventAction:
		return
	if event.is_action_pressed(&"ui_left", true):
		turn(-1)
	elif event.is_action_pressed(&"ui_right", true):
		turn(1)
	else:
		return
	get_viewport().set_input_as_handled()


func turn(pages: int) -> void:
	var count := ceili(float(_lines.size()) / LINES_A_PAGE)
	_page = posmod(_page + pages, count)
	var first := _page * LINES_A_PAGE
	(%Text as Label).text = "\n".join(_lines.slice(first, first + LINES_A_PAGE))
	(%Number as Label).text = "%d / %d" % [_page + 1, count]
	_scroll.scroll_vertical = 0
