class_name Offer
extends VBoxContainer
## The choice of a relic. It takes only a press that was meant for it.

const CARD := preload("relic_card.tscn")
const DEALT := preload("dealt.wav")
const CHOSEN := preload("chosen.wav")
## It listens once nothing has been pressed for this long, so that a player who was still dashing
## as the floor ended picks nothing.
const QUIET_SECONDS := 0.3
const DEAL_SECONDS := 0.12
const STEPS: Dictionary[StringName, int] = {
	&"steer_left": -1, &"steer_up": -1, &"steer_right": 1, &"steer_down": 1
}

var _play: Play
var _shown: Array[String] = []
var _quiet := 0.0
var _focused := 0

@onready var _cards: BoxContainer = %Cards


func _input(event: InputEvent) -> void:
	if not is_visible_in_tree() or not event.is_pressed() or _play.bot:
		return
	var is_pointer := event is InputEventMouseButton or event is InputEventScreenTouch
	var accepts := event.is_action(&"ui_accept") or event.is_action(&"interact")
	if event.is_echo():
		get_viewport().set_input_as_handled()
	elif (is_pointer or accepts) and _quiet < QUIET_SECONDS:
		_quiet = 0.0
		get_viewport().set_input_as_handled()
	elif accepts and not is_pointer:
		get_viewport().set_input_as_handled()
		_choose(_focused)
	elif event is InputEventKey:
		_step(event)


func follow(play: Play, delta: float) -> void:
	_play = play
	if play.phase != Play.Phase.CHOOSING:
		_shown = []
	elif play.run.offer and play.run.offer != _shown:
		_deal(play.run.offer)
	visible = not _shown.is_empty() and not get_tree().paused
	_quiet = _quiet + delta if visible else 0.0
	if not visible:
		return
	_cards.vertical = get_viewport_rect().size.y > get_viewport_rect().size.x
	for relic_card: RelicCard in _cards.get_children():
		relic_card.arrange(_cards.vertical, get_parent_area_size().x / _shown.size())
	# Large text needs the room.
	(%Foot as Control).visible = Settings.text_scale == 1.0
	var by_touch := Controls.device == Controls.Device.TOUCH
	if not card(_focused).button.has_focus(not by_touch):
		card(_focused).button.grab_focus(by_touch)


func card(index: int) -> RelicCard:
	return _cards.get_child(index)


func _deal(relics: Array[String]) -> void:
	_shown = relics.duplicate()
	_focused = floori((relics.size() - 1) / 2.0)
	for old in _cards.get_children():
		old.free()
	for index in relics.size():
		var dealt: RelicCard = CARD.instantiate()
		_cards.add_child(dealt)
		dealt.show_relic(Relics.of(relics[index]))
		dealt.button.pressed.connect(_choose.bind(index))
		dealt.button.focus_entered.connect(_on_focus_entered.bind(index))
		dealt.modulate.a = 0.0
		var fade := dealt.create_tween().tween_property(dealt, ^"modulate:a", 1.0, DEAL_SECONDS)
		fade.set_delay(index * DEAL_SECONDS / 2.0)
	Sound.play_own(&"offer/dealt", DEALT)


func _step(event: InputEvent) -> void:
	for action in STEPS:
		if event.is_action(action):
			get_viewport().set_input_as_handled()
			card(clampi(_focused + STEPS[action], 0, _shown.size() - 1)).button.grab_focus()


func _choose(index: int) -> void:
	if _play.run.offer.is_empty() or _play.bot:
		return
	Sound.play_own(&"offer/chosen", CHOSEN)
	for other in _shown.size():
		card(other).leave(other == index)
	_play.ascent.choose(index)


func _on_focus_entered(index: int) -> void:
	if index != _focused:
		Sound.play(&"menu_move")
	_focused = index
