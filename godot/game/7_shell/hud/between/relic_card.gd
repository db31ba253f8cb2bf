class_name RelicCard
extends MarginContainer
## One relic of an offer: a button with its picture, name and rule.

const WIDEST := 164.0
const GAP := 8.0
const LEAVE_SECONDS := 0.2
const BOB := 2.0

var _time := 0.0

@onready var button: Button = $Button
@onready var _icon: Sprite2D = %Icon
@onready var _glow: Sprite2D = %Glow


func _process(delta: float) -> void:
	_time = _time + delta if button.has_focus() else 0.0
	_icon.position.y = roundf(-sin(_time * 5.0) * BOB)
	_glow.self_modulate.a = 0.75 if button.has_focus() else 0.3
	(%Middle as Node2D).position = ((%Stand as Control).size / 2.0).floor()


func show_relic(relic: Modifier) -> void:
	_icon.texture = relic.icon
	_glow.modulate = relic.color
	(%Title as Label).text = relic.title
	(%About as Label).text = relic.about
	button.accessibility_name = "%s. %s" % [tr(relic.title), tr(relic.about)]


## Puts the picture beside the words for an upright screen, or else above them in a card that is at
## most [param room] pixels wide.
func arrange(is_row: bool, room: float) -> void:
	var text_scale := get_theme_constant(&"text_percent", &"Label") / 100.0
	(%Line as BoxContainer).vertical = not is_row
	custom_minimum_size.x = 0.0 if is_row else floorf(minf(WIDEST * text_scale, room - GAP))
	for label: Label in [%Title, %About]:
		label.horizontal_alignment = (
			HORIZONTAL_ALIGNMENT_LEFT if is_row else HORIZONTAL_ALIGNMENT_CENTER
		)


func leave(is_chosen: bool) -> void:
	var tween := create_tween()
	if is_chosen:
		tween.tween_property(self, ^"modulate", Color.WHITE, LEAVE_SECONDS).from(Color(3, 3, 3))
	else:
		tween.tween_property(self, ^"modulate:a", 0.0, LEAVE_SECONDS / 2.0)
