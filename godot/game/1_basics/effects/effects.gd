class_name Effects
extends Node2D
## Short-lived pictures of events, at global positions. Nothing in play depends on them.

const DUST := preload("res://game/1_basics/effects/dust.tscn")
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
var _points_text: Node2D
var _points_tick := 0
var _chain_text: Node2D

@onready var _live: Node2D = $Live
@onready var _flash: ColorRect = $Screen/Flash


func dust(at: Vector2, direction := Vector2.ZERO) -> void:
	var puffs: CPUParticles2D = _spawn(DUST, at, Palette.STEEL)
	if direction != Vector2.ZERO:
		puffs.direction = direction
		puffs.spread = 40.0


## Flies off a wall with this [param normal]; [param strength] is from 0 to 1.
func sparks(at: Vector2, normal: Vector2, strength := 1.0) -> void:
	var shower: CPUParticles2D = _spawn(SPARKS, at, Color.WHITE)
	shower.direction = normal
	shower.initial_velocity_max *= lerpf(0.6, 1.0, clampf(strength, 0.0, 1.0))


## [param kind] is a key of [constant BURSTS].
func burst(kind: StringName, at: Vector2, color := Color.WHITE) -> void:
	_bursts = _bursts + 1 if _burst_frame == Engine.get_process_frames() else 1
	_burst_frame = Engine.get_process_frames()
	if _bursts > BURSTS_A_FRAME and kind in COMMON:
		return
	var parts := BURSTS[kind]
	for scene: PackedScene in parts:
		_spawn(scene, at, color if parts[scene] == GIVEN else parts[scene])


func float_text(text: String, at: Vector2, color := Palette.GOLD) -> Node2D:
	var floating := _spawn(TEXT, at, color)
	(floating.get_node(^"Label") as Label).text = text
	return floating


## Floats a number of points. A flurry of them shows as one growing number, which can be read.
func add_points(points: int, at: Vector2) -> void:
	var is_recent := Engine.get_physics_frames() - _points_tick < JOIN_TICKS
	if is_recent and is_instance_valid(_points_text):
		if _points_text.global_position.distance_to(at) < JOIN_WITHIN:
			points += _points
			_points_text.free()
	_points = points
	_points_tick = Engine.get_physics_frames()
	_points_text = float_text("+%d" % points, at + Vector2.UP * 6.0)


func show_chain(links: int, at: Vector2) -> void:
	if is_instance_valid(_chain_text):
		_chain_text.free()
	_chain_text = float_text("×%d" % links, at + Vector2.UP * 20.0, Palette.WHITE)
	_chain_text.scale *= minf(2.0, 1.0 + 0.15 * links)


## [param kind] is one of coin, time, shield and life.
func float_loot(kind: StringName, at: Vector2) -> void:
	var sprite: AnimatedSprite2D = _spawn(LOOT, at, Color.WHITE).get_node(^"Sprite")
	sprite.play(kind)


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
	for effect in _live.get_children():
		effect.free()


func get_live_count() -> int:
	return _live.get_child_count()


func _spawn(scene: PackedScene, at: Vector2, color: Color) -> Node2D:
	if get_live_count() >= MOST_AT_ONCE:
		_live.get_child(0).free()
	var effect: Node2D = scene.instantiate()
	effect.position = to_local(at).round()
	effect.modulate = color
	_live.add_child(effect)
	return effect
