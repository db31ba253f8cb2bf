class_name Hud
extends CanvasLayer
## Shows the run that a [Play] holds. It only reads, and lets every touch through but its button's.

signal pause_pressed

## The clock turns red and beats with this few seconds left.
const HURRY_SECONDS := 10.0
const POP_SCALE := 1.3
const POP_SECONDS := 0.25

var _play: Play
var _shown_points := 0.0
var _multiplier := 1

@onready var _hearts: Hearts = %Hearts
@onready var _keys: KeyRing = %Keys
@onready var _clock: Label = %Clock
@onready var _clock_bar: ProgressBar = %ClockBar
@onready var _multiplier_label: Label = %Multiplier
@onready var _minimap: Minimap = %Minimap
@onready var _pause: Button = %Pause
@onready var _hints: PlayHints = %Hints


func _process(delta: float) -> void:
	if not visible or not _play or not _play.run or not _play.level:
		return
	var run := _play.run
	_show_standing(run)
	_show_clock(run)
	_show_score(run, delta)
	_keys.show_keys(_play.held_keys(), _play.level.exit_key)
	_minimap.follow(_play)
	_hints.follow(_play)


func _input(event: InputEvent) -> void:
	# Only the first finger acts as a mouse, and that one is usually steering.
	var touch := event as InputEventScreenTouch
	var live := visible and _pause.visible and not get_tree().paused
	if live and touch and touch.pressed and touch.index > 0:
		if _pause.get_global_rect().has_point(touch.position):
			pause_pressed.emit()


## Starts showing [param play]; prompts and the pause button are only [param for_player].
func watch(play: Play, for_player: bool) -> void:
	_play = play
	_shown_points = INF
	_pause.visible = for_player
	_hints.for_player = for_player
	_hearts.forget()
	show()


func _show_standing(run: Run) -> void:
	var climbing := run.mode != Run.Mode.ARCADE
	_hearts.show_lives(run.lives)
	(%Shield as Control).visible = run.shield
	(%Floor as Label).text = Words.height(Run.MODE_NAMES[run.mode], run.floor_number)
	(%DangerPlate as Control).visible = climbing
	(%Danger as Label).text = str(run.danger)
	(%CoinsPlate as Control).visible = climbing
	(%Coins as Label).text = str(run.score.coins)
	(%Assisted as Control).visible = run.assisted


func _show_clock(run: Run) -> void:
	var left := run.seconds_left() if run.has_clock() else INF
	_clock.text = Words.clock(left) if run.has_clock() else "–:––"
	_clock_bar.value = left / run.seconds_allowed() if run.has_clock() else 1.0
	var hurry := left <= HURRY_SECONDS
	_clock.self_modulate = Palette.RED if hurry else Color.WHITE
	_clock_bar.self_modulate = Palette.RED if hurry else Palette.ICE
	_clock.pivot_offset = _clock.size / 2.0
	_clock.scale = (
		Vector2.ONE * (lerpf(1.0, POP_SCALE, pow(fposmod(left, 1.0), 6.0)) if hurry else 1.0)
	)


func _show_score(run: Run, delta: float) -> void:
	var points := float(run.score.points)
	_shown_points = minf(points, _shown_points + maxf(1.0, (points - _shown_points) * delta * 10.0))
	(%Points as Label).text = Words.points(int(_shown_points))
	(%Heat as ProgressBar).value = run.score.heat() if run.score.multiplier > 1 else 0.0
	if run.score.multiplier > _multiplier:
		_multiplier_label.pivot_offset = _multiplier_label.size / 2.0
		var pop := create_tween().tween_property(
			_multiplier_label, ^"scale", Vector2.ONE, POP_SECONDS
		)
		pop.from(Vector2.ONE * POP_SCALE * POP_SCALE)
	_multiplier = run.score.multiplier
	_multiplier_label.text = "×%d" % _multiplier
	_multiplier_label.self_modulate = Palette.GOLD if _multiplier > 1 else Palette.STEEL


func _on_pause_pressed() -> void:
	pause_pressed.emit()
