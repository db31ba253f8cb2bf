class_name Enemy
extends Thing
## A creature that patrols between two points, hurts a slow ball, and flies when it is rammed.
##
## It is no physics body, so it can never push the ball through a wall.

## Fire spares enemies further off than this, or it would empty a floor before the player came.
const BURN_WITHIN := 200.0
## It looks this far, in pixels, for something to be thrown at.
const AIM_RANGE := 150.0
## Larger than a walker's, so that chains come easily.
const FLYING_RADIUS := 9.0
const REBOUND_SPEED := 135.0
const DAZED_TICKS := 45
const SPIN := 0.22
## For how many seconds it is seen to fall into a pit.
const SINKING := 0.5
const FIERY_TINT := Color(2.2, 1.1, 0.3)
const STRUCK_TINT := Color(1.7, 1.7, 1.7)

@export var tuning: EnemyTuning

var home := Vector2.ZERO
## The point that it is moving to.
var target := Vector2.ZERO
## Until this tick it stands still and is harmless.
var awake_at := 0
## Ticks of flight left, after which it bursts.
var flight := 0
var velocity := Vector2.ZERO
var is_fiery := false
## Whether it has come off a wall or a bumper in this flight.
var has_rebounded := false

## What it stood on as this turn began.
var _underfoot: Surface

@onready var sprite: AnimatedSprite2D = $Sprite


func _enter_tree() -> void:
	assert(problem().is_empty(), "%s.tscn: %s" % [kind, problem()])


## What its scene lacks, or "".
func problem() -> String:
	if get_node_or_null(^"Sprite") is not AnimatedSprite2D:
		return 'an enemy needs an AnimatedSprite2D named "Sprite".'
	if tuning == null:
		return "an enemy needs a Tuning."
	return "" if acts and is_target else "an enemy needs Acts and Is Target on."


func place(plot: Plot) -> bool:
	var patrol := plot.claim_patrol(plot.pick_spot())
	return not patrol.is_empty() and post(plot, patrol[0], patrol[1])


## It walks the marker's [code]patrol[/code], in tiles, along its facing.
func take_marker(plot: Plot, marker: LevelMarker) -> void:
	var at := plot.ground.place_for(marker.at)
	post(plot, at, at + Vector2(marker.facing) * Ground.TILE * marker.data.get("patrol", 0))


## Adds a copy of itself to the plot, which patrols between these two points.
func post(plot: Plot, at: Vector2, toward: Vector2) -> bool:
	position = at
	home = at
	target = toward
	return plot.add(self)


func begin() -> void:
	if flight > 0:
		_show_flight()


func act(ticks: int) -> void:
	if flight > 0:
		_fly()
		return
	_underfoot = surface()
	if _underfoot.is_pit:
		sink(is_hurrying())
		return
	var now := world.tick
	var burn := world.fire.flame_at(position, now)
	if burn and not _underfoot.is_wet:
		if burn.is_earned or position.distance_to(world.ball.position) < BURN_WITHIN:
			scorch(burn.is_earned or is_hurrying())
	if not is_gone and now >= awake_at:
		behave(ticks)


## What it does while it is neither flying nor dazed.
func behave(ticks: int) -> void:
	if target != home and advance(ticks):
		target = home
		home = position
		tell(&"turn")


func is_dangerous() -> bool:
	return world.tick >= awake_at


func is_armoured_against(_blow: Blow) -> bool:
	return false


func is_hurrying() -> bool:
	return flight > 0


func answer_to(blow: Blow) -> Answer:
	if flight > 0 or (blow.is_airborne and not tuning.has_wings):
		return Answer.NOTHING
	if blow.is_ram:
		return Answer.REBOUNDS if is_armoured_against(blow) else Answer.FALLS
	return Answer.HURTS if is_dangerous() else Answer.NOTHING


func touch(blow: Blow) -> void:
	match answer_to(blow):
		Answer.HURTS:
			world.hurt(kind, position)
		Answer.REBOUNDS:
			awake_at = world.tick + DAZED_TICKS
			if blow.missile == null:
				world.ball.knock(position.direction_to(blow.from) * REBOUND_SPEED)
			tell(&"rebound")
		Answer.FALLS:
			_take_off(blow)


func scorch(is_earned: bool) -> void:
	if is_earned:
		_pay()
	tell(&"burn")
	world.remove(self)


## Falls into a pit.
func sink(is_earned: bool) -> void:
	if is_earned:
		_pay()
	tell(&"sink")
	var falling: Node2D = sprite.duplicate()
	falling.position = position
	falling.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	world.add_child(falling)
	var fall := falling.create_tween().set_parallel()
	fall.tween_property(falling, ^"position", position + velocity.limit_length(14.0), SINKING)
	fall.tween_property(falling, ^"scale", Vector2.ZERO, SINKING)
	fall.tween_property(falling, ^"rotation", falling.rotation + TAU, SINKING)
	fall.chain().tween_callback(falling.queue_free)
	world.remove(self)


func place_after(seconds: float, _ball_at: Vector2) -> Vector2:
	var length := home.distance_to(target)
	if length == 0.0:
		return position
	var walking := maxf(0.0, seconds - Ticks.to_seconds(maxi(0, awake_at - world.tick)))
	return home.lerp(
		target, pingpong(home.distance_to(position) + speed() * walking, length) / length
	)


func hint_places() -> Array[Vector2]:
	return super() if flight == 0 else ([] as Array[Vector2])


func fields() -> Dictionary:
	return {
		"home": Fields.point(),
		"target": Fields.point(),
		"awake_at": Fields.count(),
		"flight": Fields.count(),
		"velocity": Fields.point(),
		"is_fiery": TYPE_BOOL,
		"has_rebounded": TYPE_BOOL,
	}


func fault(ground: Ground) -> String:
	for point: Vector2 in [home, target]:
		if not ground.bounds.has_point(Ground.tile_at(point)):
			return "has a home or a target outside the level"
	return super(ground)


func speed() -> float:
	return _speed_on(surface())


func aim_range() -> float:
	return AIM_RANGE


## The ground under its feet.
func surface() -> Surface:
	return world.ground.bare if tuning.has_wings else world.ground.surface_at(position)


## Moves at [member velocity] for a tick, and comes off walls. True if it met one.
func slide() -> bool:
	var has_met_wall := false
	var at := position
	for axis in 2:
		var moved := at
		moved[axis] += velocity[axis] * Ticks.STEP
		var nose := moved
		nose[axis] += signf(velocity[axis]) * radius / 2.0
		if world.ground.is_open(Ground.tile_at(nose)):
			at = moved
		else:
			velocity[axis] = -velocity[axis]
			has_met_wall = true
	position = at
	return has_met_wall


## Touches each target that it has run into at [member velocity].
func strike_around(within := FLYING_RADIUS) -> void:
	for other in world.targets_near(position, within):
		if other != self and not other.is_gone and not is_gone:
			other.touch(own_blow())


## The blow that it deals to what it runs into.
func own_blow() -> Blow:
	var blow := Blow.made(position, velocity.normalized(), is_fiery, self)
	blow.speed = velocity.length()
	blow.is_rebound = has_rebounded
	return blow


## Sends it on at a new velocity. Only the first rebound lengthens a flight, so that each ends.
func rebound(new_velocity: Vector2) -> void:
	velocity = new_velocity
	if flight > 0 and not has_rebounded:
		flight = Ticks.of(tuning.flying_seconds)
	has_rebounded = true


## Its flight is over.
func burst() -> void:
	tell(&"burst")
	world.remove(self)


## Moves toward [member target]. True on arrival.
func advance(ticks: int) -> bool:
	var at := position
	if absf(target.x - at.x) > 1.0:
		sprite.set_flip_h(target.x < at.x)
	at = at.move_toward(target, _speed_on(_underfoot) * ticks * Ticks.STEP)
	position = at
	return at == target


func _speed_on(under: Surface) -> float:
	return tuning.speed * world.pace / 100.0 * under.speed


func _take_off(blow: Blow) -> void:
	# Partly along the blow and partly away from it, as a billiard ball goes.
	var heading := (blow.heading * 1.5 + blow.from.direction_to(position)).normalized()
	flight = Ticks.of(tuning.flying_seconds)
	is_fiery = blow.is_fiery
	velocity = _helped(heading) * tuning.flying_speed
	due = world.tick + 1
	_show_flight()
	_pay()
	tell(&"ram" if blow.missile == null else &"cannon")


## Tells of the kill, so that the player gets its points and coins.
func _pay() -> void:
	tell(&"kill", world.lengthen_chain(position) * tuning.worth)
	if tuning.coins > 0:
		tell(&"coin", tuning.coins)


## The heading, turned a little toward a target that it can fell if there is one.
func _helped(heading: Vector2) -> Vector2:
	var best := heading
	var least := deg_to_rad(tuning.aim_help)
	for other in world.targets_near(position, aim_range()):
		var toward := position.direction_to(other.get_position())
		var turn := absf(heading.angle_to(toward))
		if toward == Vector2.ZERO or turn >= least:
			continue
		var falls := other.answer_to(Blow.made(position, toward, is_fiery, self)) == Answer.FALLS
		if falls and world.ground.is_clear(position, other.get_position()):
			best = toward
			least = turn
	return best


func _fly() -> void:
	flight -= 1
	sprite.rotate(SPIN)
	velocity += world.pull_at(position) * Ticks.STEP
	has_rebounded = slide() or has_rebounded
	strike_around()
	if is_gone:
		return
	var below := surface()
	if is_fiery and below.burns:
		world.heat(position, radius, true)
		below = surface()
	if is_fiery and below.is_wet:
		is_fiery = false
		_show_flight()
	if below.is_pit and world.ground.is_in_pit(position, World.PIT_MERCY):
		sink(false)
	elif world.fire.flame_at(position, world.tick) and not below.is_wet:
		tell(&"roast")
		scorch(false)
	elif flight == 0:
		burst()


func _show_flight() -> void:
	sprite.pause()
	sprite.modulate = FIERY_TINT if is_fiery else STRUCK_TINT
