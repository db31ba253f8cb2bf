class_name KnightsScreen
extends MenuScreen
## Chooses the knight and the rank of every Climb from now on. Locked ones say what opens them.

const RANK_COLUMNS := 5
const TILE_GAP := 2
const CARD_WIDTH := 300
const RANK := preload("res://game/7_shell/progress/icons/rank.png")

var storage: Storage

@onready var _knights: ChoiceRow = %Knights
@onready var _ranks: ChoiceRow = %Ranks
@onready var _begin: Button = %Begin


static func of(players_storage: Storage) -> KnightsScreen:
	var scene: PackedScene = load("res://game/7_shell/menus/knights/knights_screen.tscn")
	var screen: KnightsScreen = scene.instantiate()
	screen.storage = players_storage
	return screen


func _ready() -> void:
	var progress := storage.progress
	for knight: String in Knights.names():
		var is_open := progress.is_unlocked(knight)
		_knights.add_choice(Tile.of(BookEntry.knight(knight), is_open, not is_open))
	for rank in SeedCode.TOP_RANK + 1:
		var tile := GameButton.new()
		tile.theme_type_variation = &"KeyButton"
		tile.icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
		tile.icon = Tile.LOCK if rank > progress.open_rank() else null
		tile.text = "" if tile.icon else str(rank)
		_ranks.add_choice(tile)
	_knights.mark(Knights.names().find(progress.knight()))
	_ranks.mark(progress.rank())
	_knights.card.enlarge(true)
	_ranks.card.enlarge(true)
	first_focus = _knights.button
	for row: ChoiceRow in [_knights, _ranks]:
		row.button.gui_input.connect(_on_row_input)
	resized.connect(_arrange)
	theme_changed.connect(_arrange, CONNECT_DEFERRED)
	_arrange()


func refresh() -> void:
	var has_knight := _show_knight(Knights.names()[_knights.index])
	var has_rank := _show_rank(_ranks.index)
	_begin.disabled = not (has_knight and has_rank)


func _arrange() -> void:
	var upright := size.y > size.x
	var pitch := get_theme_constant(&"target_size", &"Button") + TILE_GAP
	var width := maxf(RANK_COLUMNS * pitch, Knights.names().size() * (Tile.SIDE + TILE_GAP))
	(%Page as Page).width = CARD_WIDTH + int(width)
	for row: ChoiceRow in [_knights, _ranks]:
		row.arrange(upright, width)


## Returns whether it is open.
func _show_knight(knight: String) -> bool:
	var progress := storage.progress
	if progress.is_unlocked(knight):
		_knights.card.show_entry(BookEntry.knight(knight))
	else:
		_knights.card.show_unknown(
			BookEntry.knight(knight), progress.feat_that_unlocks(knight), progress
		)
	return progress.is_unlocked(knight)


## Returns whether it is open.
func _show_rank(rank: int) -> bool:
	var is_open := rank <= storage.progress.open_rank()
	if rank == 0:
		_ranks.card.show_words(RANK, tr("No rank"), tr("The mountain as it is."))
	elif is_open:
		var rule := Ranks.of(rank)
		var note := tr("The ranks below apply too.") if rank > 1 else ""
		var title := "%s · %s" % [Words.rank(rank), tr(rule.title)]
		_ranks.card.show_words(rule.icon, title, rule.about, note)
	else:
		var task := tr("Reach the summit at rank %d.") % (rank - 1)
		_ranks.card.show_words(
			Tile.LOCK, Words.rank(rank), task if rank > 1 else tr("Reach the summit.")
		)
	return is_open


func _on_changed() -> void:
	refresh()
	if not _begin.disabled:
		storage.progress.choose(Knights.names()[_knights.index], _ranks.index)
		storage.save_progress()


func _on_row_input(event: InputEvent) -> void:
	if not event.is_action_pressed(&"ui_accept"):
		return
	accept_event()
	Sound.play(&"menu_error" if _begin.disabled else &"menu_accept")
	if not _begin.disabled:
		_on_begin_pressed()


func _on_begin_pressed() -> void:
	run_requested.emit(NewRun.fresh(Run.Mode.CLIMB))
