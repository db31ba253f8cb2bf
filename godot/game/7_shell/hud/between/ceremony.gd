class_name Ceremony
extends CenterContainer
## The end of a floor: its three merits light up one by one, and each raises the medal.
## It takes its time from [member Play.wait], so that it pauses and is restored with the game.

const MERIT := preload("merit.wav")
const MEDAL := preload("medal.wav")
## Seconds from one merit to the next.
const STEP := 0.16
const POP := 1.6
const POP_SECONDS := 0.2
const COLORS: Array[Color] = [Palette.STEEL, Palette.TAN, Palette.SILVER, Palette.GOLD]

var _merits_shown := 0

@onready var _medal: Sprite2D = %Medal
@onready var _rows: Array[Control] = [%Time, %Chain, %Lives]


func follow(play: Play) -> void:
	visible = play.has_ceremony() and play.run.story.floors and not get_tree().paused
	if not play.has_ceremony():
		_merits_shown = 0
	if not visible:
		return
	var entry := play.run.story.floors[-1]
	var merits := Story.merits(entry, play.run.rules)
	var age := play.ceremony_seconds - Ticks.to_seconds(play.wait)
	var due := clampi(floori(age / STEP), 0, merits.size())
	var medal := merits.slice(0, due).count(true)
	_keep_off(Dock.around(play, play.ball.position).get_center())
	modulate.a = minf(1.0, age / STEP)
	_write(0, tr("Par %s") % Words.clock(entry.par), Words.clock(entry.seconds))
	_write(1, tr("Chain of %d") % play.run.rules.medal_chain, str(entry.chain))
	_write(2, tr("Lives lost"), str(entry.lives_lost))
	for index in merits.size():
		var is_won := index < due and merits[index]
		(_rows[index].get_node(^"Mark/Star") as Sprite2D).frame = int(is_won)
		_rows[index].get_node(^"Figure").self_modulate = Palette.GOLD if is_won else Palette.STEEL
	(%Name as Label).text = Words.MEDALS[medal]
	(%Name as Label).self_modulate = COLORS[medal]
	_medal.frame = medal
	if due > _merits_shown and merits[due - 1]:
		Sound.play_own(&"ceremony/merit", MEDAL if medal == merits.size() else MERIT)
		var pop := create_tween().tween_property(_medal, ^"scale", Vector2(2, 2), POP_SECONDS)
		pop.from(Vector2(2, 2) * POP)
	_merits_shown = due


## It takes the half of the screen that the exit is not in.
func _keep_off(exit: Vector2) -> void:
	if _merits_shown == 0:
		var is_exit_low := exit.y >= get_viewport_rect().size.y * 0.48
		set_anchor(SIDE_TOP, 0.0 if is_exit_low else 0.5, true)
		set_anchor(SIDE_BOTTOM, 0.5 if is_exit_low else 1.0, true)


func _write(row: int, what: String, figure: String) -> void:
	(_rows[row].get_node(^"What") as Label).text = what
	(_rows[row].get_node(^"Figure") as Label).text = figure
