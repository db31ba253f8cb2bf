class_name PauseScreen
extends MenuScreen
## The menu over a paused run.

@export var settings_screen: PackedScene
@export var guide_screen: PackedScene
@export var build_screen: PackedScene

var run: Run
## Whether the run's score can enter the table.
var ranked := true


func _ready() -> void:
	(%Exit as Button).visible = Host.can_exit()


func _unhandled_input(event: InputEvent) -> void:
	if visible and event.is_action_pressed(&"pause"):
		get_viewport().set_input_as_handled()
		go_back()


func refresh() -> void:
	var summary := Words.progress(Run.MODE_NAMES[run.mode], run.floor_number)
	if run.rank > 0:
		summary += " · " + Words.rank(run.rank)
	if run.twist:
		summary += " · " + tr(BookEntry.twist(run.twist).title)
	if not ranked:
		summary += " · " + tr("Practice")
	(%Summary as Label).text = summary
	(%Build as Button).visible = run.mode != Run.Mode.ARCADE
	(%Build as Button).icon = BookEntry.knight(run.knight).icon
	(%Build as Button).text = "+%d" % run.relics.size() if run.relics else ""
	(%SeedRow as SeedRow).show_seed(Run.MODE_NAMES[run.mode], run.seed, run.rank)
	(%SeedRow as SeedRow).visible = run.mode != Run.Mode.DAILY


func go_back() -> void:
	requested.emit(Request.RESUME)


func _on_new_game_pressed() -> void:
	run_requested.emit(NewRun.fresh(Run.Mode.CLIMB if run.mode == Run.Mode.DAILY else run.mode))


func _on_settings_pressed() -> void:
	open(settings_screen)


func _on_guide_pressed() -> void:
	open(guide_screen)


func _on_build_pressed() -> void:
	var screen: BuildScreen = build_screen.instantiate()
	screen.run = run
	opened.emit(screen)
