class_name Banners
extends VBoxContainer
## What the HUD announces under the clock: a title, a boss's health, a chain, and what the
## multiplier and the lava are. Each leaves by itself.

## The player has had time to read a tip, which is remembered as this lesson.
signal tip_read(lesson: String)

const MULTIPLIER := "multiplier"
const LAVA := "lava"
const TITLE_SECONDS := 2.5
const TIP_SECONDS := 6.0
const FADE_SECONDS := 0.3
## The pale end of a boss's bar shows what the last blow took, and drains at this rate a second.
const WOUND_RATE := 0.3
const CARDS := "res://game/7_shell/hud/title_cards/%s.png"
const POP := 1.6

var _level: GeneratedLevel
var _title_left := 0.0
## For how long each tip has been shown.
var _tip_times: Dictionary[String, float] = {}
var _links := 0

@onready var _title: Control = %Title
@onready var _health: ProgressBar = %Health
@onready var _wound: ProgressBar = %Wound
@onready var _chain: Label = %ChainCount


func follow(play: Play, delta: float) -> void:
	_show_title(play, delta)
	_show_boss(play, delta)
	_show_chain(play.chain() if play.phase == Play.Phase.ROLLING else 0)


## The tip that is due, or "". Only the lava's cannot wait for a lesson to end.
func due_tip(play: Play, book: ScoreBook, is_teaching: bool) -> String:
	var run := play.run
	if run.rules.steals_fire and run.has_clock() and run.seconds_left() <= Hud.HURRY_SECONDS:
		# A floor that begins with the lava at hand says so every time.
		if play.phase == Play.Phase.READY or not book.knows(LAVA):
			return LAVA
	if is_teaching or book.knows(MULTIPLIER) or play.boss_name():
		return ""
	return MULTIPLIER if run.score.multiplier > 1 or _tip_times.has(MULTIPLIER) else ""


func show_tip(tip: String, delta: float) -> void:
	(%Tip as Control).visible = tip != ""
	if tip == "":
		return
	(%TipText as Label).text = Words.TIPS[tip]
	_tip_times[tip] = _tip_times.get(tip, 0.0) + delta
	if _tip_times[tip] >= TIP_SECONDS:
		tip_read.emit(tip)


func _show_title(play: Play, delta: float) -> void:
	if play.level != _level:
		_level = play.level
		var opens := play.opens_stratum() or play.boss_name() != ""
		_title_left = TITLE_SECONDS if opens and play.phase == Play.Phase.READY else 0.0
		_wound.value = play.boss_health()
		var title := play.boss_name() if play.boss_name() else play.stratum_name()
		(%TitleName as Label).text = Words.TITLES.get(title, title.capitalize())
		var card: StyleBoxTexture = _title.get_theme_stylebox(&"panel")
		var picture := CARDS % play.stratum_name()
		card.texture = load(picture if ResourceLoader.exists(picture) else CARDS % "cinder")
		(%TitleMotto as Label).text = Words.MOTTOES.get(title, "")
	# It must be gone by the time that the ball moves.
	if play.phase != Play.Phase.READY:
		_title_left = minf(_title_left, FADE_SECONDS)
	_title_left -= delta
	_title.visible = _title_left > 0.0
	_title.modulate.a = minf(1.0, _title_left / FADE_SECONDS)


func _show_boss(play: Play, delta: float) -> void:
	var health := play.boss_health()
	(%Boss as Control).visible = health >= 0.0 and not _title.visible
	if health < 0.0:
		return
	(%BossName as Label).text = Words.TITLES.get(play.boss_name(), play.boss_name().capitalize())
	_health.value = health
	_wound.value = maxf(health, _wound.value - WOUND_RATE * delta)


func _show_chain(links: int) -> void:
	_chain.visible = links > 1
	if _chain.visible:
		_chain.text = tr("Chain of %d") % links
	if links > _links:
		_chain.pivot_offset_ratio = Vector2(0.5, 0.5)
		create_tween().tween_property(_chain, ^"scale", Vector2.ONE, FADE_SECONDS).from(
			Vector2.ONE * POP
		)
	_links = links
