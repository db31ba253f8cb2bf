class_name Bellows
extends Boss
## Cinder's boss. It inhales, then breathes lanes of fire to the left: ride one in.
##
## Only fire or a flying enemy hurts it, and its own fire most of all. Each hit takes the ball's
## flame and throws it back, perhaps into a fresh one.

## What it does on each beat of a round, in each of its three phases.
const ROUNDS: Array[Array] = [
	[&"aim", &"inhale", &"breathe", &"pant", &"pant", &"idle", &"summon", &"idle"],
	[&"aim", &"inhale", &"breathe", &"pant", &"pant", &"idle", &"summon", &"idle"],
	[&"aim", &"inhale", &"breathe", &"aim_between", &"inhale", &"breathe", &"pant", &"summon"],
]
const ANIMATIONS: Dictionary[StringName, StringName] = {
	&"aim": &"inhale",
	&"aim_between": &"inhale",
	&"inhale": &"inhale",
	&"breathe": &"breathe",
	&"pant": &"winded"
}
const LANE := 2.0 * Ground.TILE
## Its body runs this far to the right of its head.
const BODY := Vector2(44.0, 0.0)
## Lanes stop this many tiles from the left wall, which leaves a place to shelter.
const SHELTER := 6
## A breath takes this many ticks to pass each cell.
const SPREAD := 2

## The damage from a lit ball that has been through its breath. Any other hit does 1.
@export_range(1, 10) var own_fire_harm := 2
@export_range(0, 400, 1, "suffix:px/s²") var suction := 170.0
@export_range(10, 400, 1, "suffix:px/s") var speed := 120.0
@export_range(100, 600, 1, "suffix:px/s") var throw_speed := 380.0
@export_range(0, 10) var most_minions := 4

## Beats into the round. It begins near the end, which gives the player a moment.
var round_beat := 5
## The phase in which this round began, from 0.
var phase := 0
## The height, in pixels, that it is moving to.
var lane := 0
## Whether the ball's flame has been in its breath.
var is_fire_stolen := false

@onready var _head: AnimatedSprite2D = $Sprite/Head
@onready var _shadow: Sprite2D = $Shadow
@onready var _shadow_shift := _shadow.offset.x


func _process(delta: float) -> void:
	super(delta)
	# In a turned view its body rises above its head, which alone casts the shadow.
	var is_turned := _head.rotation != 0.0
	_shadow.offset.x = 0.0 if is_turned else _shadow_shift
	_shadow.scale.x = 0.6 if is_turned else 1.0


func take_marker(plot: Plot, marker: LevelMarker) -> void:
	lane = int(marker.at.y * Ground.TILE)
	super(plot, marker)


func begin() -> void:
	sprite.play(ANIMATIONS.get(deed(), &"idle"))
	_head.play(sprite.animation)


func deed() -> StringName:
	return ROUNDS[phase][round_beat]


func on_beat(_beat: int) -> void:
	round_beat = (round_beat + 1) % ROUNDS[phase].size()
	if round_beat == 0:
		phase = due_phase()
	match deed():
		&"aim":
			lane = _lane_at(world.ball.position.y)
			_aim()
		&"aim_between":
			lane = _lane_at(lane + (LANE if lane < world.exit().y else -LANE))
			_aim()
		&"breathe":
			tell(&"boss_attack")
		&"summon":
			_summon()
	if sprite.animation != ANIMATIONS.get(deed(), &"idle"):
		begin()


func act(_ticks: int) -> void:
	position.y = move_toward(position.y, lane, speed * Ticks.STEP)
	var is_in_flames := world.fire.flame_at(world.ball.position, world.tick) != null
	is_fire_stolen = world.ball.is_lit() and (is_fire_stolen or is_in_flames)
	if _is_inhaling():
		world.ball.pull(world.ball.position.direction_to(position) * suction)


func gap_to(point: Vector2) -> float:
	var nearest := Geometry2D.get_closest_point_to_segment(point, position, position + BODY)
	return point.distance_to(nearest) - radius


func answer_to(blow: Blow) -> Answer:
	if (blow.is_fiery or blow.missile) and not is_guarded():
		return Answer.FALLS
	return Answer.HURTS if _is_inhaling() and not blow.is_ram else Answer.REBOUNDS


func touch(blow: Blow) -> void:
	var answer := answer_to(blow)
	var away := (position.direction_to(blow.from) + Vector2.LEFT * 1.5).normalized()
	if answer == Answer.HURTS:
		world.hurt(kind, position)
	elif blow.missile:
		blow.missile.scorch(false)
	elif answer == Answer.FALLS:
		world.ball.flame = 0
		world.ball.knock(away * throw_speed)
	elif world.ball.velocity().dot(away) < throw_speed / 4.0:
		world.ball.knock(away * throw_speed / 2.0)
		tell(&"rebound")
	if answer == Answer.FALLS:
		take_hit(own_fire_harm if is_fire_stolen and blow.missile == null else 1)


func place_after(seconds: float, _ball_at: Vector2) -> Vector2:
	return Vector2(position.x, move_toward(position.y, lane, speed * seconds))


func hint_places() -> Array[Vector2]:
	return world.fire.centres()


func fields() -> Dictionary:
	var own := {
		"round_beat": JsonShape.whole(0, ROUNDS[0].size() - 1),
		"phase": JsonShape.whole(0, PHASES - 1),
		"lane": JsonShape.whole(0, Fields.MAX_PIXELS),
		"is_fire_stolen": TYPE_BOOL,
	}
	return own.merged(super())


func _is_inhaling() -> bool:
	return ANIMATIONS.get(deed()) == &"inhale"


func _lane_at(height: float) -> int:
	var lowest := (world.ground.bounds.size.y - 2) * Ground.TILE
	return int(clampf(snappedf(height, LANE), LANE, lowest))


## Warns of its own lane and, after the first phase, of every other one from there.
func _aim() -> void:
	tell(&"boss_warning")
	var own := int(lane / Ground.TILE)
	for row in range(2, world.ground.bounds.size.y - 1, 2):
		if row != own and (phase == 0 or (row - own) % 4 != 0):
			continue
		var cell := Vector2i(int(position.x / Ground.TILE) - 2, row)
		var warning := Beat.WARNING * Beat.TICKS
		while cell.x > SHELTER and world.ground.is_spot(cell):
			world.fire.kindle(cell, world.tick, warning)
			cell.x -= 2
			warning += SPREAD


## Minions come up in a row before its mouth, ready to be bowled into it.
func _summon() -> void:
	var living := count_enemies()
	for index in mini(world.minions.size(), phase + 1):
		var at := Vector2(position.x - (3.0 + 1.5 * index) * LANE, lane)
		var toward := Vector2(at.x, _lane_at(lane + (LANE if lane < world.exit().y else -LANE) * 2))
		var is_free := (
			world.ground.is_clear(at, toward) and at.distance_to(world.ball.position) > LANE
		)
		if is_free and living + index < most_minions:
			summon(world.minions[index], at, toward)
