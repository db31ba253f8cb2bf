class_name ScoresScreen
extends MenuScreen
## The ten best runs of each mode. Choosing one plays its seed against its ghost.

@export var row_scene: PackedScene

var scores: ScoreBook

@onready var _tabs: TabRow = %Tabs
@onready var _rows: VBoxContainer = %Rows
@onready var _note: Label = %Note


func _ready() -> void:
	_on_tab_chosen(0)


func _on_tab_chosen(index: int) -> void:
	for row in _rows.get_children():
		_rows.remove_child(row)
		row.queue_free()
	var mode: String = _tabs.get_child(index).name.to_lower()
	var best := scores.top(mode)
	for place in best.size():
		var row: ScoreRow = row_scene.instantiate()
		_rows.add_child(row)
		row.show_score(place + 1, best[place])
		row.button.pressed.connect(_replay.bind(best[place]))
	_tabs.lead_to(_rows.get_child(0).button if best else null)
	(%Legend as Control).visible = best.any(func(score: Score) -> bool: return score.assisted)
	_note.text = tr("Choose a run to race its ghost.") if best else tr("No runs yet.")


func _replay(score: Score) -> void:
	run_requested.emit(NewRun.seeded(Run.MODE_NAMES.find(score.mode), score.run_seed))
