class_name Charger
extends Enemy
## Aims at the ball, then rushes along that line into whatever is there. It cannot stop on ice,
## water stops it at once, and a wall dazes it. Its horns turn a cold ram.

const STATES: Array[String] = ["idle", "aim", "rush", "dazed"]
## It aims for at least this many ticks, and rushes on a beat. For the last few its aim is fixed.
const AIM_TICKS := 100
const FIXED_TICKS := 56
const LOOK_EVERY := 12
const SLIPPERY := 0.5
const BRAKING := 1300.0
const STOPPED := 40.0

@export_range(50, 300, 1, "suffix:px") var sight := 165.0
@export_range(100, 500, 1, "suffix:px/s") var rush_speed := 320.0
@export_range(0.2, 2, 0.05, "suffix:s") var rush_seconds := 0.6
@export_range(0, 180, 1, "degrees") var horn_angle := 60.0
@export_range(1, 10, 1, "suffix:beats") var dazed_beats := 4

var state := &"idle"
var heading := Vector2.LEFT
## The tick at which its rush starts.
var rushes_at := 0

@onready var _line: AimLine = $AimLine


func place(plot: Plot) -> bool:
	var spot := plot.pick_spot()
	var at := Vector2(spot) * Ground.TILE
	var run_up := plot.straight(spot, plot.long_axis(spot))
	var is_fair := run_up.y - run_up.x >= 7 and plot.is_far_from_start(at)
	return is_fair and plot.claim(Plot.around(spot), 2) and post(plot, at, at)


func begin() -> void:
	_enter(state)
	super()


func behave(ticks: int) -> void:
	match state:
		&"idle" when world.tick % LOOK_EVERY < ticks and _sees_ball():
			rushes_at = Beat.next(world.tick + AIM_TICKS)
			heading = position.direction_to(world.ball.position)
			_enter(&"aim")
			tell(&"wake")
		&"aim":
			_aim()
		&"rush":
			_rush()
		&"dazed":
			_enter(&"idle")


func is_hurrying() -> bool:
	return super() or state != &"idle"


func is_armoured_against(blow: Blow) -> bool:
	if blow.is_fiery or blow.missile or state == &"idle" or state == &"dazed":
		return false
	return absf(heading.angle_to(blow.from - position)) < deg_to_rad(horn_angle)


func answer_to(blow: Blow) -> Answer:
	var answer := super(blow)
	var is_rushing := world.tick + Ticks.of(blow.after) >= rushes_at
	return Answer.HURTS if answer == Answer.REBOUNDS and is_rushing else answer


func touch(blow: Blow) -> void:
	super(blow)
	if flight > 0:
		_line.hide()
	elif state == &"aim":
		# A ram on its horns doesn't put it off, and the ball has a beat to get away.
		awake_at = mini(awake_at, world.tick)
		if super.answer_to(blow) == Answer.REBOUNDS:
			rushes_at = maxi(rushes_at, Beat.next(world.tick + Beat.TICKS))


func stand_down() -> void:
	if flight == 0:
		_enter(&"idle")


func place_after(seconds: float, _ball_at: Vector2) -> Vector2:
	if state == &"rush":
		return position + velocity * seconds
	var rushing := maxf(0.0, seconds - Ticks.to_seconds(rushes_at - world.tick))
	return position + heading * rush_speed * rushing if state == &"aim" else position


func fields() -> Dictionary:
	var own := {
		"state": JsonShape.one_of(STATES),
		"heading": JsonShape.list(JsonShape.number(-1, 1), 2, 2),
		"rushes_at": Fields.count(),
	}
	return super().merged(own)


func _sees_ball() -> bool:
	var at := world.ball.position
	return position.distance_to(at) < sight and world.ground.is_clear(position, at)


func _enter(new_state: StringName) -> void:
	state = new_state
	sprite.play(state)
	sprite.flip_h = heading.x < 0.0
	_line.hide()


func _aim() -> void:
	var is_fixed := world.tick >= rushes_at - FIXED_TICKS
	if not is_fixed and world.ground.is_clear(position, world.ball.position):
		heading = position.direction_to(world.ball.position)
		sprite.flip_h = heading.x < 0.0
	_line.point(world.ground, position, heading, rush_speed * (rush_seconds + 0.12), is_fixed)
	if world.tick >= rushes_at:
		velocity = heading * rush_speed
		has_rebounded = false
		_enter(&"rush")
		tell(&"rush")


func _rush() -> void:
	if surface().is_wet:
		_daze(&"bog")
		return
	velocity = (velocity + world.pull_at(position) * Ticks.STEP).limit_length(Ball.FASTEST)
	if world.tick > rushes_at + Ticks.of(rush_seconds) and surface().traction > SLIPPERY:
		velocity = velocity.move_toward(Vector2.ZERO, BRAKING * Ticks.STEP)
	heading = velocity.normalized()
	var chain := world.chain
	var has_crashed := slide()
	strike_around()
	if is_gone or flight > 0:
		return
	if world.chain > chain:
		tell(&"trample")
	if has_crashed:
		_daze(&"crash")
	elif velocity.length() < STOPPED:
		awake_at = world.tick + Beat.TICKS
		_enter(&"idle")


func _daze(event_name: StringName) -> void:
	awake_at = world.tick + dazed_beats * Beat.TICKS
	_enter(&"dazed")
	tell(event_name)
