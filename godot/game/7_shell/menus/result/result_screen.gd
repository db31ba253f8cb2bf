class_name ResultScreen
extends MenuScreen
## How a run went, beside the mountain that shows how high it reached.

const COUNT_SECONDS := 0.7
const TICK_STRENGTH := 0.6
## The share of a wide screen that the panel may cover.
const PANEL_SHARE := 0.56
## How far the mountain reaches under the panel, so that no gap shows round its corners.
const TUCK := 12.0
## The room that a height's label leaves for the ball or the flag.
const TAG_GAP := 14.0

var outcome: Outcome

@onready var _page: Page = %Page
@onready var _panel: Control = %Panel
@onready var _mountain: Mountain = %Mountain
@onready var _reached_tag: Control = %ReachedTag
@onready var _best_tag: Control = %BestTag
@onready var _points: Label = %Points


func _ready() -> void:
	resized.connect(_arrange)
	_panel.item_rect_changed.connect(_place_mountain)
	_arrange()
	_mountain.show_progress(outcome.floor_reached, outcome.best_floor, outcome.cause)
	var count := create_tween().set_ease(Tween.EASE_OUT).set_trans(Tween.TRANS_CUBIC)
	count.tween_method(_show_points, 0, outcome.points, COUNT_SECONDS)
	Sound.play(&"new_best" if outcome.place == 1 else &"game_over")


func refresh() -> void:
	(%Cause as Label).text = Words.cause(outcome.cause)
	(%Summary as Label).text = Words.progress(outcome.mode, outcome.floor_reached)
	(%Standing as Label).text = _standing()
	(_reached_tag.get_child(0) as Label).text = Words.height(outcome.mode, outcome.floor_reached)
	(_best_tag.get_child(0) as Label).text = tr("Best: %d") % outcome.best_floor
	_best_tag.visible = outcome.best_floor > 0
	(%Time as Label).text = Words.clock(outcome.seconds)
	(%Coins as Label).text = str(outcome.coins)
	(%Kills as Label).text = str(outcome.kills)
	(%CoinsStat as Control).visible = outcome.mode != "arcade"
	(%KillsStat as Control).visible = outcome.mode != "arcade"
	(%SeedRow as SeedRow).show_seed(outcome.run_seed)
	(%SameSeed as Button).visible = outcome.mode != "daily"


func go_back() -> void:
	Sound.play(&"menu_back")
	requested.emit(Request.MAIN_MENU)


func _standing() -> String:
	var parts: PackedStringArray = []
	if not outcome.ranked:
		parts.append(tr("Practice"))
	elif outcome.place == 1:
		parts.append(tr("New best!"))
	elif outcome.place > 1:
		parts.append(tr("Rank %d") % outcome.place)
	if outcome.assisted:
		parts.append(tr("Assisted"))
	(%Standing as Label).visible = not parts.is_empty()
	return " · ".join(parts)


func _show_points(points: int) -> void:
	if _points.text != Words.points(points):
		_points.text = Words.points(points)
		Sound.play(&"score_tick", TICK_STRENGTH)


func _arrange() -> void:
	var upright := size.y > size.x
	_page.gravity = Vector2(0.5, 1.0) if upright else Vector2(0.04, 0.5)
	_page.width_share = 1.0 if upright else PANEL_SHARE
	_page.queue_sort()


## Puts the peak in the part of the screen that the panel leaves free.
func _place_mountain() -> void:
	var covered := Rect2(_panel.global_position - global_position, _panel.size)
	var upright := size.y > size.x
	_mountain.size = Vector2(size.x, covered.position.y + TUCK) if upright else size
	_mountain.peak_position = 0.5 if upright else (covered.end.x / size.x + 1.0) / 2.0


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
	run_requested.emit(NewRun.seeded(Run.MODE_NAMES.find(outcome.mode), outcome.run_seed))
