class_name DailyScreen
extends Dialog
## Asks before a Daily begins, and shows its knight, its twist and the result of the first try.

var _options: RunOptions
var _line := ""


static func of(options: RunOptions, warning: String, storage: Storage) -> DailyScreen:
	var screen: DailyScreen = load("res://game/7_shell/menus/daily/daily_screen.tscn").instantiate()
	screen._heading = Words.MODES[ScoreBook.DAILY]
	screen._message = warning
	screen._action = screen.tr("Begin")
	screen._options = options
	screen._line = storage.scores.daily_line(options.seed)
	if not storage.has_run():
		screen.first_focus = screen.get_node("%Confirm")
	return screen


func refresh() -> void:
	super()
	(%Date as Label).text = Daily.date(_options.seed)
	(%Knight as EntryCard).show_entry(BookEntry.knight(_options.knight))
	(%Twist as EntryCard).show_entry(BookEntry.twist(_options.twist))
	(%Share as SeedRow).visible = _line != ""
	(%Share as SeedRow).show_line(_line)
