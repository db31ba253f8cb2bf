class_name SummitScreen
extends MountainScreen
## The story of a won run, on the mountain by day, and the choice to rest or to climb on.
## Going back leaves the run saved, and Continue returns to this screen.

const CLOCK := preload("res://game/1_basics/icons/clock.png")
## The panel fills an upright phone's width, as the result's does.
const UPRIGHT_WIDTH := 360

var run: Run
var course: Course

@onready var _wide_width := _page.width


func _ready() -> void:
	super()
	_mountain.show_knight(run.knight)
	(%Points as Label).text = Words.points(run.score.points)
	var bosses: Dictionary[int, Texture2D] = {}
	for stratum in course.strata:
		var floors := run.story.floors.filter(
			func(entry: Dictionary) -> bool: return entry.stratum == stratum.name
		)
		if floors:
			bosses[floors[-1].floor] = BookEntry.icon_of(stratum.floors[-1].boss())
			_add_row(stratum, floors, bosses[floors[-1].floor])
	(%Marks as StoryMarks).tell(run.story, bosses)
	for relic in run.relics:
		%Relics.add_child(Chip.of(Relics.of(relic).icon))


func refresh() -> void:
	_mountain.show_progress(run.floor_number + 1, 0)


## The highest stratum is at the top, as on the mountain.
func _add_row(stratum: Stratum, floors: Array, boss: Texture2D) -> void:
	var seconds := 0.0
	var lives := 0
	for entry: Dictionary in floors:
		seconds += entry.seconds
		lives += entry.lives_lost
	var cells := [
		Chip.of(boss, Words.TITLES[stratum.name]),
		Chip.of(CLOCK, Words.clock(seconds)),
		Chip.of(StoryMarks.LOST_LIFE, str(lives)),
	]
	cells[0].size_flags_horizontal = SIZE_EXPAND_FILL
	for column in cells.size():
		%Strata.add_child(cells[column])
		%Strata.move_child(cells[column], column)


func _arrange() -> void:
	super()
	_page.width = UPRIGHT_WIDTH if size.y > size.x else _wide_width
