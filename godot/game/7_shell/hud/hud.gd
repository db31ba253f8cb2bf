class_name Hud
extends CanvasLayer
## Shows the run that a [Play] holds. It lets every touch through but its buttons'.
##
## The top row's plates, bars, icons and labels each have a z_index, so that they share draw calls.

signal pause_pressed

## The clock turns red and beats with this few seconds left.
const HURRY_SECONDS := 10.0
const POP_SCALE := 1.3
const POP_SECONDS := 0.25
## The glow of lava beats this many times a second.
const LAVA_RATE := 1.0
## While the ball rolls, the parts that seldom change take turns over this many frames.
const TURNS := 3

## Remembers which lessons have been learned. With none, they are remembered until the game closes.
@export var storage: Storage

var _play: Play
var _shown_points := 0.0
var _multiplier := 1
var _was_rolling := false

@onready var _hearts: Hearts = %Hearts
@onready var _keys: KeyRing = %Keys
@onready var _clock: Label = %Clock
@onready var _clock_bar: ProgressBar = %ClockBar
@onready var _multiplier_label: Label = %Multiplier
@onready var _minimap: Minimap = %Minimap
@onready var _pause: Button = %Pause
@onready var _hints: PlayHints = %Hints
@onready var _banners: Banners = %Banners
@onready var _dock: Dock = %Dock
@onready var _lesson: LessonCard = %Lesson
@onready var _dash: Control = %DashButton


func _ready() -> void:
	if not storage:
		storage = Storage.new()
		add_child(storage)


func _process(delta: float) -> void:
	if not visible or not _play or not _play.run or not _play.level:
		return
	var run := _play.run
	_show_slow_parts(run)
	_show_clock(run)
	_show_score(run, delta)
	_show_lava(run)
	_show_relics_and_rewards(delta)
	_show_guides(0.0 if get_tree().paused else delta)
	_keep_level_clear()


func _input(event: InputEvent) -> void:
	# Only the first finger acts as a mouse, and that one is usually steering.
	var touch := event as InputEventScreenTouch
	if not touch or not touch.pressed or not visible or not _pause.visible or get_tree().paused:
		return
	if touch.index > 0 and _pause.get_global_rect().has_point(touch.position):
		pause_pressed.emit()
	elif _dash.visible and _dash.get_global_rect().has_point(touch.position):
		_play.steering.press_interact()
		get_viewport().set_input_as_handled()


## Starts showing [param play]; prompts and the pause button are only [param for_player].
func watch(play: Play, for_player: bool) -> void:
	_play = play
	if for_player and not play.lesson_learned.is_connected(storage.learn):
		play.lesson_learned.connect(storage.learn)
	_shown_points = INF
	_was_rolling = false
	_pause.visible = for_player
	_hints.for_player = for_player
	_hearts.forget()
	show()


## The part of the top row between the clock and the pause button.
func score_area() -> Rect2:
	var area := ($SafeArea/Column/Top/Right as Control).get_global_rect()
	area.end.x = _pause.global_position.x - 2.0
	return area


func _show_slow_parts(run: Run) -> void:
	var is_rolling := _play.phase == Play.Phase.ROLLING and not get_tree().paused
	var shows_all := not (is_rolling and _was_rolling)
	_was_rolling = is_rolling
	var turn := Engine.get_process_frames() % TURNS
	if shows_all or turn == 0:
		_show_lives_and_floor(run)
	if shows_all or turn == 1:
		_hints.follow(_play)
	if shows_all or turn == 2:
		_keys.show_keys(_play.held_keys(), -1 if _play.kind == "boss" else _play.level.exit_key)
		(%Placard as Placard).follow(_play)


func _show_lives_and_floor(run: Run) -> void:
	var climbing := run.mode != Run.Mode.ARCADE
	_hearts.show_lives(run.lives, run.rules.lives)
	(%Shield as Control).visible = run.shield
	var height := Words.height(Run.MODE_NAMES[run.mode], run.floor_number)
	(%Floor as Label).text = tr("Forge") if run.is_at_forge else height
	(%DangerPlate as Control).visible = climbing
	(%Danger as Label).text = str(run.danger)
	(%CoinsPlate as Control).visible = climbing
	(%Coins as Label).text = str(run.score.coins)
	(%Assisted as Control).visible = run.assisted


func _show_clock(run: Run) -> void:
	var left := run.seconds_left() if run.has_clock() else INF
	_clock.text = Words.clock(left) if run.has_clock() else "–:––"
	if run.is_at_forge and run.extra_seconds > 0:
		_clock.text = "+" + Words.clock(run.extra_seconds)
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
	(%Heat as ProgressBar).value = run.score.multiplier_share() if run.score.multiplier > 1 else 0.0
	if run.score.multiplier > _multiplier:
		_multiplier_label.pivot_offset = _multiplier_label.size / 2.0
		var pop := create_tween().tween_property(
			_multiplier_label, ^"scale", Vector2.ONE, POP_SECONDS
		)
		pop.from(Vector2.ONE * POP_SCALE * POP_SCALE)
	_multiplier = run.score.multiplier
	_multiplier_label.text = "×%d" % _multiplier
	_multiplier_label.self_modulate = Palette.GOLD if _multiplier > 1 else Palette.STEEL


## In Climb the foot of the screen glows as the clock nears zero, to warn of the lava.
func _show_lava(run: Run) -> void:
	var threatens := run.has_clock() and run.rules.steals_fire and _play.phase < Play.Phase.LEAVING
	var rising := threatens and _play.lava_is_rising()
	var left := run.seconds_left() if threatens else INF
	var heat := 1.0 if rising else clampf(1.0 - left / HURRY_SECONDS, 0.0, 1.0) * 0.6
	if Settings.flashes:
		heat *= 0.8 + 0.2 * sin(TAU * LAVA_RATE * Ticks.to_seconds(run.floor_ticks))
	(%LavaGlow as Control).visible = heat > 0.0
	(%LavaGlow as Control).modulate.a = heat
	(%ClockIcon as Control).visible = heat == 0.0
	(%LavaIcon as Control).visible = heat > 0.0
	if rising:
		_clock.text = tr("Lava!")
		_clock.self_modulate = Palette.ORANGE


func _show_relics_and_rewards(delta: float) -> void:
	(%Relics as RelicBar).follow(_play, delta)
	(%Ceremony as Ceremony).follow(_play)
	(%Offer as Offer).follow(_play, delta)
	(%Shade as Control).visible = _play.phase == Play.Phase.CHOOSING
	_keys.visible = _play.phase != Play.Phase.CHOOSING


func _show_guides(delta: float) -> void:
	var is_on_floor := _play.phase < Play.Phase.LEAVING and not _play.run.is_at_forge
	var teaches := _hints.for_player and is_on_floor and not get_tree().paused
	_dock.thin_out_fixtures(_play, delta)
	_banners.follow(_play, delta)
	var tip := _banners.due_tip(_play, storage.scores, _lesson.visible) if teaches else ""
	_banners.show_tip(tip, delta)
	var taken: Array[Rect2] = []
	_minimap.follow(_play)
	if _minimap.visible:
		_dock.place(_minimap, _play)
		taken.append(_minimap.get_global_rect())
	_lesson.visible = _lesson.visible and teaches
	if teaches:
		_lesson.follow(_play, storage.scores, delta)
	if _lesson.visible:
		var subject: Array[Rect2] = [_lesson.brackets]
		_dock.place(_lesson, _play, taken + subject)
		taken.append(_lesson.get_global_rect())
	for fixture in _dock.fixtures:
		if fixture.is_visible_in_tree():
			taken.append(fixture.get_global_rect())
	(%ExitPointer as ExitPointer).follow(_play, _dock.get_global_rect(), taken)


## Tells the camera how much of the screen the HUD covers, which is more on a phone or with large
## text. It does so only while the ball is still, so that the view never jumps in mid-roll.
func _keep_level_clear() -> void:
	if _play.phase == Play.Phase.READY or get_tree().paused:
		var bar := (%Boss as Control).get_combined_minimum_size().y if _play.kind == "boss" else 0.0
		_play.camera.top_margin = _dock.global_position.y + bar
		var foot := get_viewport().get_visible_rect().end.y - _dock.get_global_rect().end.y
		_play.camera.bottom_margin = foot + (%ReadyPlate as Control).get_combined_minimum_size().y


func _on_tip_read(lesson: String) -> void:
	storage.learn(lesson)


func _on_lesson_outstayed(lesson: String) -> void:
	storage.learn(lesson)


func _on_pause_pressed() -> void:
	pause_pressed.emit()
