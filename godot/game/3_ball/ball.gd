class_name Ball
extends RigidBody2D
## The rolling knight. Its owner calls [method step] or [method hold] once every physics tick.
##
## The engine moves it and stops it at walls, with no friction and no bounce. The bounce is added
## here, because the engine's cannot be switched off at low speed. It knows nothing of hazards.
## Whatever else moves it calls [method knock], [method launch] or [method pull], so that only a
## change of velocity that nobody asked for is taken for a wall.

signal bumped(normal: Vector2, strength: float)
signal began_ramming

const RADIUS := 7.0
## In px/s. Much faster, and it could pass through a wall between two ticks.
const FASTEST := 640.0
## Below this, in px/s, an unsteered ball stops, and a change of velocity is not a wall.
const CREEP := 1.0
## The sine of the steepest hit that counts as glancing; a bevel's 45 degrees is within it.
const GLANCING := 0.75
## Steering with at least this share along a touched wall drives the ball along it at full power.
const SLIDING := 0.5
## Pixels by which a sliding ball is eased into the wall on each tick. The engine takes a contact's
## direction from the overlap, and rounding tilts that of a very thin one into a bump.
const SETTLE := 0.04
## The traction that it has in the air.
const AIR_TRACTION := 0.1
## A blow counts as a rebound for this many ticks after [method bounce].
const REBOUND_TICKS := 90

@export var tuning: BallTuning
@export var flame_tuning: FlameTuning

var ramming := false
## Ticks for which it will still burn.
var flame := 0
## Ticks for which a dash will still hold its speed.
var dash := 0
## Ticks until it lands, and the length of the whole jump.
var air := 0
var jump_ticks := 0
## Ticks for which its blows still count as rebounds.
var rebound := 0
## What it rolls on. Its owner keeps this up to date.
var surface := Surface.new()
## The velocity that the last step should have led to. Any difference is a wall's doing.
var expected_velocity := Vector2.ZERO
## Where the last two ticks found the ball, for drawing between them.
var _previous := Vector2.ZERO
var _current := Vector2.ZERO
var _held := false
var _held_velocity := Vector2.ZERO
var _pull := Vector2.ZERO
var _last_pull := Vector2.ZERO

@onready var look: BallLook = $Look
@onready var _rolling_sound: RollingSound = $RollingSound


## The [JsonShape] of what [method save] gives.
static func shape() -> Dictionary:
	var velocity_shape := JsonShape.list(JsonShape.number(-2.0 * FASTEST, 2.0 * FASTEST), 2, 2)
	return {
		"position": Fields.point(),
		"velocity": velocity_shape,
		"expected_velocity": velocity_shape,
		"ramming": TYPE_BOOL,
		"flame": Fields.count(),
		"dash": JsonShape.whole(0, Ticks.PER_SECOND),
		"air": JsonShape.optional(JsonShape.whole(0, 5 * Ticks.PER_SECOND)),
		"jump_ticks": JsonShape.optional(Fields.count()),
		"rebound": JsonShape.optional(JsonShape.whole(0, REBOUND_TICKS)),
	}


func _process(_delta: float) -> void:
	var speed_ratio := linear_velocity.length() / tuning.top_speed
	if look.ramming != ramming:
		look.ramming = ramming
	if look.lit != is_lit():
		look.lit = is_lit()
	look.flame_left = flame_share()
	look.lift = sin(PI * air / maxi(1, jump_ticks))
	look.ram_charge = minf(speed_ratio / tuning.ram_from, 1.0)
	_rolling_sound.speed_ratio = 0.0 if is_airborne() else speed_ratio


func step(steering: Vector2) -> void:
	if _held:
		_held = false
		_put(_current, _held_velocity)
	_previous = _current
	_current = position
	var rolling := linear_velocity
	var shove := rolling - expected_velocity
	var force: Vector2
	if shove.length_squared() > CREEP * CREEP:
		rolling = _rebound(rolling, shove)
		force = _push_at_wall(rolling, steering, shove.normalized())
	elif dash > 0:
		force = Vector2.ZERO
	else:
		if steering == Vector2.ZERO and rolling.length_squared() < CREEP * CREEP:
			rolling = Vector2.ZERO
			linear_velocity = rolling
		force = _force(rolling, steering)
	force += _pull
	_last_pull = _pull
	_pull = Vector2.ZERO
	if (rolling + force * Ticks.STEP).length() > FASTEST:
		force = force.limit_length(maxf(0.0, FASTEST - rolling.length()) / Ticks.STEP)
	flame = maxi(0, flame - 1)
	dash = maxi(0, dash - 1)
	air = maxi(0, air - 1)
	rebound = maxi(0, rebound - 1)
	apply_central_force(force * mass)
	expected_velocity = rolling + force * Ticks.STEP
	var threshold := tuning.top_speed * (tuning.ram_until if ramming else tuning.ram_from)
	if ramming != (rolling.length() >= threshold):
		ramming = not ramming
		if ramming and not is_lit():
			began_ramming.emit()


## Keeps the ball still for a tick. The next [method step] goes on with the speed it had.
func hold() -> void:
	if not _held:
		_held = true
		_held_velocity = linear_velocity
		_current = position
	_previous = _current
	_pull = Vector2.ZERO
	_put(_current, Vector2.ZERO)


## Moves the ball at once, and holds it there until the next [method step].
func place(at: Vector2, new_velocity := Vector2.ZERO) -> void:
	_held = true
	_held_velocity = new_velocity
	_current = at
	expected_velocity = new_velocity
	ramming = false
	dash = 0
	air = 0
	rebound = 0
	hold()
	reset_physics_interpolation()
	look.reset_trail()


## Replaces the velocity. Walls still stop the ball, since it is never moved directly.
func knock(new_velocity: Vector2) -> void:
	expected_velocity = new_velocity.limit_length(FASTEST)
	_held_velocity = expected_velocity
	ramming = false
	dash = 0
	if not _held:
		linear_velocity = expected_velocity


## As [method knock], but a ball sent fast enough rams at once.
func launch(new_velocity: Vector2) -> void:
	knock(new_velocity)
	ramming = new_velocity.length() >= tuning.top_speed * tuning.ram_from


## As [method launch], and its next blows count as rebounds.
func bounce(new_velocity: Vector2) -> void:
	launch(new_velocity)
	rebound = REBOUND_TICKS


## Takes it over pits, grounds and walkers for this long. It can hardly be steered meanwhile.
func jump(seconds: float) -> void:
	jump_ticks = Ticks.of(seconds)
	air = jump_ticks


func is_airborne() -> bool:
	return air > 0


## Adds an acceleration, in px/s², to the next [method step].
func pull(acceleration: Vector2) -> void:
	_pull += acceleration


## What pulled it on its last step, as a player would feel.
func felt_pull() -> Vector2:
	return _last_pull


## A dash burns to its end, even if it spent the flame.
func is_lit() -> bool:
	return flame > 0 or dash > 0


## How much of a fresh flame is left, from 0 to 1.
func flame_share() -> float:
	return minf(1.0, Ticks.to_seconds(flame) / maxf(flame_tuning.seconds, Ticks.STEP))


## The factor on its top speed.
func haste() -> float:
	return flame_tuning.haste if flame > 0 else 1.0


func velocity() -> Vector2:
	return _held_velocity if _held else linear_velocity


## Where the ball is drawn in this frame.
func drawn_position() -> Vector2:
	return _previous.lerp(_current, Engine.get_physics_interpolation_fraction())


func save() -> Dictionary:
	var at := _current
	var rolling := _held_velocity
	if not _held:
		# Between ticks the physics server is one step ahead of the node.
		var state := PhysicsServer2D.body_get_direct_state(get_rid())
		at = get_parent().to_local(state.transform.origin)
		rolling = state.linear_velocity
	return {
		"position": Fields.plain(at),
		"velocity": Fields.plain(rolling),
		"expected_velocity": Fields.plain(expected_velocity),
		"ramming": ramming,
		"flame": flame,
		"dash": dash,
		"air": air,
		"jump_ticks": jump_ticks,
		"rebound": rebound,
	}


func restore(data: Dictionary) -> void:
	place(Fields.to_point(data.position), Fields.to_point(data.velocity))
	expected_velocity = Fields.to_point(data.expected_velocity)
	ramming = data.ramming
	flame = data.flame
	dash = data.dash
	Fields.restore(self, ["air", "jump_ticks", "rebound"], data)


func _force(rolling: Vector2, steering: Vector2) -> Vector2:
	var traction := AIR_TRACTION if air > 0 else surface.traction
	return tuning.force(rolling, steering, haste() * surface.speed) * traction


func _put(at: Vector2, new_velocity: Vector2) -> void:
	position = at
	linear_velocity = new_velocity
	PhysicsServer2D.body_set_state(
		get_rid(), PhysicsServer2D.BODY_STATE_TRANSFORM, global_transform
	)


func _rebound(along_wall: Vector2, shove: Vector2) -> Vector2:
	var impact := shove.length()
	if impact < tuning.bounce_from:
		return along_wall
	var arrival := expected_velocity.length()
	if impact < arrival * GLANCING:
		along_wall = along_wall.normalized() * lerpf(along_wall.length(), arrival, tuning.flow)
	linear_velocity = (along_wall + shove * tuning.bounce).limit_length(arrival)
	bumped.emit(shove / impact, minf(impact / tuning.top_speed, 1.0))
	return linear_velocity


func _push_at_wall(rolling: Vector2, steering: Vector2, normal: Vector2) -> Vector2:
	var into_wall := steering.dot(normal)
	var along_wall := steering - normal * into_wall
	if into_wall >= 0.0 or along_wall.length() < steering.length() * SLIDING:
		return _force(rolling, steering)
	_put(position - normal * SETTLE, rolling)
	var sliding := along_wall.normalized() * steering.length()
	return _force(rolling, sliding) + normal * (into_wall * tuning.push())
