class_name BlackKnight
extends DrilledBoss
## The last boss: a ball that rolls by the player's own rules. When the two meet, the faster wins.
##
## He circles, and can be outrun. He spins up and charges, and then only a dash or a gust is
## faster. On ice he cannot stop, and a wall dazes him. At the end he steals fire too.

## The half-axes of the ring that he circles, as shares of the floor's size.
const ORBIT := Vector2(0.3, 0.25)
## The same for the ring on which a bot keeps up its speed.
const LURE_ORBIT := Vector2(0.36, 0.34)
const WALL_BOUNCE := 0.45
const SPIN_TRACTION := 3.0
## A slower touch, in px/s, is no clash, so that he never pins the ball to a wall.
const NUDGE := 30.0
const FIERY_PHASE := 2
const DUST_TICKS := 20
## A bot wants to be faster by this many px/s.
const MARGIN := 8.0
const RUN_UP := 80.0
const FORESIGHT := 18
const FORESIGHT_STEP := 0.1

## His top speeds in each phase, as shares of the ball's.
@export var circling_speeds := PackedFloat32Array([0.72, 0.88, 1.02])
@export var charging_speeds := PackedFloat32Array([1.45, 1.6, 1.75])
## A clash that he loses does 1 damage: 1 more if he is dazed, and 1 more if the ball has this share
## of its top speed.
@export_range(1, 2, 0.05) var heavy_from := 1.05
## The damage if he loses a clash while he spins up or charges.
@export_range(1, 10) var counter_harm := 4
@export_range(1, 10, 1, "suffix:beats") var dazed_beats := 3
@export_range(100, 600, 1, "suffix:px/s") var throw_speed := 300.0

var velocity := Vector2.ZERO
var heading := Vector2.LEFT
var is_charging := false
var dazed_until := 0
## 1 while he circles clockwise, and else -1.
var way_round := 1
var last_phase := 0

var _future: Array[Vector3] = []
var _foreseen_at := -1

@onready var _line: AimLine = $AimLine
@onready var _cape: AnimatedSprite2D = $Cape
@onready var _halo: AnimatedSprite2D = $Halo
@onready var _blaze: AnimatedSprite2D = $Blaze


func _process(delta: float) -> void:
	super(delta)
	var is_spinning := is_charging or _is_aiming()
	var facing := heading if is_spinning else velocity
	var upright := -get_canvas_transform().get_rotation()
	var pose := "dazed" if _is_dazed() else "roll" if is_spinning else "face"
	sprite.play("%s_%d" % [pose, due_phase()])
	sprite.rotation = heading.angle() - PI / 2.0 if is_spinning else upright
	if pose == "face":
		var look := (world.ball.position - position).rotated(-upright)
		sprite.frame = posmod(roundi(look.angle() / TAU * 8.0), 8)
	_cape.rotation = lerp_angle(_cape.rotation, facing.angle(), minf(1.0, 8.0 * delta))
	_blaze.visible = phase == FIERY_PHASE and is_spinning
	_blaze.rotation = heading.angle()
	var would_lose := answer_to(world.ball_blow()) == Answer.FALLS
	_halo.visible = would_lose or is_spinning
	_halo.play(&"mark" if would_lose else &"spikes")


func perform(done: String) -> void:
	if phase != last_phase:
		last_phase = phase
		tell(&"boss_phase")
		_call_squire()
	if done == "aim":
		is_charging = false
		dazed_until = 0
		tell(&"boss_warning")
	elif done == "charge":
		is_charging = true
		velocity = heading * _charging_speed()
		tell(&"boss_attack")
	elif done != "onward":
		is_charging = false


func act(_ticks: int) -> void:
	var force := _push(position, velocity, _deed_after(0.0))
	velocity += (force + world.pull_at(position)) * Ticks.STEP
	velocity = velocity.limit_length(Ball.FASTEST)
	_roll()
	if deed() == "aim":
		heading = position.direction_to(world.ball.position)
	if _is_aiming():
		_line.point(world.ground, position, heading, World.FAR, deed() == "fix")
	else:
		_line.hide()
	if is_charging:
		_leave_trail()


func answer_to(blow: Blow) -> Answer:
	var then := _deed_after(blow.after)
	var charges := then == "charge"
	var might := velocity.length() if blow.after == 0.0 else _foreseen(blow.after).z
	if charges or then == "aim" or then == "fix":
		might = _charging_speed()
	if blow.is_airborne:
		return Answer.NOTHING
	var is_faster := blow.is_ram and blow.speed > might + (MARGIN if blow.after > 0.0 else 0.0)
	# A ball that he has just thrown off is fast too, but is going away.
	var is_coming := blow.heading.dot(position - blow.from) > 0.0
	if ((is_faster and is_coming) or blow.missile) and not is_guarded():
		return Answer.FALLS
	return Answer.HURTS if charges and blow.missile == null else Answer.REBOUNDS


func touch(blow: Blow) -> void:
	var answer := answer_to(blow)
	var away := position.direction_to(blow.from) if blow.from != position else Vector2.DOWN
	if blow.missile:
		blow.missile.scorch(false)
		if answer == Answer.FALLS:
			take_hit()
	elif answer == Answer.HURTS:
		world.hurt(kind, position)
		# He has made his point, and doesn't run the ball down again.
		is_charging = false
		velocity = -away * throw_speed / 2.0
	elif answer == Answer.FALLS:
		_lose_clash(blow, away)
	elif answer == Answer.REBOUNDS and (world.ball.velocity() - velocity).dot(away) < -NUDGE:
		world.ball.knock(away * maxf(throw_speed * 0.7, velocity.length() * 1.2))
		velocity = velocity.slide(away)
		tell(&"clash")


func place_after(seconds: float, _ball_at: Vector2) -> Vector2:
	var then := _foreseen(seconds)
	return Vector2(then.x, then.y)


## Through him if the ball has the run-up, and else on round the floor.
func lures() -> Array[Vector2]:
	var ball_at := world.ball.position
	var seconds := position.distance_to(ball_at) / world.ball.tuning.top_speed
	var at := place_after(seconds, ball_at)
	var toward := ball_at.direction_to(at)
	var is_open := _deed_after(seconds) in ["circle", "wait", "dazed"] and not is_guarded()
	var places: Array[Vector2] = []
	if is_open and at.distance_to(ball_at) + world.ball.velocity().dot(toward) * 0.4 > RUN_UP:
		places.append_array([at + toward * 2.0 * radius, at])
	places.append(_ahead_on_ring(ball_at, LURE_ORBIT, 1.0))
	return places.filter(
		func(lure: Vector2) -> bool: return world.ground.is_spot(Ground.tile_at(lure))
	)


func fields() -> Dictionary:
	var own := {
		"velocity": JsonShape.list(JsonShape.number(-2.0 * Ball.FASTEST, 2.0 * Ball.FASTEST), 2, 2),
		"heading": JsonShape.list(JsonShape.number(-1, 1), 2, 2),
		"is_charging": TYPE_BOOL,
		"dazed_until": Fields.count(),
		"way_round": JsonShape.whole(-1, 1),
		"last_phase": JsonShape.whole(0, PHASES - 1),
	}
	return super().merged(own)


func _is_aiming() -> bool:
	return deed() == "aim" or deed() == "fix"


func _is_dazed() -> bool:
	return world.tick < dazed_until


func _charging_speed() -> float:
	return world.ball.tuning.top_speed * charging_speeds[phase]


## What he will be doing. A charge that a wall or a hit has ended counts as a wait.
func _deed_after(seconds: float) -> String:
	var tick := world.tick + Ticks.of(seconds)
	var beats := floori(float(tick) / Beat.TICKS) - floori(float(world.tick) / Beat.TICKS)
	var deeds := rounds[phase].split(" ")
	var then := deeds[(round_beat + beats) % deeds.size()] if round_beat + beats >= 0 else "wait"
	if then == "charge" or then == "onward":
		return "charge" if is_charging or (beats > 0 and _is_aiming()) else "wait"
	return "dazed" if then == "circle" and tick < dazed_until else then


## The ball's own force, as he steers in this deed.
func _push(at: Vector2, rolling: Vector2, doing: String) -> Vector2:
	var surface := world.ground.surface_at(at)
	var steering := heading if doing == "charge" else Vector2.ZERO
	if doing == "circle":
		steering = at.direction_to(_ahead_on_ring(at, ORBIT, 0.8 * way_round))
	var haste := (charging_speeds if doing == "charge" else circling_speeds)[phase] * surface.speed
	# His spin digs in, even on ice.
	var traction := SPIN_TRACTION if doing == "aim" or doing == "fix" else surface.traction
	return world.ball.tuning.force(rolling, steering, haste) * traction


func _ahead_on_ring(at: Vector2, ring: Vector2, turn: float) -> Vector2:
	var size := Vector2(world.ground.bounds.size) * Ground.TILE
	var angle := ((at - size / 2.0) / (size * ring)).angle() + turn
	return size / 2.0 + Vector2.from_angle(angle) * size * ring


## His place and his speed after this time, for a bot.
func _foreseen(seconds: float) -> Vector3:
	if _foreseen_at != world.tick:
		_foreseen_at = world.tick
		_future.clear()
		var at := position
		var rolling := velocity
		for step in FORESIGHT:
			_future.append(Vector3(at.x, at.y, rolling.length()))
			var doing := _deed_after((step + 0.5) * FORESIGHT_STEP)
			rolling += _push(at, rolling, doing) * FORESIGHT_STEP
			if doing == "charge":
				rolling = heading * _charging_speed()
			if world.ground.is_open(Ground.tile_at(at + rolling.normalized() * radius)):
				at += rolling * FORESIGHT_STEP
			else:
				rolling = Vector2.ZERO
	var index := minf(seconds / FORESIGHT_STEP, FORESIGHT - 1.0)
	return _future[floori(index)].lerp(_future[ceili(index)], fmod(index, 1.0))


func _roll() -> void:
	for axis: int in [Vector2.AXIS_X, Vector2.AXIS_Y]:
		var nose := position
		nose[axis] += signf(velocity[axis]) * radius + velocity[axis] * Ticks.STEP
		if world.ground.is_open(Ground.tile_at(nose)):
			position[axis] += velocity[axis] * Ticks.STEP
		elif is_charging or velocity.length() > world.ball.tuning.top_speed * 1.25:
			_crash(axis)
		else:
			velocity[axis] *= -WALL_BOUNCE


func _crash(axis: int) -> void:
	velocity[axis] = -velocity[axis]
	velocity *= WALL_BOUNCE / 2.0
	is_charging = false
	dazed_until = world.tick + (dazed_beats + 1) * Beat.TICKS
	tell(&"slam")


func _leave_trail() -> void:
	if world.tick % DUST_TICKS == 0:
		tell(&"skid")
	for thing in world.targets_near(position, radius):
		if thing is Enemy and thing.answer_to(Blow.new()) != Answer.NOTHING:
			thing.scorch(false)
	if phase == FIERY_PHASE:
		var cell := Vector2i((position / Ground.TILE).round())
		world.kindle(cell, Beat.next(world.tick) + Beat.WARNING * Beat.TICKS)


func _lose_clash(blow: Blow, away: Vector2) -> void:
	var harm := 1 + int(_is_dazed()) + int(blow.speed >= world.ball.tuning.top_speed * heavy_from)
	if is_charging or _is_aiming():
		harm = counter_harm
	is_charging = false
	velocity = -away * world.ball.tuning.top_speed
	world.ball.knock(away * throw_speed / 2.0)
	way_round = -way_round
	round_beat = -dazed_beats
	dazed_until = world.tick + (dazed_beats - 1) * Beat.TICKS
	take_hit(harm)


## A squire comes at the start of each later phase, and can be led into him.
func _call_squire() -> void:
	var size := Vector2(world.ground.bounds.size) * Ground.TILE
	var at := (size * Vector2(0.5, 0.17 if world.ball.position.y > size.y / 2.0 else 0.83)).round()
	if breeds():
		summon(world.minions[0], at, at)
