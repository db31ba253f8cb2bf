class_name FeatToast
extends PanelContainer
## Tells of each feat as it is won. It lies over the HUD's score, so it hides nothing of the floor.

const SECONDS := 4.0
const FADE_SECONDS := 0.2
## Enough to cover the score whole.
const LEAST_WIDTH := 150.0
const ICON_ROOM := Vector2(22, 0)
const TROPHY := preload("res://game/1_basics/icons/trophy.png")

@export var hud: Hud

var _waiting: Array[Feat] = []
## For how long the first of them has been shown.
var _age := 0.0

@onready var _title: Label = %Title
@onready var _detail: Label = %Detail


func _process(delta: float) -> void:
	if not hud.visible:
		# The result screen lists them.
		_waiting.clear()
		_age = 0.0
	visible = not _waiting.is_empty() and not get_tree().paused
	if not visible:
		return
	if _age == 0.0:
		Sound.play(&"feat")
	_age += delta
	_show(_waiting[0])
	modulate.a = clampf(minf(_age, SECONDS - _age) / FADE_SECONDS, 0.0, 1.0)
	if _age >= SECONDS:
		_waiting.pop_front()
		_age = 0.0


func tell(feat: Feat) -> void:
	_waiting.append(feat)


## The feat comes first, and then what it unlocks.
func _show(feat: Feat) -> void:
	var prize := BookEntry.prize(feat.unlocks) if feat.unlocks and _age > SECONDS / 2.0 else null
	(%Icon as TextureRect).texture = prize.icon if prize else TROPHY
	_title.text = prize.title if prize else feat.title
	var room := hud.score_area()
	var frame := get_theme_stylebox(&"panel").get_minimum_size() + ICON_ROOM
	if frame.x + _width_of(_title) > room.size.x:
		# On a narrow screen it also covers the pause button, which still takes a tap.
		room.size.x += get_theme_constant(&"target_size", &"Button")
	var words := room.size - frame
	# The fullest second line that fits, or none.
	for line: String in (
		[Words.prize_heading(feat.unlocks)] if prize else [feat.about, tr("Feat won")]
	):
		_detail.text = line
		if _width_of(_detail) <= words.x:
			break
	var is_short := maxf(_width_of(_title), _width_of(_detail)) <= words.x
	_detail.visible = is_short and 2.0 * _detail.get_line_height() <= words.y
	var widest := maxf(_width_of(_title), _width_of(_detail) if _detail.visible else 0.0)
	size = Vector2(minf(room.size.x, maxf(frame.x + widest, LEAST_WIDTH)), 0.0)
	global_position = Vector2(room.end.x - size.x, room.position.y).round()


static func _width_of(label: Label) -> float:
	var font_size := label.get_theme_font_size(&"font_size")
	var font := label.get_theme_font(&"font")
	return font.get_string_size(label.atr(label.text), HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x
