class_name SummitScreen
extends MenuScreen
## The story of a won run, on the mountain by day, and the choice to rest or to climb on.

const PANEL_SHARE := 0.55
const CLOCK := preload("res://game/1_basics/icons/clock.png")
const HEART := preload("res://game/1_basics/icons/heart_empty.png")

var run: Run
var course: Course

@onready var _page: Page = %Page
@onready var _mountain: Mountain = %Mountain


func _ready() -> void:
	resized.connect(_arrange)
	(%Panel as Control).item_rect_changed.connect(_place_mountain)
	_arrange()
	(%Points as Label).text = Words.points(run.score.points)
	var bosses: Dictionary[int, Texture2D] = {}
	for stratum in course.strata:
		var floors := run.story.floors.filter(
			func(told: Dictionary) -> bool: return told.stratum == stratum.name
		)
		if floors:
			bosses[floors[-1].floor] = BookEntry.icon_of(stratum.floors[-1].boss())
			_add_row(stratum, floors, bosses[floors[-1].floor])
	(%Marks as StoryMarks).tell(run.story, bosses)
	for relic in run.relics:
		%Relics.add_child(Chip.of(Relics.of(relic).icon))


func refresh() -> void:
	_mountain.show_progress(run.floor_number + 1, 0)


## The run is saved, and comes back to this screen.
func go_back() -> void:
	Sound.play(&"menu_back")
	requested.emit(Request.MAIN_MENU)


## The highest stratum is at the top, as on the mountain.
func _add_row(stratum: Stratum, floors: Array, boss: Texture2D) -> void:
	var seconds := 0.0
	var lives := 0
	for told: Dictionary in floors:
		seconds += told.seconds
		lives += told.lives_lost
	var cells := [
		Chip.of(boss, Words.TITLES[stratum.name]),
		Chip.of(CLOCK, Words.clock(seconds)),
		Chip.of(HEART, str(lives)),
	]
	cells[0].size_flags_horizontal = SIZE_EXPAND_FILL
	for column in cells.size():
		%Strata.add_child(cells[column])
		%Strata.move_child(cells[column], column)


func _arrange() -> void:
	var upright := size.y > size.x
	_page.gravity = Vector2(0.5, 1.0) if upright else Vector2(0.04, 0.5)
	_page.width_share = 1.0 if upright else PANEL_SHARE
	_page.queue_sort()


func _place_mountain() -> void:
	var panel: Control = %Panel
	_mountain.stand_beside(Rect2(panel.global_position - global_position, panel.size), size)
