class_name TitleScreen
extends MenuScreen
## The main menu. Its picture is [TitleBackdrop], which also stays behind the pages it opens.

## A screen lower than this many buttons has two of them on its first row.
const ROWS_FOR_ALL := 12
## And one lower than this has no caption.
const ROWS_FOR_CAPTION := 10

@export var seed_screen: PackedScene
@export var scores_screen: PackedScene
@export var settings_screen: PackedScene
@export var credits_screen: PackedScene

var storage: Storage

var _captions: Dictionary[Control, String] = {}

@onready var _page: Page = %Page
@onready var _continue: Button = %Continue
@onready var _new_game: Button = %NewGame
@onready var _knights: Button = %Knights
@onready var _exit: Button = %Exit
@onready var _caption: Label = %Caption


func _ready() -> void:
	_exit.visible = Host.can_exit()
	for button: Button in find_children("*", "Button"):
		button.focus_entered.connect(_describe.bind(button))
	resized.connect(_arrange)
	theme_changed.connect(_arrange, CONNECT_DEFERRED)
	_arrange()


func refresh() -> void:
	var saved := storage.load_run()
	_continue.visible = not saved.is_empty()
	first_focus = _continue if _continue.visible else _new_game
	_new_game.theme_type_variation = &"" if _continue.visible else &"PrimaryButton"
	var tried := storage.scores.tried_daily(SeedCode.daily_seed())
	var progress := storage.progress
	var knight := BookEntry.knight(progress.knight())
	_knights.visible = progress.has_choice()
	_new_game.icon = knight.icon
	var choice := tr(knight.title)
	if progress.rank() > 0:
		choice += " · " + Words.rank(progress.rank())
	_captions = {
		_continue: SavedRun.new(saved).describe() if saved else "",
		_new_game: choice if _knights.visible else tr("Climb the burning mountain."),
		_knights: tr("Knight and rank"),
		%Book: tr("Feats, and all that you have met."),
		%Arcade: tr("Just mazes, fire and the clock."),
		%Daily:
		tr("Today's try is used. Practise?") if tried else tr("The first try of the day counts."),
		%Seed: tr("Play a friend's mountain."),
	}


func go_back() -> void:
	if _exit.visible:
		_exit.grab_focus()


func _describe(button: Button) -> void:
	_caption.text = _captions.get(button, "")


func _arrange() -> void:
	var upright := size.y > size.x
	var rows := size.y / (%Arcade as Button).get_combined_minimum_size().y
	_page.gravity = Vector2(0.5, 1.0) if upright else Vector2(0.06, 0.5)
	(%Logo as Control).visible = not upright
	(%HighLogo as Control).visible = upright
	(%First as BoxContainer).vertical = rows >= ROWS_FOR_ALL
	_knights.text = "Knight" if rows >= ROWS_FOR_ALL else ""
	(%Foot as Control).visible = rows >= ROWS_FOR_CAPTION


func _on_mode_pressed(mode: int) -> void:
	run_requested.emit(NewRun.fresh(mode))


func _on_scores_pressed() -> void:
	var screen: ScoresScreen = scores_screen.instantiate()
	screen.scores = storage.scores
	opened.emit(screen)


func _on_knights_pressed() -> void:
	opened.emit(KnightsScreen.of(storage))


func _on_book_pressed() -> void:
	opened.emit(BookScreen.of(storage.progress))


func _on_seed_pressed() -> void:
	open(seed_screen)


func _on_settings_pressed() -> void:
	open(settings_screen)


func _on_credits_pressed() -> void:
	open(credits_screen)
