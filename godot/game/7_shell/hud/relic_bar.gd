class_name RelicBar
extends Control
## The relics held, drawn from one picture. Each fills up as it gets ready, and jumps when it acts.

const ICON := 16
const PITCH := 15
const RESTING := Color(0.4, 0.38, 0.5)
const BACKING := Color(Palette.NIGHT, 0.85)
const JUMP_SECONDS := 0.3

var _play: Play
var _relics: Array[Modifier] = []
## Their pictures side by side.
var _strip: ImageTexture
var _jumps: Dictionary[String, float] = {}


func _draw() -> void:
	for first in range(0, _relics.size(), _columns()):
		var extent := Vector2(mini(_columns(), _relics.size() - first) * PITCH + 1, PITCH)
		draw_rect(Rect2(Vector2(0.0, float(first) / _columns() * PITCH), extent), BACKING)
	for index in _relics.size():
		var jump: float = _jumps.get(_relics[index].name, 0.0) / JUMP_SECONDS
		var row := floori(float(index) / _columns())
		var corner := Vector2(index % _columns(), row) * PITCH + Vector2.UP * roundf(3.0 * jump)
		var ready_from := roundf(ICON * (1.0 - maxf(jump, _relics[index].readiness())))
		_draw_part(index, corner, 0.0, RESTING)
		_draw_part(index, corner, ready_from, Color.WHITE.lerp(Color(3.0, 3.0, 3.0), jump))


func follow(play: Play, delta: float) -> void:
	if _play != play:
		_play = play
		play.happened.connect(_on_happened)
	var held := play.build.modifiers.slice(play.build.modifiers.size() - play.run.relics.size())
	if held != _relics:
		_take(held)
	visible = not held.is_empty()
	custom_minimum_size.y = ceilf(float(held.size()) / _columns()) * PITCH
	for relic in _jumps:
		_jumps[relic] = maxf(0.0, _jumps[relic] - delta)
	queue_redraw()


func _take(held: Array[Modifier]) -> void:
	if held and held.slice(0, -1) == _relics:
		_jumps[held[-1].name] = JUMP_SECONDS
	_relics = held
	var image := Image.create_empty(maxi(1, held.size()) * ICON, ICON, false, Image.FORMAT_RGBA8)
	for index in held.size():
		var icon := held[index].icon.get_image()
		icon.convert(Image.FORMAT_RGBA8)
		image.blit_rect(icon, Rect2i(0, 0, ICON, ICON), Vector2i(index * ICON, 0))
	_strip = ImageTexture.create_from_image(image)


func _columns() -> int:
	return maxi(1, floori(size.x / PITCH))


## From this row of the picture down.
func _draw_part(index: int, corner: Vector2, top: float, tint: Color) -> void:
	var part := Rect2(index * ICON, top, ICON, ICON - top)
	draw_texture_rect_region(_strip, Rect2(corner + Vector2(0.0, top), part.size), part, tint)


func _on_happened(event: PlayEvent) -> void:
	if event.name == &"relic":
		_jumps[event.subject] = JUMP_SECONDS
