class_name BuildLook
extends Node2D
## Shows and sounds what modifiers do: a ring for a reach, a streak, and the relic's own picture.

const RING_SECONDS := 0.3
const ICON_SECONDS := 0.7
const ICON_RISE := 14.0
## A relic that acts again this soon, in ticks, shows no second picture, and makes no second sound.
const ICON_GAP := 100
const VOICE_GAP := 30
const MOST_AT_ONCE := 24
## Each costs a draw call.
const MOST_ICONS := 3
const RING_SIDES := 24

@export var play: Play

## The age of each act that is on show, in seconds.
var _ages: Dictionary[ModifierEvent, float] = {}
var _pictured: Dictionary[String, int] = {}
var _voiced: Dictionary[String, int] = {}
## Both ends of each side of a ring whose radius is 1.
var _ring := PackedVector2Array()


func _ready() -> void:
	play.happened.connect(_on_happened)
	play.between_floors.connect(func() -> void: _ages.clear())
	for side in RING_SIDES:
		_ring.append(Vector2.from_angle(TAU * side / RING_SIDES))
		_ring.append(Vector2.from_angle(TAU * (side + 1) / RING_SIDES))


func _process(delta: float) -> void:
	for event: ModifierEvent in _ages.keys():
		_ages[event] += delta
		if _ages[event] > ICON_SECONDS:
			_ages.erase(event)
	queue_redraw()


func _draw() -> void:
	if play.phase == Play.Phase.ROLLING and not play.run.is_at_forge:
		for modifier in play.build.modifiers:
			modifier.draw(self)
	for event in _ages:
		if _ages[event] < RING_SECONDS:
			_draw_reach(event, _ages[event] / RING_SECONDS)
	var pictured := _ages.keys().filter(
		func(event: ModifierEvent) -> bool: return event.icon != null
	)
	for event: ModifierEvent in pictured.slice(-MOST_ICONS):
		_draw_icon(event, _ages[event] / ICON_SECONDS)


func _draw_reach(event: ModifierEvent, share: float) -> void:
	var color := Color(event.color, 1.0 - share * share)
	var width := ceilf(3.0 * (1.0 - share))
	if event.toward:
		draw_line(event.at.lerp(event.toward, share), event.toward, color, width)
	else:
		var radius := maxf(event.reach, 2.0 * Ball.RADIUS) * ease(share, 0.35)
		# Lines share a draw call, which arcs do not.
		draw_multiline(Transform2D(0.0, Vector2.ONE * radius, 0.0, event.at) * _ring, color, width)


func _draw_icon(event: ModifierEvent, share: float) -> void:
	var turn := -get_canvas_transform().get_rotation()
	var corner := Vector2(0.0, -16.0 - ICON_RISE * ease(share, 0.3)) - event.icon.get_size() / 2.0
	draw_set_transform(event.at.round(), turn)
	draw_texture(event.icon, corner.round(), Color(Color.WHITE, minf(1.0, 4.0 * (1.0 - share))))


func _on_happened(told: PlayEvent) -> void:
	var event := told as ModifierEvent
	if event == null:
		return
	if event.voice and _is_due(_voiced, event.subject, VOICE_GAP):
		Sound.play_own("relic/" + event.subject, event.voice)
	if not _is_due(_pictured, event.subject, ICON_GAP):
		event.icon = null
	if _ages.size() < MOST_AT_ONCE:
		_ages[event] = 0.0


func _is_due(last: Dictionary[String, int], subject: String, gap: int) -> bool:
	var now := Engine.get_physics_frames()
	if now - last.get(subject, -gap) < gap:
		return false
	last[subject] = now
	return true
