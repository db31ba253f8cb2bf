class_name ResultScreen
extends MountainScreen
## How a run went and what is nearly won, beside the mountain that shows how high it reached.

const NEAREST := 3
const BUTTON_GAP := 6.0
## The room that a height's label leaves for the ball or the flag.
const TAG_GAP := 14.0

@export var row_scene: PackedScene

var outcome: Outcome
var storage: Storage

@onready var _reached_tag: Control = %ReachedTag
@onready var _best_tag: Control = %BestTag
@onready var _summary: RunSummary = %RunSummary


func _ready() -> void:
	super()
	_mountain.is_day = outcome.won
	_mountain.show_knight(outcome.knight)
	var cause := RunSummary.icon_of(outcome.cause) if outcome.cause else null
	_mountain.show_progress(outcome.floor_reached, outcome.best_floor, cause)
	_summary.count_up(outcome.points)
	Sound.play(&"new_best" if outcome.place == 1 or outcome.won else &"game_over")
	var nearest := storage.progress.nearest(NEAREST if outcome.mode != "arcade" else 0)
	for feat in nearest:
		var row: FeatRow = row_scene.instantiate()
		%Nearest.add_child(row)
		row.shrink()
		row.show_feat(feat, storage.progress)
	(%Next as Control).visible = not nearest.is_empty()


func refresh() -> void:
	_summary.show_outcome(outcome)
	(_reached_tag.get_child(0) as Label).text = Words.height(outcome.mode, outcome.floor_reached)
	(_best_tag.get_child(0) as Label).text = tr("Best: %d") % outcome.best_floor
	_best_tag.visible = outcome.best_floor > 0
	if outcome.mode == ScoreBook.DAILY:
		(%SeedRow as SeedRow).show_line(Daily.line(outcome))
		# It is what a Daily is played for, so it must need no scrolling.
		%SeedRow.get_parent().move_child(%SeedRow, _summary.get_index() + 1)
	else:
		(%SeedRow as SeedRow).show_seed(outcome.mode, outcome.run_seed, outcome.rank)
	(%SameSeed as Button).visible = outcome.mode != ScoreBook.DAILY
	(%Book as Button).visible = outcome.mode != "arcade"
	(%Knights as Button).visible = outcome.mode == "climb" and storage.progress.has_choice()
	(%Knights as Button).icon = BookEntry.knight(storage.progress.knight()).icon
	_arrange()


func _arrange() -> void:
	super()
	var text_scale := get_theme_constant(&"text_percent", &"Label") / 100.0
	var room := minf(_page.width * text_scale, _page.size.x * panel_share)
	_join_buttons(room - _panel.get_theme_stylebox(&"panel").get_minimum_size().x)


## One row of buttons, where they fit, leaves a low screen room for the feats.
func _join_buttons(room: float) -> void:
	var widths: Array[float] = [0.0, 0.0]
	for row in widths.size():
		for button: Button in %Buttons.get_child(row).get_children():
			if button.visible:
				widths[row] += button.get_combined_minimum_size().x + BUTTON_GAP
		(%Buttons.get_child(row) as Control).size_flags_stretch_ratio = widths[row]
	(%Buttons as BoxContainer).vertical = widths[0] + widths[1] > room


## Labels the ball on its left and the flag on its right, so that the two never meet.
func _place_tags() -> void:
	_reached_tag.reset_size()
	_best_tag.reset_size()
	var ball := _mountain.get_floor_position(outcome.floor_reached)
	var flag := _mountain.get_floor_position(outcome.best_floor)
	_reached_tag.position = (
		(ball - _reached_tag.size * Vector2(1.0, 0.5) - Vector2(TAG_GAP, 0.0)).round()
	)
	_best_tag.position = (flag - _best_tag.size * Vector2(0.0, 0.5) + Vector2(TAG_GAP, 0.0)).round()
	if _best_tag.get_rect().end.x > size.x:
		_best_tag.position = Vector2(size.x, flag.y - TAG_GAP * 1.5).round() - _best_tag.size


func _on_again_pressed() -> void:
	run_requested.emit(NewRun.fresh(Run.MODE_NAMES.find(outcome.mode)))


func _on_same_seed_pressed() -> void:
	var mode := Run.MODE_NAMES.find(outcome.mode)
	run_requested.emit(NewRun.seeded(mode, outcome.run_seed, outcome.rank))


func _on_knights_pressed() -> void:
	opened.emit(KnightsScreen.of(storage))


func _on_book_pressed() -> void:
	opened.emit(BookScreen.of(storage.progress))
