class_name Scarab
extends DrilledBoss
## Sandstone's boss. From beyond a chasm it rolls its first kind of minion at the ball, to the left.
##
## Sent back, that overturns it, and then a ram on its belly hurts it too. After the first phase
## it parries one return in each round, unless that is fiery. Its other minions are its brood.

const POSES: Dictionary[String, StringName] = {
	"sun": &"sun", "aim": &"sun", "heave": &"heave", "hold": &"heave", "hurl": &"hurl"
}
## Where it holds what it will roll.
const JAWS := Vector2(-66, 0)
## Its middle keeps this far from the top and the bottom of the level, in pixels.
const BERTH := 72.0
## In the last phase it rolls two more, this many radians to each side.
const FAN := 0.42
## Tiles between two walls of fire, and from the left edge to the last of them.
const WALL_GAP := 6
const SHELTER := 4
## Its brood comes up this many tiles right of the start, where its fire does not.
const BETWEEN_WALLS := 8.5
## It throws the ball back to this many pixels right of the start, in this many seconds.
const LANDING := 112.0
const THROW_SECONDS := 0.85
## A bot keeps this far before what it rolls, until that is this near to the start, in pixels.
const RUN_UP := 200.0
const MEETING := 280.0

@export_range(10, 400, 1, "suffix:px/s") var speed := 130.0
@export_range(50, 300, 1, "suffix:px/s") var roll_speed := 165.0
## The factor on that after a parry.
@export_range(1, 2, 0.05) var parry_haste := 1.2
@export_range(1, 20, 1, "suffix:beats") var overturned_beats := 6

## The height, in pixels, that it is walking to.
var lane := 0
var is_overturned := false
var can_parry := false
var parried_at := 0


func _process(delta: float) -> void:
	super(delta)
	var pose: StringName = POSES.get(deed(), &"walk")
	if is_overturned:
		pose = &"overturned"
	elif parried_at > 0 and world.tick < parried_at + Beat.TICKS:
		pose = &"hurl"
	if sprite.animation != pose:
		sprite.play(pose)
	sprite.speed_scale = 0.35 if pose == &"walk" and position.y == lane else 1.0


func take_marker(plot: Plot, marker: LevelMarker) -> void:
	lane = int(marker.at.y * Ground.TILE)
	super(plot, marker)


func perform(now: String) -> void:
	is_overturned = is_overturned and round_beat < 0
	match now:
		"sun":
			_raise_walls_of_fire()
		"aim":
			var lowest := world.ground.bounds.size.y * Ground.TILE - BERTH
			lane = int(clampf(world.ball.position.y, BERTH, lowest))
		"heave":
			_heave()
		"hurl":
			tell(&"boss_attack")
		"summon":
			_summon()


func act(_ticks: int) -> void:
	position.y = move_toward(position.y, lane, speed * Ticks.STEP)


func answer_to(blow: Blow) -> Answer:
	if blow.missile == null:
		var is_open := is_overturned and blow.is_ram and not is_guarded()
		return Answer.FALLS if is_open else Answer.REBOUNDS
	var flier := blow.missile as Enemy
	# What it has just rolled is in no flight.
	if flier == null or (flier.flight == 0 and blow.speed > 0.0) or is_guarded():
		return Answer.NOTHING
	return (
		Answer.BOUNCES if can_parry and _is_its_own(flier) and not blow.is_fiery else Answer.FALLS
	)


func touch(blow: Blow) -> void:
	var answer := answer_to(blow)
	var flier := blow.missile as Enemy
	if blow.missile == null:
		_throw_ball(answer == Answer.FALLS)
	elif answer == Answer.BOUNCES:
		_parry(flier)
	elif answer == Answer.FALLS:
		flier.burst()
		if _is_its_own(flier) and not is_overturned:
			_overturn()
		take_hit(2 if _is_its_own(flier) else 1)


func place_after(seconds: float, _ball_at: Vector2) -> Vector2:
	return Vector2(position.x, move_toward(position.y, lane, speed * seconds))


func lures() -> Array[Vector2]:
	var ball_at := world.ball.position
	var places: Array[Vector2] = []
	if is_overturned:
		for thing in things_that(Answer.JUMPS):
			if thing.position.x > ball_at.x + Ground.TILE:
				places.append(thing.position + Vector2.RIGHT * Ball.RADIUS)
		places.sort_custom(
			func(a: Vector2, b: Vector2) -> bool:
				return absf(a.y - ball_at.y) < absf(b.y - ball_at.y)
		)
		places.append(position)
		return places
	for rolled: Enemy in world.things.filter(_is_its_own):
		if rolled.flight == 0 and rolled.position.x > ball_at.x:
			var is_far := rolled.position.x > _start().x + MEETING
			var ahead := rolled.velocity.normalized() * RUN_UP if is_far else Vector2.ZERO
			places.append(rolled.position + ahead)
	# Meanwhile, to and fro where there is room for a run-up.
	var side := 1 if world.tick % (4 * Beat.TICKS) < 2 * Beat.TICKS else -1
	places.append(_start() + Vector2(3.0, side * 2.0) * Ground.TILE)
	return places


func fields() -> Dictionary:
	var own := {
		"lane": JsonShape.whole(0, Fields.MAX_PIXELS),
		"is_overturned": TYPE_BOOL,
		"can_parry": TYPE_BOOL,
		"parried_at": Fields.count(),
	}
	return super().merged(own)


func _start() -> Vector2:
	return Ground.centre_of(world.ground.level.start)


func _is_its_own(thing: Thing) -> bool:
	return thing is Enemy and world.minions.find(thing.kind) == 0


func _heave() -> void:
	lane = int(position.y)
	can_parry = phase > 0
	tell(&"wind_up")
	var at := position + JAWS
	# Never backward, at a ball that has come round behind it.
	var aim := clampf(Vector2.LEFT.angle_to(world.ball.position - at), -0.7, 0.7)
	for turn: float in [0.0, FAN, -FAN] if phase == PHASES - 1 else [0.0]:
		if world.minions:
			var rolled := summon(world.minions[0], at, at) as Enemy
			rolled.velocity = Vector2.LEFT.rotated(aim + turn) * roll_speed
			rolled.awake_at = world.tick + 2 * Beat.TICKS


func _parry(flier: Enemy) -> void:
	can_parry = false
	parried_at = world.tick
	flier.flight = 0
	flier.velocity = flier.position.direction_to(world.ball.position) * roll_speed * parry_haste
	# The rally must be over before the next round.
	round_beat = mini(round_beat, rounds[phase].split(" ").find("hurl") + 1)
	tell(&"rebound")


func _overturn() -> void:
	is_overturned = true
	round_beat = -overturned_beats
	lane = int(position.y)
	tell(&"overturn")


func _throw_ball(is_hit: bool) -> void:
	var ball := world.ball
	if ball.is_airborne() and ball.velocity().x < 0.0:
		return
	var landing := _start() + Vector2.RIGHT * LANDING
	ball.knock((landing - ball.position) / THROW_SECONDS)
	ball.jump(THROW_SECONDS)
	if is_hit:
		is_overturned = false
		round_beat = -2
		take_hit(2)
	else:
		tell(&"rebound")


## They run from top to bottom, and erupt one after another from its side: one more in each phase.
func _raise_walls_of_fire() -> void:
	tell(&"boss_warning")
	for wall in range(phase, -1, -1):
		var column := SHELTER + WALL_GAP * (wall if phase == PHASES - 1 else wall + 1)
		for row in range(2, world.ground.bounds.size.y - 1, 2):
			kindle(Vector2i(column, row), (phase - wall) * Beat.TICKS)


func _summon() -> void:
	if not breeds():
		return
	for index in range(1, world.minions.size()):
		var side := 1 if index % 2 else -1
		var at := _start() + Vector2(BETWEEN_WALLS, 5.0 * side) * Ground.TILE
		summon(world.minions[index], at, at + Vector2.UP * side * 3.0 * Ground.TILE)
