class_name BallLook
extends Node2D
## The picture of the ball. It rolls as its parent moves, and knows no physics and no rules.

const GHOST_TINT := Color(0.6, 0.85, 1.0, 0.45)
## A step longer than this, in pixels, is a teleport.
const LONGEST_STEP := 12.0
const PULSES_PER_SECOND := 2.5
## A lit ball is drawn over the flames that it rides.
const COLD_Z := 5
const LIT_Z := 8
const COLD_LIGHT := Color(0.62, 0.863, 0.941, 0.3)
const FIRELIGHT := Color(1.0, 0.5, 0.15, 0.85)
## With less than this share of its flame left, the blaze shrinks and gutters.
const GUTTERING := 0.25
const SHADOW_AT := Vector2(1, 6)

## Larger than the real radius, so that the armour is still readable at top speed.
@export var rolling_radius := 10.0
## Below this speed, in pixels a second, the knight turns to face the player.
@export var resting_speed := 12.0
@export var righting_rate := 7.0

## Whether the ball is fast enough to destroy an enemy.
var ramming := false:
	set(value):
		ramming = value
		_show_state()
## How near the ball is to ramming speed, from 0 to 1.
var ram_charge := 0.0
var lit := false:
	set(value):
		lit = value
		_show_state()
## The share of its flame that is left.
var flame_left := 0.0
## How high it is in a jump, from 0 to 1.
var lift := 0.0:
	set = _set_lift
var shielded := false:
	set(value):
		shielded = value
		_show_state()
var protected := false
var ghost := false:
	set(value):
		ghost = value
		_show_state()

var _turn := Quaternion.IDENTITY
var _last_position := Vector2.ZERO
var _pulse := 0.0
var _tween: Tween

@onready var beat_ring: BeatRing = $BeatRing
@onready var _blaze: AnimatedSprite2D = $Body/Blaze
@onready var _body: Node2D = $Body
@onready var _sphere: Sprite2D = $Body/Sphere
@onready var _shader: ShaderMaterial = _sphere.material
@onready var _aura: AnimatedSprite2D = $Body/Aura
@onready var _shield: AnimatedSprite2D = $Body/Shield
@onready var _light: Sprite2D = $Light
@onready var _trail: BallTrail = $Trail


func _ready() -> void:
	reset_trail()
	_show_state()


func _physics_process(delta: float) -> void:
	global_rotation = 0.0
	var step := global_position - _last_position
	if step.length() > LONGEST_STEP:
		reset_trail()
		return
	_last_position = global_position
	var view_turn := _sphere.rotation
	_roll(step.rotated(-view_turn), delta)
	_trail.follow(global_position, ramming)
	_aura.rotation = step.angle()
	# Flames rise from a ball at rest, and stream behind one that moves.
	var down := Vector2.DOWN.rotated(view_turn)
	_blaze.rotation = lerp_angle(_blaze.rotation, (step + down * 0.3).angle(), 0.3)


func _process(delta: float) -> void:
	_pulse = fmod(_pulse + delta * PULSES_PER_SECOND, 1.0) if protected else 0.0
	_shader.set_shader_parameter(&"whiteness", pingpong(_pulse, 0.5) * 1.5)
	_shader.set_shader_parameter(&"unroll", Basis(_turn.inverse()))
	_light.self_modulate.a = 1.0 if ramming or lit else lerpf(0.45, 0.7, ram_charge)
	if lit:
		var size := lerpf(0.7, 1.0, minf(1.0, flame_left / GUTTERING))
		_blaze.scale = Vector2.ONE * (size if _blaze.frame % 2 else 1.0)
		beat_ring.flame_left = flame_left


## Flattens the ball for a moment against a wall with this [param normal].
func squash(normal: Vector2, strength: float) -> void:
	if _tween and _tween.is_running():
		return
	var amount := 0.3 * clampf(strength, 0.0, 1.0)
	_body.scale = Vector2.ONE + amount * (Vector2.ONE - 2.0 * normal * normal)
	_resize(Vector2.ONE, 0.18, Tween.EASE_OUT)


func wear(armour: Texture2D) -> void:
	_shader.set_shader_parameter(&"armour", armour)


func reset_trail() -> void:
	_last_position = global_position
	_trail.clear()


func appear() -> void:
	reset_trail()
	_turn = Quaternion.IDENTITY
	# Not from nothing: a game restored while paused must show its ball.
	_body.scale = Vector2.ONE * 0.6
	_resize(Vector2.ONE, 0.25, Tween.EASE_OUT)


## Shrinks the ball away, until [method appear] is called.
func vanish() -> void:
	_resize(Vector2.ONE * 0.01, 0.35, Tween.EASE_IN)


## How the armour has turned from facing the player.
func get_turn() -> Quaternion:
	return _turn


func _set_lift(value: float) -> void:
	if value != lift:
		lift = value
		scale = Vector2.ONE * (1.0 + 0.55 * lift)
		($Body/Shadow as Node2D).position = SHADOW_AT * (1.0 + 2.0 * lift)


func _roll(step: Vector2, delta: float) -> void:
	if step.length() <= resting_speed * delta:
		_turn = _turn.slerp(Quaternion.IDENTITY, 1.0 - exp(-righting_rate * delta))
	else:
		var axis := Vector3(-step.y, step.x, 0.0).normalized()
		_turn = Quaternion(axis, step.length() / rolling_radius) * _turn
	_turn = _turn.normalized()


func _resize(to: Vector2, seconds: float, easing: Tween.EaseType) -> void:
	if _tween:
		_tween.kill()
	_tween = create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	_tween.tween_property(_body, ^"scale", to, seconds).set_trans(Tween.TRANS_BACK).set_ease(easing)


func _show_state() -> void:
	if not is_node_ready():
		return
	_aura.visible = ramming and not lit
	_blaze.visible = lit
	z_index = LIT_Z if lit else COLD_Z
	beat_ring.visible = lit
	_trail.is_fiery = lit
	_shader.set_shader_parameter(&"heat", float(lit))
	_light.modulate = FIRELIGHT if lit else COLD_LIGHT
	_light.scale = Vector2.ONE * (2.5 if lit else 1.0)
	_shield.visible = shielded
	_light.visible = not ghost
	_body.modulate = GHOST_TINT if ghost else Color.WHITE
