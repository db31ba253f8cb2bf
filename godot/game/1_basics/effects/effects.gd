class_name Effects
extends Node2D
## Short-lived pictures of events, at global positions. Nothing in play depends on them.
##
## Each effect hides when it is over, and is used again, since making one in mid-play is slow.

const DUST := preload("res://game/1_basics/effects/dust.tscn")
const THROWN_DUST := preload("res://game/1_basics/effects/thrown_dust.tscn")
const SPARKS := preload("res://game/1_basics/effects/sparks.tscn")
const GLITTER := preload("res://game/1_basics/effects/glitter.tscn")
const DEBRIS := preload("res://game/1_basics/effects/debris.tscn")
const CLOUD := preload("res://game/1_basics/effects/cloud.tscn")
const SPIRIT := preload("res://game/1_basics/effects/spirit.tscn")
const RING := preload("res://game/1_basics/effects/ring.tscn")
const FLARE := preload("res://game/1_basics/effects/flare.tscn")
const SMALL_FLARE := preload("res://game/1_basics/effects/small_flare.tscn")
const EMBERS := preload("res://game/1_basics/effects/embers.tscn")
const TEXT := preload("res://game/1_basics/effects/floating_text.tscn")
const LOOT := preload("res://game/1_basics/effects/floating_loot.tscn")

## Each effect costs a draw call or two, so the oldest gives way past this number.
const MOST_AT_ONCE := 10
## A chain can end in a dozen bursts at once, of which the first few show as much.
const BURSTS_A_FRAME := 2
const COMMON: Array[StringName] = [&"coin", &"hit", &"burst", &"burn", &"spray", &"pop", &"smoke"]
## Points scored this near to the last, in pixels, and this soon after, join their number.
const JOIN_WITHIN := 80.0
const JOIN_TICKS := 30
## In px/s, for the hardest bump.
const FASTEST_SPARK := 170.0
## In a burst, stands for the colour that the caller gives.
const GIVEN := Color.TRANSPARENT
## The scenes that make up each burst, and their colours.
const BURSTS: Dictionary[StringName, Dictionary] = {
	&"coin": {GLITTER: Palette.GOLD},
	&"key": {RING: GIVEN, GLITTER: GIVEN},
	&"chest": {GLITTER: Palette.CREAM, DUST: Palette.SAND},
	&"door": {RING: GIVEN, DEBRIS: GIVEN},
	&"hit": {RING: Palette.WHITE},
	&"burst": {CLOUD: GIVEN, DEBRIS: GIVEN},
	&"spray": {DUST: GIVEN},
	&"pop": {RING: GIVEN, CLOUD: GIVEN, DEBRIS: GIVEN},
	&"summon": {CLOUD: Palette.STEEL},
	&"smash": {CLOUD: GIVEN, DEBRIS: GIVEN, EMBERS: Palette.WHITE},
	&"boss": {FLARE: Palette.WHITE, CLOUD: GIVEN, DEBRIS: GIVEN, EMBERS: Palette.WHITE},
	&"catch": {FLARE: Palette.WHITE, EMBERS: Palette.WHITE, RING: Palette.WHITE},
	&"light": {SMALL_FLARE: Palette.WHITE, EMBERS: Palette.WHITE},
	&"feed": {GLITTER: Palette.GOLD, RING: Palette.GOLD},
	&"dash": {SMALL_FLARE: Palette.WHITE},
	&"smoke": {CLOUD: Palette.STONE},
	&"boost": {RING: GIVEN},
	&"hurt": {DEBRIS: Palette.WHITE, RING: Palette.RED},
	&"death": {CLOUD: Palette.RED, DEBRIS: Palette.WHITE, SPIRIT: Palette.WHITE},
	&"burn": {CLOUD: Palette.ORANGE, GLITTER: Palette.CREAM},
	&"shield": {RING: Palette.LIME, GLITTER: Palette.LIME},
	&"respawn": {RING: Palette.ICE, GLITTER: Palette.ICE},
	&"exit": {RING: Palette.CREAM, GLITTER: Palette.WHITE},
}

var flashes_enabled := true

var _flash_fade: Tween
var _burst_frame := -1
var _bursts := 0
var _points := 0
var _points_text: Floating
var _points_tick := 0
var _chain_text: Floating
## The effects on show, the oldest first.
var _live: Array[Node2D] = []
var _spare: Dictionary[PackedScene, Array] = {}

@onready var _all: Node2D = $All
@onready var _flash: ColorRect = $Screen/Flash


func dust(at: Vector2, direction := Vector2.ZERO) -> void:
	var puffs: CPUParticles2D = _take(THROWN_DUST if direction else DUST, at, Palette.STEEL)
	puffs.direction = direction if direction else Vector2.RIGHT
	puffs.restart()


## Flies off a wall with this [param normal]; [param strength] is from 0 to 1.
func sparks(at: Vector2, normal: Vector2, strength := 1.0) -> void:
	var shower: CPUParticles2D = _take(SPARKS, at, Color.WHITE)
	shower.direction = normal
	shower.initial_velocity_max = FASTEST_SPARK * lerpf(0.6, 1.0, clampf(strength, 0.0, 1.0))
	shower.restart()


## [param kind] is a key of [constant BURSTS].
func burst(kind: StringName, at: Vector2, color := Color.WHITE) -> void:
	_bursts = _bursts + 1 if _burst_frame == Engine.get_process_frames() else 1
	_burst_frame = Engine.get_process_frames()
	if _bursts > BURSTS_A_FRAME and kind in COMMON:
		return
	var parts := BURSTS[kind]
	for scene: PackedScene in parts:
		var effect := _take(scene, at, color if parts[scene] == GIVEN else parts[scene])
		if effect is AnimatedSprite2D:
			effect.stop()
			effect.play()
		else:
			effect.restart()


func float_text(text: String, at: Vector2, color := Palette.GOLD) -> Floating:
	var floating: Floating = _take(TEXT, at, color)
	floating.text = text
	floating.scale = Vector2.ONE
	floating.restart()
	return floating


## Floats a number of points. A flurry of them shows as one growing number, which can be read.
func add_points(points: int, at: Vector2) -> void:
	var is_recent := Engine.get_physics_frames() - _points_tick < JOIN_TICKS
	if is_recent and _points_text and _points_text.global_position.distance_to(at) < JOIN_WITHIN:
		points += _points
		_points_text.hide()
	_points = points
	_points_tick = Engine.get_physics_frames()
	_points_text = float_text("+%d" % points, at + Vector2.UP * 6.0)


func show_chain(links: int, at: Vector2) -> void:
	if _chain_text:
		_chain_text.hide()
	_chain_text = float_text("×%d" % links, at + Vector2.UP * 20.0, Palette.WHITE)
	_chain_text.scale = Vector2.ONE * minf(2.0, 1.0 + 0.15 * links)


## [param kind] is one of coin, time, shield and life.
func float_loot(kind: StringName, at: Vector2) -> void:
	var loot: Floating = _take(LOOT, at, Color.WHITE)
	(loot.get_node(^"Sprite") as AnimatedSprite2D).play(kind)
	loot.restart()


## Tints the whole screen for a moment, unless the player has turned flashes off.
func flash(color := Color.WHITE) -> void:
	if not flashes_enabled:
		return
	if _flash_fade:
		_flash_fade.kill()
	_flash.color = Color(color, 0.3)
	_flash.show()
	_flash_fade = create_tween()
	_flash_fade.tween_property(_flash, ^"color:a", 0.0, 0.2)
	_flash_fade.tween_callback(_flash.hide)


func clear() -> void:
	_flash.hide()
	while _live:
		_live[-1].hide()


func get_live_count() -> int:
	return _live.size()


## Shows an effect of this scene above the others. The caller starts it.
func _take(scene: PackedScene, at: Vector2, color: Color) -> Node2D:
	if _live.size() >= MOST_AT_ONCE:
		_live[0].hide()
	var spare: Array = _spare.get_or_add(scene, [])
	var effect: Node2D = spare.pop_back()
	if effect == null:
		effect = scene.instantiate()
		_all.add_child(effect)
		effect.visibility_changed.connect(_put_away.bind(effect, spare))
	_live.append(effect)
	effect.position = to_local(at).round()
	effect.modulate = color
	effect.move_to_front()
	effect.show()
	return effect


func _put_away(effect: Node2D, spare: Array) -> void:
	if effect.visible or effect not in _live:
		return
	_live.erase(effect)
	spare.append(effect)
	if effect == _points_text:
		_points_text = null
	elif effect == _chain_text:
		_chain_text = null
