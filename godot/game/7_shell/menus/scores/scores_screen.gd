class_name ScoresScreen
extends MenuScreen
## The ten best runs of each mode. Choosing one plays its seed against its ghost.
## Scores made under earlier rules follow, in a table of their own.

@export var row_scene: PackedScene

var scores: ScoreBook

@onready var _tabs: TabRow = %Tabs
@onready var _rows: VBoxContainer = %Rows
@onready var _earlier_rows: VBoxContainer = %EarlierRows
@onready var _note: Label = %Note


func _ready() -> void:
	_on_tab_chosen(0)


func _on_tab_chosen(index: int) -> void:
	var mode: String = _tabs.get_child(index).name.to_lower()
	var best := scores.top(mode)
	var earlier: Array[Score] = []
	for edition in range(Score.EDITION - 1, 0, -1):
		earlier += scores.top(mode, edition)
	_fill(_rows, best)
	_fill(_earlier_rows, earlier)
	var shown := best + earlier
	_tabs.lead_to((_rows if best else _earlier_rows).get_child(0).button if shown else null)
	(%Earlier as Control).visible = not earlier.is_empty()
	(%Legend as Control).visible = shown.any(func(score: Score) -> bool: return score.assisted)
	_note.text = tr("Choose a run to race its ghost.") if best else tr("No runs yet.")


func _fill(rows: Control, table: Array[Score]) -> void:
	for row in rows.get_children():
		rows.remove_child(row)
		row.queue_free()
	for score in table:
		var row: ScoreRow = row_scene.instantiate()
		rows.add_child(row)
		row.show_score(scores.place_of(score), score)
		row.button.pressed.connect(_replay.bind(score))


func _replay(score: Score) -> void:
	run_requested.emit(NewRun.seeded(Run.MODE_NAMES.find(score.mode), score.run_seed, score.rank))
